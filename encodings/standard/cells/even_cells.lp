%*
format: 2
summary: A cell with a grey square holds an even digit.
clue: even
uses: [board]
fields:
  cell: {type: cell, about: the marked cell}
*%

rules_out(Clue,Cell,Digit) :- even_cell(Clue,Cell), digit(Digit), Digit\2 = 1.
broken(Clue) :- even_cell(Clue,Cell), empty_cell(Cell).

%% generate

offered(Cell) :- value(Cell,Digit), Digit\2 = 0.
offered_cell(Cell,Cell) :- offered(Cell).

%* header, continued
aliases: [odd even, grey squares]
works_with: [digits, shape, empty_cells, worths]
independent: true
looks:
  - mark: square
    usual: grey
    says: [even]
    unless: [count, many, adjacent, surrounding]
    words: odd
    wordings:
      - (<digits> in|on|with <mark> | a digit in|on <mark> | a cell [marked] with <mark> | <mark>)
        (is even | contain|hold [a] even digit)
  - mark: circle shading
    says: [even]
    unless: [odd, count, many, adjacent, surrounding]
    wordings:
      - (<digits> in|on|with <mark> | a digit in|on <mark> | a cell [marked] with <mark> | <mark>)
        (is even | contain|hold [a] even digit)
place: reading
draw: {shape: square, at: cell, solid: true}
examples:
  - {size: 4, rules: {even_cells: r1c1 r1c2}, solution_count: 48}
*%
