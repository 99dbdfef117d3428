%* speed_with: [digits, shape, empty_cells, double_cells, worths, open_numbers] *%

one_rim :- row(3), column(3), #count { Position : hole(Position) } = 0.

% Joining two cells of a chequered block encloses one of the other two, so that it reaches neither
% its partner nor the edge.
unchequered(Clue) :- whole(Clue,"shaded"), whole(Clue,"unshaded").
unchequered(Clue) :- whole(Clue,Colour), moored(Clue,Other), Colour != Other, one_rim.
broken(Clue) :-
    unchequered(Clue), block(First,Second,Third,Fourth), colour(Colour,First),
    not colour(Colour,Second), not colour(Colour,Third), colour(Colour,Fourth).

% If both colours are connected, the colour changes at most twice round the rim.
change(Cell,Next) :-
    one_rim, beside(Cell,Next), rim(Cell), rim(Next), shaded(Cell), not shaded(Next).
broken(Clue) :-
    whole(Clue,"shaded"), whole(Clue,"unshaded"), #count { Cell,Next : change(Cell,Next) } > 2.
