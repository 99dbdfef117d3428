%* speed_with: [digits, shape] *%

% Where worths are digits, the solver chooses among the few runs of that length.
outdone.
unlike(Clue,line,Cell) :- renban_cells(Clue,_,Cell).
set_run(Clue,line) :- renban(Clue).
