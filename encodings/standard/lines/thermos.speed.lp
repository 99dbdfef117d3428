%* speed_with: [digits, shape] *%

% Each cell leaves room for those before it and after it.
rules_out(Clue,Cell,Digit) :- thermo_cells(Clue,Index,Cell), digit_rank(Digit,Rank), Rank < Index.
rules_out(Clue,Cell,Digit) :-
    thermo_cells(Clue,Index,Cell), digit_rank(Digit,Rank), digit_count(Count),
    thermo_cells(Clue,Index+Count-Rank+1,_).
