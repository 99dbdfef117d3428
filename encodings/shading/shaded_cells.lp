%*
format: 2
summary: The cell is shaded.
clue: shaded_clue
needs: [shading]
fields:
  cell: {type: cell, inside: true}
*%

broken(Clue) :- shaded_clue_cell(Clue,Cell), not colour("shaded",Cell).

%* header, continued
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
draw:
  - shape: circle
    at: cell
    solid: true
    legend: given as shaded
    words: A cell with a grey circle is shaded.
examples:
  - size: 4
    grid: 1234 3412 2143 4321
    rules: {shading: {connected: both, no_blocks: both}, shaded_cells: r1c1 r2c2}
    solution_count: 12
*%
