%*
format: 2
kind: library
summary: A relation between two cells, for dots, drawn lines and hidden routes alike.
uses: [board, worths]
*%

% The ground size grows with pairs x digits^2.

% The outer thirds are equally large, so the middle one takes up the difference.
third(Digit,1) :- digit_rank(Digit,Rank), digit_count(Count), Rank <= (Count+1)/3.
third(Digit,3) :- digit_rank(Digit,Rank), digit_count(Count), Rank > Count-(Count+1)/3.
third(Digit,2) :-
    digit_rank(Digit,Rank), digit_count(Count), (Count+1)/3 < Rank <= Count-(Count+1)/3.

% What each relation means. Only those that some clue asks for are tabulated.
asked(Relation) :- relation(_,Relation).
asked(Relation) :- relation(_,never(Relation)).

fits(equal,One,One) :- asked(equal), any_worth(One).
fits(rising,One,Other) :- asked(rising), any_worth(One), any_worth(Other), One < Other.
fits(not_falling,One,Other) :- asked(not_falling), any_worth(One), any_worth(Other), One <= Other.
fits(apart(Least),One,Other) :-
    asked(apart(Least)), any_worth(One), any_worth(Other), |One-Other| >= Least.
fits(difference(Gap),One,Other) :-
    asked(difference(Gap)), any_worth(One), any_worth(Other), |One-Other| = Gap.
fits(ratio(Factor),One,One*Factor; ratio(Factor),One*Factor,One) :-
    asked(ratio(Factor)), any_worth(One), any_worth(One*Factor).
fits(sum(Sum),One,Sum-One) :- asked(sum(Sum)), any_worth(One), any_worth(Sum-One).

fits(different,One,Other) :- asked(different), digit(One), digit(Other), One != Other.
fits(same_parity,One,Other) :- asked(same_parity), digit(One), digit(Other), One\2 = Other\2.
fits(other_parity,One,Other) :- asked(other_parity), digit(One), digit(Other), One\2 != Other\2.
fits(other_remainder(Modulus),One,Other) :-
    asked(other_remainder(Modulus)), digit(One), digit(Other), One\Modulus != Other\Modulus.
fits(other_third,One,Other) :-
    asked(other_third), third(One,Third), digit(Other), not third(Other,Third).

% The tables that a clue's pairs obey. With neither relation nor entry, its own table is empty.
entry(Relation,One,Other) :- fits(Relation,One,Other).
entry(never(Relation),One,Other) :-
    asked(never(Relation)), any_worth(One), any_worth(Other), not fits(Relation,One,Other).
entry(own(Clue),One,Other) :- allows(Clue,One,Other).
related(Clue) :- relation(Clue,_).
table(Clue,Relation) :- relation(Clue,Relation).
table(Clue,own(Clue)) :- allows(Clue,_,_).
table(Clue,own(Clue)) :- pair(Clue,_,_), not related(Clue).

of_digits(different;same_parity;other_parity;other_third).
of_digits(other_remainder(Modulus)) :- asked(other_remainder(Modulus)).
of_digits(never(Relation)) :- asked(never(Relation)), of_digits(Relation).
of_digits(own(Clue)) :- table(Clue,own(Clue)).

% "Each pair obeys the clue."
broken(Clue) :-
    table(Clue,Table), not of_digits(Table), not outdone(Table), pair(Clue,Cell,Next),
    worth(Cell,One), worth(Next,Other), not entry(Table,One,Other).
broken(Clue) :-
    table(Clue,Table), of_digits(Table), not outdone(Table), pair(Clue,Cell,Next),
    value(Cell,One), value(Next,Other), not entry(Table,One,Other).

% A misspelt relation would fit no digits at all.
known(equal;different;rising;not_falling;same_parity;other_parity;other_third).
known(apart(Least)) :- asked(apart(Least)).
known(difference(Gap)) :- asked(difference(Gap)).
known(ratio(Factor)) :- asked(ratio(Factor)).
known(sum(Sum)) :- asked(sum(Sum)).
known(other_remainder(Modulus)) :- asked(other_remainder(Modulus)).
opposite(never(Relation)) :- relation(_,never(Relation)), known(Relation).
invalid(Clue,unknown(Relation)) :-
    relation(Clue,Relation), not known(Relation), not opposite(Relation).

%* header, continued
description: >
  The relations `equal`, `rising`, `not_falling`, `apart(Least)`, `difference(Gap)`, `ratio(Factor)`
  and `sum(Sum)` read worths. `different`, `same_parity`, `other_parity`, `other_remainder(Modulus)`,
  `other_third` (low, middle and high digits) and a clue's own table read digits: each digit of one
  cell with each of the other. `never(Relation)` is the opposite of a relation. A clue may have
  several, and then all hold. Pairs may depend on the solution; tables are facts, and so are
  relations, but for an open number in them.
works_with: [digits, shape, empty_cells, double_cells, worths]
accepts:
  pair(Clue,Cell,Next): These two cells, in this order, obey the clue.
  relation(Clue,Relation): What the clue asks of each of its pairs.
  allows(Clue,Digit,NextDigit): A table of the clue's own. Digits that it does not list are no pair.
exports:
  third(Digit,Third): 1 for a low digit, 2 for a middle one, 3 for a high one.
invalid:
  unknown(Relation): "digit_pairs knows no relation {Relation}; see 'snakeasp rules digit_pairs'"
*%
