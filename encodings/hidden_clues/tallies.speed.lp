%* speed_with: [digits, shape, worths, open_numbers] *%

% Within one house no digit repeats, so the sum is that of a set of digits, and a
% digit of that set counts wherever in the house it stands.
housed(Clue,House) :-
    adds(Clue), in_view(Clue,First), house(House,First), house(House,Cell) : in_view(Clue,Cell).
distinct(Clue,view) :- housed(Clue,_).
broken(Clue) :-
    housed(Clue,House), house(House,Cell),
    value(Cell,Digit), present(Clue,view,Digit), not tallied(Clue,Cell).
