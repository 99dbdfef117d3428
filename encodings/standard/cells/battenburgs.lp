%*
format: 2
summary: Round a Battenburg mark, odd and even digits alternate like a chessboard.
clue: battenburg
uses: [chequered_squares]
fields:
  cells: {type: cells, min: 4, max: 4, about: the four cells of a 2x2 square}
*%

marks(Clue,Square) :- battenburg(Clue), Square = #min { Cell : battenburg_cells(Clue,_,Cell) }.
broken(Clue) :- marks(Clue,Square), not chequered(Square).

invalid(Clue,no_square) :-
    marks(Clue,Square), battenburg_cells(Clue,_,Cell), not square_cell(Square,Cell).

%% generate

offered(Square) :- chequered(Square).
offered_cells((Row,Column),1+2*Down+Right,(Row+Down,Column+Right)) :-
    offered((Row,Column)), Down = 0..1, Right = 0..1.

%* header, continued
aliases: [battenberg, checkerboard marks]
works_with: [digits, shape, worths]
independent: true
looks:
  - mark: corner
    names: [battenburg, battenberg]
    words: 2x2 odd even checkerboard chessboard pattern symbol around
place: reading
invalid:
  no_square: the cells do not meet at one corner; list the four cells of a 2x2 square
draw:
  - shape: dot
    at: cells
    color: pink
    solid: true
    words: >
      The four digits round a pink dot form a chessboard of odd and even: two odd digits on one
      diagonal, and two even ones on the other.
examples:
  - {size: 4, rules: {battenburgs: r2c2 r2c3 r3c2 r3c3}, solution_count: 104}
*%
