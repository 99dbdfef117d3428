%*
format: 2
summary: All Battenburg marks are given, so no other 2x2 square is a chessboard of odd and even.
clue: no_battenburg
uses: [chequered_squares]
*%

#defined battenburg/1.
#defined battenburg_cells/3.
marked(Square) :- battenburg(Mark), Square = #min { Cell : battenburg_cells(Mark,_,Cell) }.

broken(Clue) :- no_battenburg(Clue), chequered(Square), not marked(Square).

%* header, continued
aliases: [anti battenburg]
works_with: [digits, shape, worths]
independent: true
draw:
  - words: >
      Without a pink dot at its centre, no 2x2 square has two odd digits on one diagonal and two even
      ones on the other.
examples:
  - size: 4
    rules: {negative_battenburgs: true, battenburgs: [r2c1 r2c2 r3c1 r3c2, r2c3 r2c4 r3c3 r3c4]}
    solution_count: 32
*%
