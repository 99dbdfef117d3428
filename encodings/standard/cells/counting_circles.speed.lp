%* speed_with: [digits, shape, worths] *%

% Each circled digit fills that many circles, so together they count all of them.
broken(Clue) :-
    circles(Clue), Circles = #count { Cell : circles_cells(Clue,_,Cell) },
    #sum { Digit : circled(Clue,Digit) } != Circles.
