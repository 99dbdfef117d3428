%* speed_with: [digits, shape, empty_cells, double_cells, worths] *%

% Given regions make that an equation between known cells.
given_layout :- layout(_,_).
adds_to(Clue,Start,0) :- given_layout, compared(Clue,Start).
addend(Clue,Start,Index,1,Cell) :-
    given_layout, compared(Clue,Start), piece(Clue,Start,Index), on_line(Clue,Index,Cell).
addend(Clue,Start,Index,-1,Cell) :-
    given_layout, compared(Clue,Start), opening(Clue,Index), on_line(Clue,Index,Cell).
