%* speed_with: [digits, shape, worths, open_numbers] *%

% From a cell of the region, the next one along is in it exactly if they are joined.
onward(Clue,Cell,Next) :-
    tally(Clue), ray(Clue,Direction,Distance,Cell), ray(Clue,Direction,Distance+1,Next),
    beside(Cell,Next).
:- onward(Clue,Cell,Next), ours(Clue,Cell), ours(Clue,Next), not joined(Cell,Next).
:- onward(Clue,Cell,Next), ours(Clue,Cell), not ours(Clue,Next), joined(Cell,Next).
