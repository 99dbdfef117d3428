%* speed_with: [digits, shape, empty_cells, double_cells, worths, open_numbers] *%

% A digit that is ruled out for good is never grounded, here or in any other rule.
fixed(Cell,Digit) :- settled(Cell,Digit).
fixed(Cell,Digit) :- given(Clue,Cell,Digit), not relaxable(Clue).
ruled_out(Cell,Other) :- fixed(Cell,Digit), digit(Other), Other != Digit, not cells_may_be_double.
ruled_out(Peer,Digit) :-
    fixed(Cell,Digit), house(House,Cell), house(House,Peer), Peer != Cell, not excused(House).
ruled_out(Peer,Digit) :-
    fixed(Cell,Digit), no_repeats(Group,Cell), no_repeats(Group,Peer), Peer != Cell,
    not excused(Group).
ruled_out(Cell,Digit) :- rules_out(Clue,Cell,Digit), not relaxable(Clue).
