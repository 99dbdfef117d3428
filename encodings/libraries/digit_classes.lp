%*
format: 2
kind: library
summary: Every 2x2 square holds a digit of each class.
*%

square((Row,Column),(Row+Down,Column+Right)) :-
    cell((Row,Column)), cell((Row,Column+1)), cell((Row+1,Column)), cell((Row+1,Column+1)),
    Down = 0..1, Right = 0..1.
of_class(Clue,Class,Cell) :- class(Clue,Class,Digit), value(Cell,Digit).

% "Every square holds a digit of each class."
broken(Clue) :-
    class(Clue,Class,_), square(Square,Square),
    not of_class(Clue,Class,Cell) : square(Square,Cell).

%* header, continued
works_with: [digits, shape, empty_cells, double_cells, worths]
accepts:
  class(Clue,Class,Digit): Each digit is of exactly one class. Facts only.
*%
