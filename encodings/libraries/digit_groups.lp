%*
format: 2
kind: library
summary: Groups of cells whose digits differ, form a run or make a sum, whether drawn or hidden.
description: >
  A group is any term, and belongs to its clue. Its members, and what is asked of it, may depend on
  the solution. A group without members is distinct and consecutive, and its total is 0.
uses: [worths]
works_with: [digits, shape, empty_cells, double_cells, worths]
speed_with: [digits, shape, empty_cells, double_cells, open_numbers]
accepts:
  member(Clue,Group,Cell): The cell belongs to the group.
  distinct(Clue,Group): No digit repeats in the group.
  consecutive_set(Clue,Group): Its worths differ and leave no gap, in any order.
  total(Clue,Group,Sum): Its worths add up to the sum.
exports:
  present(Clue,Group,Digit): The digit occurs in the group.
*%

% The ground size grows with members x digits.

present(Clue,Group,Digit) :- member(Clue,Group,Cell), value(Cell,Digit).

% "No digit repeats."
broken(Clue) :-
    distinct(Clue,Group), digit(Digit),
    #count { Cell : member(Clue,Group,Cell), value(Cell,Digit) } > 1.

% "The worths differ, and leave no gap."
held(Clue,Group,Worth) :-
    consecutive_set(Clue,Group), member(Clue,Group,Cell), worth(Cell,Worth), not by_digits.
broken(Clue) :-
    held(Clue,Group,Worth), #count { Cell : member(Clue,Group,Cell), worth(Cell,Worth) } > 1.
broken(Clue) :-
    held(Clue,Group,Low), held(Clue,Group,High), Between = Low+1..High-1,
    not held(Clue,Group,Between).

% "The worths add up to the sum."
broken(Clue) :-
    total(Clue,Group,Sum), not as_set(Clue,Group),
    #sum {
        Amount,Cell,Level :
            member(Clue,Group,Cell), worth_at_least(Cell,Level), worth_step(Level,Amount)
    } != Sum.

%% speed
% Written for the rules with the fingerprint fe263ac6.

% Where worths are digits, a run is read off the digits that are present.
by_digits :- worths_are_digits.
distinct(Clue,Group) :- consecutive_set(Clue,Group), by_digits.
broken(Clue) :-
    consecutive_set(Clue,Group), by_digits, present(Clue,Group,Low), present(Clue,Group,High),
    Between = Low+1..High-1, not present(Clue,Group,Between).

% Distinct digits are added as a set, which is far faster.
as_set(Clue,Group) :- distinct(Clue,Group).
broken(Clue) :-
    total(Clue,Group,Sum), as_set(Clue,Group), #sum { Digit : present(Clue,Group,Digit) } != Sum.
