%*
format: 2
summary: A cell with a grey circle holds an odd digit.
aliases: [odd even, grey circles]
clue: odd
uses: [board]
works_with: [digits, shape, empty_cells, worths]
independent: true
looks:
  - mark: circle
    usual: grey
    says: [odd]
    unless: [count, many, adjacent, surrounding, digit of ... odd]
    words: even
  - {mark: square shading, says: [odd], unless: [even, count, many, adjacent, surrounding]}
place: reading
fields:
  cell: {type: cell, about: the marked cell}
draw: {shape: circle, at: cell, solid: true}
examples:
  - {size: 4, rules: {odd_cells: r1c1 r2c3}, solution_count: 96}
*%

rules_out(Clue,Cell,Digit) :- odd_cell(Clue,Cell), digit(Digit), Digit\2 = 0.
broken(Clue) :- odd_cell(Clue,Cell), empty_cell(Cell).

%% generate

offered(Cell) :- value(Cell,Digit), Digit\2 = 1.
offered_cell(Cell,Cell) :- offered(Cell).
