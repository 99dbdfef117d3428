%*
format: 2
kind: library
summary: Refuses an outside cell to a clue that is about its cell's neighbours, box or region.
*%

%% check

invalid(Clue,outside(Cell)) :- inner(Clue,Cell), not cell(Cell).

%* header, continued
works_with: [digits, shape, empty_cells, double_cells, worths]
accepts:
  inner(Clue,Cell): The clue has a meaning only if this is a cell of the grid. Facts only.
invalid:
  outside(Cell): "{Cell} is outside the grid, where it has no neighbours, box or region; use a cell
    of the grid"
*%
