%*
format: 2
summary: The digits in a circle all occur in the four cells round it.
clue: quadruple
uses: [required_digits]
fields:
  cells: {type: cells, min: 4, max: 4,
    about: "the four cells of a 2x2 square; on the rim, use contained_digits"}
  digits: {type: digits, max: 4, about: the digits in the circle}
*%

among(Clue,Cell) :- quadruple_cells(Clue,_,Cell).
required(Clue,Index,Digit) :- quadruple_digits(Clue,Index,Digit).

invalid(Clue,no_square) :-
    quadruple_cells(Clue,_,(Row,Column)), quadruple_cells(Clue,_,(OtherRow,OtherColumn)),
    (Row-OtherRow)**2+(Column-OtherColumn)**2 > 2.

%* header, continued
description: A digit that is listed twice occurs at least twice.
aliases: [quads, quad circles]
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
invalid:
  no_square: the cells do not meet at one corner; list the four cells of a 2x2 square
draw:
  - shape: dot
    at: cells
    label: "{digits}"
    words: The digits in a circle on a corner all appear in the four cells around it.
  - {when: {digits: repeated}, words: A digit appears at least as often as it is listed.}
looks:
  - mark: corner
    label: digits
    usual: white
    names: [quadruple, quad]
    says: [surrounding|touching|around|adjacent|touch]
    unless: [sum]
    words: somewhere 1 4 2x2 occur atleast anyorder can copy
    wordings:
      - <digits> [shown] in <mark> [on a corner] [all] (appear | is placed) [at least once] in [[at
        least] 1 of] the [4] (surrounding cell | cell surrounding|touching|around (it | that|the
        circle))
    remarks: a digit appear at least as often as it is listed
examples:
  - {size: 4, rules: {quadruples: {cells: r2c2 r2c3 r3c2 r3c3, digits: 1 1}}, solution_count: 36}
*%
