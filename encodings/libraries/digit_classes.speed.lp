%* speed_with: [digits, shape, worths, open_numbers] *%

% What the houses and cells say of digits, said of classes.
members(Clue,Class,Digits) :-
    class(Clue,Class,_), not relaxable(Clue), Digits = #count { Digit : class(Clue,Class,Digit) }.
broken(Clue) :-
    members(Clue,Class,Digits), house(House,_),
    #count { Cell : house(House,Cell), of_class(Clue,Class,Cell) } != Digits.
broken(Clue) :- class(Clue,_,_), cell(Cell), #count { Class : of_class(Clue,Class,Cell) } != 1.
