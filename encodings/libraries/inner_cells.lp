%*
format: 2
kind: library
summary: Refuses an outside cell where that depends on the rest of the clue.
*%

%% check

invalid(Clue,outside(Cell)) :- inner(Clue,Cell), not cell(Cell).

%* header, continued
description: "A field that never takes one says `inside: true` instead."
works_with: [digits, shape, empty_cells, double_cells, worths]
accepts:
  inner(Clue,Cell): The clue has a meaning only if this is a cell of the grid. Facts only.
invalid:
  outside(Cell): "{Cell} is outside the grid, where this clue has no meaning; use a cell of the grid"
*%
