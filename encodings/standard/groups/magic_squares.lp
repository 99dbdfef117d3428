%*
format: 2
summary: Each row, each column and both diagonals of a magic square add up to the same sum.
clue: magic_square
uses: [digit_sums]
fields:
  cells: {type: cells, min: 9, about: "a square of 3x3 cells or more, such as r4c4:r6c6"}
*%

% The cells by their row and column within the square, from 0.
place(Clue,Row-Top,Column-Left,(Row,Column)) :-
    magic_square_cells(Clue,_,(Row,Column)),
    (Top,Left) = #min { Cell : magic_square_cells(Clue,_,Cell) }.
last(Clue,Last) :- magic_square(Clue), Last = #max { Row : place(Clue,Row,_,_) }.

line(Clue,row(Row),Cell; Clue,column(Column),Cell) :- place(Clue,Row,Column,Cell).
line(Clue,falling,Cell) :- place(Clue,Row,Row,Cell).
line(Clue,rising,Cell) :- place(Clue,Row,Column,Cell), last(Clue,Row+Column).

% "All lines have the same sum": each, less the falling diagonal, comes to nothing.
compared(Clue,Line) :- line(Clue,Line,_), Line != falling.
adds_to(Clue,Line,0) :- compared(Clue,Line).
addend(Clue,Line,(own,Cell),1,Cell) :- compared(Clue,Line), line(Clue,Line,Cell).
addend(Clue,Line,(falling,Cell),-1,Cell) :- compared(Clue,Line), line(Clue,falling,Cell).

filled(Clue,Row,Column) :- place(Clue,Row,Column,_).
invalid(Clue,no_square) :-
    last(Clue,Last), Row = 0..Last, Column = 0..Last, not filled(Clue,Row,Column).
invalid(Clue,no_square) :- last(Clue,Last), filled(Clue,_,Column), not 0 <= Column <= Last.

%* header, continued
description: Digits may repeat if other rules allow it.
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
invalid:
  no_square: the cells do not form a square; write its corners, as in r4c4:r6c6
draw:
  - shape: tint
    at: cells
    color: blue
    words: >
      Blue cells form a magic square: each of its rows, its columns and its two diagonals adds up
      to the same sum.
looks:
  - mark: shading cage
    gather: connected
    names: [magic square]
    words: 3x3 3 row column box main diagonal sum same centre amounts
examples:
  - size: 4
    rules: {magic_squares: r1c1 r1c2 r1c3 r1c4 r2c1 r2c2 r2c3 r2c4 r3c1 r3c2 r3c3 r3c4 r4c1 r4c2 r4c3 r4c4}
    solution_count: 64
*%
