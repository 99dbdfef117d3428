%*
format: 2
kind: library
summary: The row or column that is seen from a place outside the grid.
uses: [board]
*%

% How far each cell of the clue's row or column is from it.
away(Clue,|Column-Edge|,(Row,Column)) :- viewpoint(Clue,(Row,Edge)), cell((Row,Column)).
away(Clue,|Row-Edge|,(Row,Column)) :- viewpoint(Clue,(Edge,Column)), cell((Row,Column)).

in_view(Clue,Index,Cell) :-
    away(Clue,Steps,Cell), Index = #count { Nearer : away(Clue,Nearer,Other), Nearer <= Steps }.

looks(Clue) :- in_view(Clue,_,_).
invalid(Clue,no_cells) :- viewpoint(Clue,_), not looks(Clue), hole(_).
invalid(Clue,several_grids) :- viewpoint(Clue,_), subgrid(2,_).

%* header, continued
works_with: [digits, shape, empty_cells, double_cells, worths]
accepts:
  viewpoint(Clue,Place): The clue stands at this place, beside a row or column. Facts only.
exports:
  in_view(Clue,Index,Cell): The cells that it looks along, counted from the nearest. It looks across holes.
invalid:
  several_grids: it is not clear how far this clue looks across overlapping grids; leave it out
  no_cells: its row or column has no cells; move the clue
*%
