%* speed_with: [digits, shape, empty_cells, worths, open_numbers] *%

% A digit for every cell leaves no room for others.
rules_out(Clue,Cell,Digit) :-
    room(Clue,Cells,Cells), among(Clue,Cell), digit(Digit), not listed(Clue,Digit).
listed(Clue,Digit) :- required(Clue,_,Digit).
