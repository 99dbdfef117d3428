%*
format: 2
summary: The cell stays empty. An x in the grid says the same.
clue: left_empty
uses: [board]
fields:
  cell: {type: cell, inside: true}
*%

broken(Clue) :- left_empty_cell(Clue,Cell), not empty_cell(Cell).

%% check

invalid(Clue,no_empty_cells) :- left_empty(Clue), not cells_may_be_empty.

%* header, continued
works_with: [digits, shape, empty_cells, worths]
independent: true
invalid:
  no_empty_cells: "no cell of this board can be empty; add 'empty_cells: true' and fewer digits"
draw:
  shape: label
  at: cell
  label: ×
  legend: stays empty
  words: A cell with a cross stays empty.
examples:
  - {size: 4, digits: 1-3, empty_cells: true, rules: {given_empty: r1c1}, solution_count: 72}
*%
