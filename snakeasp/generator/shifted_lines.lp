%*
format: 2
since: 2
kind: library
summary: Tells `generate` when a grid is dull, with one row or column much like another.
works_with: [digits, shape, empty_cells, double_cells, worths]
exports:
  lines_are_shifted: Two rows, or two columns, nearly agree once one is shifted round.
*%

% The ground size grows with size^5, so `generate` searches with this only once it has to.

stands(across,Row,Column,Digit; down,Column,Row,Digit) :-
    value((Row,Column),Digit), cell((Row,Column)).

agrees(Way,Line,Other,(There-Here+Size)\Size,Here) :-
    size(Size), stands(Way,Line,Here,Digit), stands(Way,Other,There,Digit),
    Line < Other, Other-Line < 9, Here <= Size, There <= Size.

% On the smallest grids, chance alone makes four cells agree.
enough(Cells) :- size(Size), Cells = #max { 5; (2*Size+2)/3 }.
lines_are_shifted :-
    agrees(Way,Line,Other,Shift,_), enough(Cells),
    #count { Here : agrees(Way,Line,Other,Shift,Here) } >= Cells.
