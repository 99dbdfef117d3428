%*
format: 2
kind: library
summary: Count the cells of some kind that a clue has in view, or add up their digits.
uses: [outlooks, digit_counts, digit_groups, worths]
*%

% The ground size grows with clues x cells in view x digits.

tallied(Clue,Cell) :- in_view(Clue,Cell), sought(Clue,Cell), not by_sight(Clue).

% "Sight stops at the first cell of another kind."
clear(Clue,Direction,0) :- by_sight(Clue), ray(Clue,Direction,0,_).
clear(Clue,Direction,Distance+1) :-
    clear(Clue,Direction,Distance), ray(Clue,Direction,Distance+1,Cell), sought(Clue,Cell).
tallied(Clue,Cell) :-
    clear(Clue,Direction,Distance), ray(Clue,Direction,Distance,Cell), Distance > 0.
tallied(Clue,Cell) :- by_sight(Clue), looks_from(Clue,Cell), in_view(Clue,Cell), sought(Clue,Cell).

% "So many cells count."
met(Clue) :- count_is(Clue,Count), #count { Cell : tallied(Clue,Cell) } = Count.
broken(Clue) :- count_is(Clue,_), not met(Clue).

% "The digit in the cell is their number."
counter(Clue,Cell,0) :- digit_is(Clue,count), looks_from(Clue,Cell).
counted(Clue,Cell) :- digit_is(Clue,count), tallied(Clue,Cell).

% "Their digits add up to the sum, or to the digit in the cell." Sums are of what cells are worth.
adds(Clue) :- sum_is(Clue,_).
adds(Clue) :- digit_is(Clue,sum).
member(Clue,view,Cell) :- adds(Clue), tallied(Clue,Cell).
total(Clue,view,Sum) :- sum_is(Clue,Sum).
total(Clue,view,Sum) :- digit_is(Clue,sum), looks_from(Clue,Cell), worth(Cell,Sum).

%% check

measure(count;sum).
invalid(Clue,unknown(Measure)) :- digit_is(Clue,Measure), not measure(Measure).

%* header, continued
description: >
  Say where the clue looks with the library outlooks, and here which cells it is after and what
  they must come to. Only sought/2 may depend on the solution.
works_with: [digits, shape, worths]
accepts:
  sought(Clue,Cell): The cell is of the kind that the clue is after. It counts if it is in view.
  by_sight(Clue): Each of its rays ends before the first cell of another kind.
  count_is(Clue,Count): So many cells count. If there are several numbers, any one of them.
  sum_is(Clue,Sum): Their worths add up to this.
  digit_is(Clue,Measure): The digit in the clue's own cell is their `count`, or their `sum`.
exports:
  tallied(Clue,Cell): The cell counts for the clue.
invalid:
  unknown(Measure): a digit can tell a count or a sum, not {Measure}
*%
