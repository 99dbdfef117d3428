%*
format: 1
summary: A circled digit says how many circles hold it, counting on and off the loop apart.
description: From "Loopy Circles" by Scojo.
clue: circles
uses: [routes]
independent: true
fields:
  cells: {type: cells, about: all the circles}
draw: {shape: circle, at: cells, legend: counting circle}
*%

holds(Clue,on,Digit,Cell) :- circles_cells(Clue,_,Cell), value(Cell,Digit), visited(Cell).
holds(Clue,off,Digit,Cell) :- circles_cells(Clue,_,Cell), value(Cell,Digit), not visited(Cell).

% "A digit that is circled on one side is circled there exactly that many times."
used(Clue,Side,Digit) :- holds(Clue,Side,Digit,_).
broken(Clue) :- used(Clue,Side,Digit), #count { Cell : holds(Clue,Side,Digit,Cell) } != Digit.

% For speed only: so the digits in use add up to the number of circles.
broken(Clue) :-
    circles(Clue), Circles = #count { Cell : circles_cells(Clue,_,Cell) },
    #sum { Digit,Side : used(Clue,Side,Digit) } != Circles.
