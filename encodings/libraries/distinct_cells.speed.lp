%* speed_with: [digits, shape, empty_cells, double_cells, worths, open_numbers] *%

% As many different digits as there are, so each of them once.
full(Clue,Group) :-
    unlike(Clue,Group,_), not relaxable(Clue), not cells_may_be_empty, digit_count(Count),
    #count { Cell : unlike(Clue,Group,Cell) } = Count.
house((Clue,Group),Cell) :- full(Clue,Group), unlike(Clue,Group,Cell).

% Within one house the rule needs no saying, unless a grid is being checked.
housed(Clue,Group) :-
    unlike(Clue,Group,First), not relaxable(Clue), house(House,First),
    house(House,Cell) : unlike(Clue,Group,Cell).
