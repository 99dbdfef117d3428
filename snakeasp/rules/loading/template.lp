%*
format: 2
summary: The cells hold the given number of even digits.
description: >
  A rule that works, for you to change into your own. Edit the fields, the logic below the header
  and the examples, and run `snakeasp test my_rule.lp` after each step.
fields:
  cells: {type: cells, min: 1}
  count: {type: number, min: 0, default: 1, about: how many of them are even}
draw: {shape: shade, at: cells}
examples:
  # Work each count out by hand. A 4x4 grid has 288 solutions, and a given cell is even in half.
  - {size: 4, rules: {my_rule: r1c1}, solution_count: 144}
  # A row has two even digits, and they lie in each of its six pairs of cells equally often.
  - {size: 4, rules: {my_rule: {cells: r1c1 r1c2, count: 2}}, solution_count: 48}
*%

% Each clue arrives as facts, named after this file and its fields:
%     my_rule_cells(Clue,Index,Cell)
%     my_rule_count(Clue,Count)
% value(Cell,Digit) is the digit in a cell. `snakeasp rules sudoku_core` lists what else there is.

% "The digit in the cell is even."
holds_even(Cell) :- value(Cell,Digit), Digit \ 2 = 0.

% "The cells hold the given number of even digits." Say when a clue is broken.
broken(Clue) :-
    my_rule_count(Clue,Count),
    #count { Cell : my_rule_cells(Clue,_,Cell), holds_even(Cell) } != Count.
