%*
format: 1
summary: An arrow's digit counts the loop's digits ahead that are taller than all those before them.
description: From "Whispering Internal Loop Skyscrapers" by yttrio.
clue: lookout
uses: [routes, outlooks, digit_counts]
independent: true
fields:
  cell: cell
  direction: direction
draw:
  shape: pointer
  at: cell
  toward: direction
  words: >
    The digit in a cell with a small arrow counts the loop's digits ahead of it that are larger than
    all the loop's digits before them.
*%

looks_from(Clue,Cell) :- lookout_cell(Clue,Cell).
looks(Clue,Direction) :- lookout_direction(Clue,Direction).

% "Only the digits on the loop are skyscrapers."
tower(Clue,Distance,Height) :-
    ray(Clue,_,Distance,Cell), Distance > 0, visited(Cell), value(Cell,Height).

% "A taller one hides those behind it."
hidden(Clue,Distance,Height) :-
    tower(Clue,Nearer,Taller), ray(Clue,_,Distance,_), Nearer < Distance, Height = 1..Taller.

% "The digit counts those that it sees."
counter(Clue,Cell,0) :- lookout_cell(Clue,Cell).
counted(Clue,Height) :- tower(Clue,Distance,Height), not hidden(Clue,Distance,Height).
