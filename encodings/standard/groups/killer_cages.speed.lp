%* speed_with: [digits, shape, open_numbers] *%

% The cages' sums tell what the rest of a house adds up to.
known_cell(Clue,Cell) :- cage_cells(Clue,_,Cell).
known_sum(Clue,Sum) :- cage_sum(Clue,Sum).

% Such a clue cannot hold, and is most likely a slip.
invalid(Clue,too_small(Sum)) :-
    cage_sum(Clue,Sum), lowest_worth(Lowest), Sum <= 0 <= Lowest, Sum < Lowest, not doubted(Clue).
