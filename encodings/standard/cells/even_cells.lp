%*
format: 1
summary: A cell with a grey square holds an even digit.
clue: even
independent: true
place: reading
fields:
  cell: {type: cell, about: the marked cell}
draw: {shape: square, at: cell, solid: true}
examples:
  - {size: 4, rules: {even_cells: r1c1 r1c2}, solution_count: 48}
*%

rules_out(Clue,Cell,Digit) :- even_cell(Clue,Cell), digit(Digit), Digit\2 = 1.

% For `generate`: offer each even digit.
offered(Cell) :- value(Cell,Digit), Digit\2 = 0.
offered_cell(Cell,Cell) :- offered(Cell).
