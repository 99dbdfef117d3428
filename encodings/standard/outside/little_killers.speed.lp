% Such a clue cannot hold, and is most likely a slip.
invalid(Clue,too_small(Sum)) :-
    little_killer_sum(Clue,Sum), lowest_worth(Lowest), Sum <= 0 <= Lowest, Sum < Lowest,
    not doubted(Clue).
