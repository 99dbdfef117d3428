%* speed_with: [digits, shape, open_numbers] *%

% A high digit near the front would hide too many.
rules_out(Clue,Cell,Digit) :-
    skyscraper_count(Clue,Count), in_view(Clue,Index,Cell), digit_rank(Digit,Rank),
    digit_count(Digits), Index+Digits-Rank < Count.

% Such a clue cannot hold, and is most likely a slip.
invalid(Clue,too_many(Count,Cells)) :-
    skyscraper_count(Clue,Count), Cells = #count { Index : in_view(Clue,Index,_) }, Count > Cells,
    not doubted(Clue).
