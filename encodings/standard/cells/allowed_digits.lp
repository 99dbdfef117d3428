%*
format: 2
summary: Each of the cells holds one of the listed digits.
clue: allowed
uses: [board]
fields:
  cells: {type: cells, about: one cell or several}
  digits: {type: digits, about: the digits that may stand there}
*%

listed(Clue,Digit) :- allowed_digits(Clue,_,Digit).
rules_out(Clue,Cell,Digit) :- allowed_cells(Clue,_,Cell), digit(Digit), not listed(Clue,Digit).
broken(Clue) :- allowed_cells(Clue,_,Cell), empty_cell(Cell).

%* header, continued
aliases: [pencil marks, pencilmark, candidates]
works_with: [digits, shape, empty_cells, worths]
independent: true
draw:
  - shape: tint
    at: cells
    color: yellow
    label: "{digits}"
    words: A yellow cell holds one of the small digits in its corner.
examples:
  - {size: 4, rules: {allowed_digits: {cells: r1c1 r2c3, digits: 1 2 4}}, solution_count: 180}
*%
