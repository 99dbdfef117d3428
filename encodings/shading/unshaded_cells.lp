%*
format: 2
summary: The cell is unshaded.
clue: unshaded_clue
needs: [shading]
fields:
  cell: {type: cell, inside: true}
*%

broken(Clue) :- unshaded_clue_cell(Clue,Cell), not colour("unshaded",Cell).

%* header, continued
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
draw:
  - shape: circle
    at: cell
    legend: given as unshaded
    words: A cell with a circle is unshaded.
examples:
  - size: 4
    grid: 1234 3412 2143 4321
    rules: {shading: {connected: both, no_blocks: both}, unshaded_cells: r1c1 r2c2}
    solution_count: 12
*%
