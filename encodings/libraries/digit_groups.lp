%*
format: 1
kind: library
summary: Groups of cells whose digits differ, form a run or make a sum, whether drawn or hidden.
description: >
  A group is any term, and belongs to its clue. Its members, and what is asked of it, may depend on
  the solution. A group without members is distinct and consecutive, and its total is 0.
accepts:
  member(Clue,Group,Cell): The cell belongs to the group.
  distinct(Clue,Group): No digit repeats in the group.
  consecutive_set(Clue,Group): Its digits are distinct and leave no gap, in any order.
  total(Clue,Group,Sum): Its digits add up to the sum.
exports:
  present(Clue,Group,Digit): The digit occurs in the group.
*%

% The ground size grows with members x digits.

present(Clue,Group,Digit) :- member(Clue,Group,Cell), value(Cell,Digit).

% "No digit repeats."
distinct(Clue,Group) :- consecutive_set(Clue,Group).
broken(Clue) :-
    distinct(Clue,Group), digit(Digit),
    #count { Cell : member(Clue,Group,Cell), value(Cell,Digit) } > 1.

% "The digits leave no gap."
broken(Clue) :-
    consecutive_set(Clue,Group), present(Clue,Group,Low), present(Clue,Group,High),
    Between = Low+1..High-1, not present(Clue,Group,Between).

% "The digits add up to the sum." Distinct ones are added as a set, which is far faster.
broken(Clue) :-
    total(Clue,Group,Sum), distinct(Clue,Group),
    #sum { Digit : present(Clue,Group,Digit) } != Sum.
broken(Clue) :-
    total(Clue,Group,Sum), not distinct(Clue,Group),
    #count { Cell,Digit : member(Clue,Group,Cell), at_least(Cell,Digit) } != Sum.
