%*
format: 2
kind: library
summary: The edges on which a negative rule holds, as pairs for `digit_pairs`.
uses: [digit_pairs]
*%

is_limited :- chosen_edge(_,_).
in_scope(Cell,Next) :- edge(Cell,Next), not is_limited.
in_scope(Cell,Next) :- edge(Cell,Next), chosen_edge(Cell,Next).
in_scope(Cell,Next) :- edge(Cell,Next), chosen_edge(Next,Cell).

pair(Clue,Cell,Next) :-
    negative(Clue), in_scope(Cell,Next), not exempt(Clue,Cell,Next), not exempt(Clue,Next,Cell).

%* header, continued
description: >
  These are all edges without a mark, or only those that the puzzle chooses. Give the clue's
  `relation` to `digit_pairs`.
works_with: [digits, shape, empty_cells, double_cells, worths]
accepts:
  negative(Clue): The clue's relation holds on each bare edge. Facts only, like all below.
  exempt(Clue,Cell,Next): A mark lies on this edge. Either cell may be first.
  chosen_edge(Cell,Next): If there are any, negative rules hold only on these. Either may be first.
*%
