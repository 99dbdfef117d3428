%*
format: 2
summary: A cell with a grey circle holds an odd digit.
clue: odd
uses: [board]
fields:
  cell: {type: cell, about: the marked cell}
*%

rules_out(Clue,Cell,Digit) :- odd_cell(Clue,Cell), digit(Digit), Digit\2 = 0.
broken(Clue) :- odd_cell(Clue,Cell), empty_cell(Cell).

%% generate

offered(Cell) :- value(Cell,Digit), Digit\2 = 1.
offered_cell(Cell,Cell) :- offered(Cell).

%* header, continued
aliases: [odd even, grey circles]
works_with: [digits, shape, empty_cells, worths]
independent: true
looks:
  - mark: circle
    usual: grey
    says: [odd]
    unless: [count, many, adjacent, surrounding, digit of ... odd]
    words: even
    wordings:
      - (<digits> in|on|with <mark> | a digit in|on <mark> | a cell [marked] with <mark> | <mark>)
        (is odd | contain|hold [a] odd digit)
  - mark: square shading
    says: [odd]
    unless: [even, count, many, adjacent, surrounding]
    wordings:
      - (<digits> in|on|with <mark> | a digit in|on <mark> | a cell [marked] with <mark> | <mark>)
        (is odd | contain|hold [a] odd digit)
place: reading
draw: {shape: circle, at: cell, solid: true}
examples:
  - {size: 4, rules: {odd_cells: r1c1 r2c3}, solution_count: 96}
*%
