%*
format: 2
kind: library
summary: Digits that a group of drawn cells must contain.
uses: [board]
*%

times(Clue,Digit,Times) :-
    required(Clue,_,Digit), Times = #count { Key : required(Clue,Key,Digit) }.

% "Each digit occurs at least as often as it is listed."
broken(Clue) :-
    times(Clue,Digit,Times), #count { Cell : among(Clue,Cell), value(Cell,Digit) } < Times.

room(Clue,Digits,Cells) :-
    required(Clue,_,_), Digits = #count { Key,Digit : required(Clue,Key,Digit) },
    Cells = #count { Cell : among(Clue,Cell) }.
invalid(Clue,too_many(Digits,Cells)) :-
    room(Clue,Digits,Cells), Digits > Cells, not cells_may_be_double, not doubted(Clue).
invalid(Clue,too_many(Digits,Cells)) :-
    room(Clue,Digits,Cells), Digits > 2*Cells, not doubted(Clue).

%* header, continued
works_with: [digits, shape, empty_cells, double_cells, worths]
accepts:
  among(Clue,Cell): The cell is one of the clue's. Facts only.
  required(Clue,Key,Digit): The digit occurs in the clue's cells, once for each key. Facts only.
exports:
  times(Clue,Digit,Times): How often the digit is required, if at all.
invalid:
  too_many(Digits,Cells): "{Digits} digits do not fit into {Cells} cells; list fewer"
*%
