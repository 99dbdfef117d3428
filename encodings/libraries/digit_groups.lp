%*
format: 2
kind: library
summary: Groups of cells whose digits differ, form a run or make a sum, whether drawn or hidden.
uses: [worths]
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

%* header, continued
description: >
  A group is any term, and belongs to its clue. Its members, and what is asked of it, may depend on
  the solution. A group without members is distinct and consecutive, and its total is 0.
works_with: [digits, shape, empty_cells, double_cells, worths]
accepts:
  member(Clue,Group,Cell): The cell belongs to the group.
  distinct(Clue,Group): No digit repeats in the group.
  consecutive_set(Clue,Group): Its worths differ and leave no gap, in any order.
  total(Clue,Group,Sum): Its worths add up to the sum.
exports:
  present(Clue,Group,Digit): The digit occurs in the group.
*%
