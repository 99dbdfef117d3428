%* speed_with: [digits, shape, open_numbers] *%

% The digits lie in one line, so none is there twice, and they are added as a set.
outdone(Clue) :- x_sum(Clue), lowest_digit(0..1).
added(Clue,Digit) :-
    outdone(Clue), in_view(Clue,1,First), at_least(First,Index), in_view(Clue,Index,Cell),
    value(Cell,Digit).
broken(Clue) :- outdone(Clue), x_sum_sum(Clue,Sum), #sum { Digit : added(Clue,Digit) } != Sum.

% X different digits make at least the X smallest and at most the X largest.
rules_out(Clue,First,Digit) :-
    x_sum_sum(Clue,Sum), in_view(Clue,1,First), digit(Digit), lowest_digit(Lowest),
    2*Sum < Digit*(2*Lowest+Digit-1).
rules_out(Clue,First,Digit) :-
    x_sum_sum(Clue,Sum), in_view(Clue,1,First), digit(Digit), highest_digit(Highest),
    2*Sum > Digit*(2*Highest-Digit+1).

% So X digits are added, and one that is added stands among the first X.
broken(Clue) :-
    outdone(Clue), in_view(Clue,1,First), value(First,Length),
    #count { Digit : added(Clue,Digit) } != Length.
broken(Clue) :-
    added(Clue,Digit), in_view(Clue,1,First), in_view(Clue,Index,Cell), value(Cell,Digit),
    not at_least(First,Index).

% Such a clue cannot hold, and is most likely a slip.
invalid(Clue,too_small(Sum)) :-
    x_sum_sum(Clue,Sum), lowest_worth(Lowest), Sum <= 0 <= Lowest, Sum < Lowest, not doubted(Clue).
