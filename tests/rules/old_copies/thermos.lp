%*
format: 2
summary: Digits rise along a thermometer, from its bulb.
description: A thermometer that branches is one clue for each branch, each from the bulb.
aliases: [thermometers]
clue: thermo
uses: [board, digit_pairs]
works_with: [digits, shape, double_cells, worths]
speed_with: [digits, shape]
independent: true
fields:
  cells: {type: cells, steps: loose, min: 2, about: from the bulb to the tip}
draw: {shape: thermometer, at: cells}
looks:
  - mark: thermometer
    usual: any
    says: [increase]
    unless: [same, slow, decrease, from ... tip ... to ... bulb, from|starting tip, from the tip, starting at the tip,
      toward bulb, toward the bulb]
    words: bulb end tip starting start round shape reading sequence order smallest move away toward
examples:
  - {size: 4, rules: {thermos: r1c1 r1c2 r1c3}, solution_count: 48}
*%

relation(Clue,rising) :- thermo(Clue).
pair(Clue,Cell,Next) :- thermo_cells(Clue,Index,Cell), thermo_cells(Clue,Index+1,Next).

%% speed
% Written for the rules with the fingerprint 2b488706.

% Each cell leaves room for those before it and after it.
rules_out(Clue,Cell,Digit) :- thermo_cells(Clue,Index,Cell), digit_rank(Digit,Rank), Rank < Index.
rules_out(Clue,Cell,Digit) :-
    thermo_cells(Clue,Index,Cell), digit_rank(Digit,Rank), digit_count(Count),
    thermo_cells(Clue,Index+Count-Rank+1,_).
