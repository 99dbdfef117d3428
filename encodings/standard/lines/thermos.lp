%*
format: 1
summary: Digits rise along a thermometer, from its bulb.
description: A thermometer that branches is one clue for each branch, each from the bulb.
clue: thermo
uses: [digit_pairs]
independent: true
fields:
  cells: {type: cells, steps: loose, min: 2, about: from the bulb to the tip}
draw: {shape: thermometer, at: cells}
examples:
  - {size: 4, rules: {thermos: r1c1 r1c2 r1c3}, solution_count: 48}
*%

relation(Clue,rising) :- thermo(Clue).
pair(Clue,Cell,Next) :- thermo_cells(Clue,Index,Cell), thermo_cells(Clue,Index+1,Next).

% For speed only: each cell leaves room for those before it and after it.
rules_out(Clue,Cell,Digit) :- thermo_cells(Clue,Index,Cell), digit(Digit), Digit < Index.
rules_out(Clue,Cell,Digit) :-
    thermo_cells(Clue,Index,Cell), digit(Digit), size(Size),
    thermo_cells(Clue,Index+Size-Digit+1,_).
