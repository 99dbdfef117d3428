%* speed_with: [digits, shape, empty_cells, double_cells, worths] *%

% In a 3x3 square, the middle cell is halfway between any two opposite ones.
opposite(Clue,Cell,Other) :-
    last(Clue,2), place(Clue,Row,Column,Cell), place(Clue,2-Row,2-Column,Other), Cell < Other.
adds_to(Clue,through(Cell),0) :- opposite(Clue,Cell,_).
addend(Clue,through(Cell),End,1,End) :- opposite(Clue,Cell,Other), End = (Cell;Other).
addend(Clue,through(Cell),middle,-2,Middle) :- opposite(Clue,Cell,_), place(Clue,1,1,Middle).
