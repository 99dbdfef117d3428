%* speed_with: [digits, shape, worths, open_numbers] *%

% No digit repeats in a box, so a segment's digits are added as a set.
outdone :- cut(_), worths_are_digits.
holds(Name,Cell,digit,Digit) :- outdone, cut(Name), on_route(Name,Cell), value(Cell,Digit).
sums(0,Most) :- outdone, Most = #sum { Digit : digit(Digit) }.

% A step in another direction is never grounded.
barred(Name,Cell,Next) :- astray(Clue,Name,Cell,Next), not relaxable(Clue).

% A route of distinct digits that has a cell for each of them holds them all.
broken(Clue) :-
    along(Clue), distinct(Clue,Route), digit_count(Count), shortest(Route,Count),
    digit(Digit), not present(Clue,Route,Digit).

% Such a clue cannot hold, and is most likely a slip.
invalid(Clue,too_small(Sum)) :-
    along_sum(Clue,Sum), lowest_worth(Lowest), Sum <= 0 <= Lowest, Sum < Lowest, not doubted(Clue).
