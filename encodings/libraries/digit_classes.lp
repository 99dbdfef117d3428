%*
format: 2
kind: library
summary: Every 2x2 square holds a digit of each class.
works_with: [digits, shape, empty_cells, double_cells, worths]
speed_with: [digits, shape, worths, open_numbers]
accepts:
  class(Clue,Class,Digit): Each digit is of exactly one class. Facts only.
*%

square((Row,Column),(Row+Down,Column+Right)) :-
    cell((Row,Column)), cell((Row,Column+1)), cell((Row+1,Column)), cell((Row+1,Column+1)),
    Down = 0..1, Right = 0..1.
of_class(Clue,Class,Cell) :- class(Clue,Class,Digit), value(Cell,Digit).

% "Every square holds a digit of each class."
broken(Clue) :-
    class(Clue,Class,_), square(Square,Square),
    not of_class(Clue,Class,Cell) : square(Square,Cell).

%% speed
% Written for the rules with the fingerprint 7610cae8.

% What the houses and cells say of digits, said of classes.
members(Clue,Class,Digits) :-
    class(Clue,Class,_), not relaxable(Clue), Digits = #count { Digit : class(Clue,Class,Digit) }.
broken(Clue) :-
    members(Clue,Class,Digits), house(House,_),
    #count { Cell : house(House,Cell), of_class(Clue,Class,Cell) } != Digits.
broken(Clue) :- class(Clue,_,_), cell(Cell), #count { Class : of_class(Clue,Class,Cell) } != 1.
