%*
format: 2
kind: library
summary: Drawn groups of different digits that make a sum or a run, solved by choosing their set.
uses: [board, digit_groups, distinct_cells]
*%

total(Clue,Group,Sum) :- set_total(Clue,Group,Sum), not listed(Clue,Group).
consecutive_set(Clue,Group) :- set_run(Clue,Group), not listed(Clue,Group).

%* header, continued
description: >
  Give the cells to `distinct_cells`. This asks what `total` and `consecutive_set` of `digit_groups`
  ask, and is much faster, but all that is given here must be facts, except an open sum.
works_with: [digits, shape, empty_cells, double_cells, worths]
accepts:
  set_total(Clue,Group,Sum): The worths of a group of `distinct_cells` add up to the sum.
  set_run(Clue,Group): The worths of such a group are consecutive. It has no `set_total` then.
*%
