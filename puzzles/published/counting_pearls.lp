%*
format: 1
summary: A Masyu pearl whose digit counts the cells of the straight stretches that meet in it.
description: From "Modular Masyu" by yttrio.
clue: pearl
uses: [routes, outlooks, digit_counts]
independent: true
fields:
  cell: cell
  colour: {type: choice, options: [white, black]}
draw:
  - shape: circle
    at: cell
    when: {colour: white}
    legend: white pearl
    words: The loop runs straight through a circle, and bends just before it or just after.
  - shape: circle
    at: cell
    when: {colour: black}
    solid: true
    legend: black pearl
    words: The loop bends in a grey circle, and runs straight through the cells before and after it.
  - words: Its digit counts the cells of the straight stretches that meet in it.
*%

place(Clue,Colour,Cell) :- pearl_colour(Clue,Colour), pearl_cell(Clue,Cell).
turns(Cell) :- bend(_,Cell).

% "The loop bends in a black pearl, and runs straight through the cells before and after it."
broken(Clue) :- place(Clue,black,Cell), not turns(Cell).
broken(Clue) :- place(Clue,black,Cell), linked(_,Cell,Next), turns(Next).

% "It runs straight through a white pearl, and bends just before it or just after."
obeyed(Clue) :- place(Clue,white,Cell), straight(Name,Cell), linked(Name,Cell,Next), turns(Next).
broken(Clue) :- place(Clue,white,_), not obeyed(Clue).

% "The digit counts the cells of the straight stretches", the pearl's own cell once.
looks_from(Clue,Cell) :- pearl_cell(Clue,Cell).
looks(Clue,cross) :- pearl(Clue).
counter(Clue,Cell,0) :- pearl_cell(Clue,Cell).
counted(Clue,Cell) :- pearl_cell(Clue,Cell).
counted(Clue,Next) :-
    counted(Clue,Cell), ray(Clue,Direction,Distance,Cell), ray(Clue,Direction,Distance+1,Next),
    linked(_,Cell,Next).
