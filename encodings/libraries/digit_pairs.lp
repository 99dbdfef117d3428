%*
format: 1
kind: library
summary: A relation between the digits of two cells, for dots, drawn lines and hidden routes alike.
description: >
  A relation is one of `equal`, `different`, `rising`, `not_falling`, `apart(Least)`,
  `difference(Gap)`, `ratio(Factor)`, `sum(Sum)`, `same_parity`, `other_parity`,
  `other_remainder(Modulus)` and `other_third` (low, middle and high digits); `never(Relation)` is
  the opposite of one of these. A clue may have several, and then all hold. Pairs may depend on the
  solution; relations and tables are facts.
accepts:
  pair(Clue,Cell,Next): The digits of these two cells, in this order, obey the clue.
  relation(Clue,Relation): What the clue asks of each of its pairs.
  allows(Clue,Digit,NextDigit): A table of the clue's own. Digits that it does not list are no pair.
exports:
  third(Digit,Third): 1 for a low digit, 2 for a middle one, 3 for a high one.
invalid:
  unknown(Relation): "digit_pairs knows no relation {Relation}; see 'snakeasp rules digit_pairs'"
*%

% The ground size grows with pairs x digits^2.

% The outer thirds are equally large, so the middle one takes up the difference.
third(Digit,1) :- digit(Digit), size(Size), Digit <= (Size+1)/3.
third(Digit,3) :- digit(Digit), size(Size), Digit > Size-(Size+1)/3.
third(Digit,2) :- digit(Digit), size(Size), (Size+1)/3 < Digit <= Size-(Size+1)/3.

% What each relation means. Only those that some clue asks for are tabulated.
asked(Relation) :- relation(_,Relation).
asked(Relation) :- relation(_,never(Relation)).
case(Relation,Digit,Other) :- asked(Relation), digit(Digit), digit(Other).

fits(equal,Digit,Digit) :- case(equal,Digit,Digit).
fits(different,Digit,Other) :- case(different,Digit,Other), Digit != Other.
fits(rising,Digit,Other) :- case(rising,Digit,Other), Digit < Other.
fits(not_falling,Digit,Other) :- case(not_falling,Digit,Other), Digit <= Other.
fits(apart(Least),Digit,Other) :- case(apart(Least),Digit,Other), |Digit-Other| >= Least.
fits(difference(Gap),Digit,Other) :- case(difference(Gap),Digit,Other), |Digit-Other| = Gap.
fits(ratio(Factor),Digit,Other) :- case(ratio(Factor),Digit,Other), Digit*Factor = Other.
fits(ratio(Factor),Digit,Other) :- case(ratio(Factor),Digit,Other), Other*Factor = Digit.
fits(sum(Sum),Digit,Other) :- case(sum(Sum),Digit,Other), Digit+Other = Sum.
fits(same_parity,Digit,Other) :- case(same_parity,Digit,Other), Digit\2 = Other\2.
fits(other_parity,Digit,Other) :- case(other_parity,Digit,Other), Digit\2 != Other\2.
fits(other_remainder(Modulus),Digit,Other) :-
    case(other_remainder(Modulus),Digit,Other), Digit\Modulus != Other\Modulus.
fits(other_third,Digit,Other) :-
    case(other_third,Digit,Other), third(Digit,Third), not third(Other,Third).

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

% The tables that a clue's pairs obey. With neither relation nor entry, its own table is empty.
entry(Relation,Digit,Other) :- fits(Relation,Digit,Other).
entry(never(Relation),Digit,Other) :-
    case(never(Relation),Digit,Other), not fits(Relation,Digit,Other).
entry(own(Clue),Digit,Other) :- allows(Clue,Digit,Other).
related(Clue) :- relation(Clue,_).
table(Clue,Relation) :- relation(Clue,Relation).
table(Clue,own(Clue)) :- allows(Clue,_,_).
table(Clue,own(Clue)) :- pair(Clue,_,_), not related(Clue).

% "The digits of each pair obey the clue." Where few pairs of digits do not, those are forbidden.
used(Table) :- relation(_,Table).
lax(Table) :-
    used(Table), size(Size), #count { Digit,Other : entry(Table,Digit,Other) } >= Size*(Size-2).
misfit(Table,Digit,Other) :- lax(Table), digit(Digit), digit(Other), not entry(Table,Digit,Other).
broken(Clue) :-
    pair(Clue,Cell,Next), table(Clue,Table), misfit(Table,Digit,Other),
    value(Cell,Digit), value(Next,Other).

% Otherwise the digit in one cell needs a partner in the other.
broken(Clue) :-
    pair(Clue,Cell,Next), table(Clue,Table), not lax(Table), value(Cell,Digit),
    not value(Next,Other) : entry(Table,Digit,Other).

% For speed only: the same, seen from the other cell.
broken(Clue) :-
    pair(Clue,Cell,Next), table(Clue,Table), not lax(Table), value(Next,Other),
    not value(Cell,Digit) : entry(Table,Digit,Other).
