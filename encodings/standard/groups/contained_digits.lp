%*
format: 2
summary: The cells contain each listed digit, at least as often as it is listed.
clue: contained
uses: [required_digits]
fields:
  cells: {type: cells, about: the cells to look in}
  digits: {type: digits, about: the digits that occur there}
  exact: {type: flag, about: a listed digit occurs no more often than it is listed}
*%

among(Clue,Cell) :- contained_cells(Clue,_,Cell).
required(Clue,Index,Digit) :- contained_digits(Clue,Index,Digit).

% "With exact, no more often than that."
broken(Clue) :-
    contained_exact(Clue), times(Clue,Digit,Times),
    #count { Cell : among(Clue,Cell), value(Cell,Digit) } > Times.

%* header, continued
aliases: [contain at least, contain exact]
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
draw:
  - shape: cage
    at: cells
    color: green
    label: "{digits}"
    words: A green cage contains each of the small digits in its corner.
  - {when: {digits: repeated}, unless: exact, words: Each is there at least as often as listed.}
  - {when: exact, words: Each is there exactly as often as listed.}
looks:
  - mark: outside
    label: digits
    reach: 3
    says: [appear|placed|be ... first 3 cell]
    unless: [sum]
    words: 1 row column or direction seen side anyorder somewhere
examples:
  - size: 4
    rules: {contained_digits: {cells: r1c1 r2c3 r3c2, digits: 2, exact: true}}
    solution_count: 90
*%
