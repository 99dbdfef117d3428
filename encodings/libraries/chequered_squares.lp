%*
format: 2
kind: library
summary: The 2x2 squares in which odd and even digits alternate like a chessboard.
*%

square((Row,Column)) :-
    cell((Row,Column)), cell((Row,Column+1)), cell((Row+1,Column)), cell((Row+1,Column+1)).
square_cell((Row,Column),(Row+(0..1),Column+(0..1))) :- square((Row,Column)).

parity(Cell,Digit\2) :- value(Cell,Digit).
chequered((Row,Column)) :-
    square((Row,Column)), parity((Row,Column),Parity), parity((Row+1,Column+1),Parity),
    parity((Row,Column+1),1-Parity), parity((Row+1,Column),1-Parity).

%* header, continued
works_with: [digits, shape, worths]
exports:
  square_cell(Square,Cell): The four cells of a square, which is named after its top left cell.
  chequered(Square): It has odd digits on one diagonal, and even ones on the other.
*%
