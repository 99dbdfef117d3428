%* speed_with: [digits, shape, empty_cells, double_cells, open_numbers] *%

% Where worths are digits, a run is read off the digits that are present.
by_digits :- worths_are_digits.
distinct(Clue,Group) :- consecutive_set(Clue,Group), by_digits.
broken(Clue) :-
    consecutive_set(Clue,Group), by_digits, present(Clue,Group,Low), present(Clue,Group,High),
    Between = Low+1..High-1, not present(Clue,Group,Between).

% Distinct digits are added as a set, which is far faster.
as_set(Clue,Group) :- distinct(Clue,Group).
broken(Clue) :-
    total(Clue,Group,Sum), as_set(Clue,Group), #sum { Digit : present(Clue,Group,Digit) } != Sum.
