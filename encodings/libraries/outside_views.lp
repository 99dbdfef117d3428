%*
format: 1
kind: library
summary: The row or column that is seen from a place outside the grid.
accepts:
  viewpoint(Clue,Place): The clue stands at this place, beside a row or column. Facts only.
exports:
  in_view(Clue,Index,Cell): The cells that it looks along, counted from the nearest.
*%

in_view(Clue,Column,(Row,Column)) :- viewpoint(Clue,(Row,0)), column(Column).
in_view(Clue,Row,(Row,Column)) :- viewpoint(Clue,(0,Column)), row(Row).
in_view(Clue,Size+1-Column,(Row,Column)) :-
    size(Size), viewpoint(Clue,(Row,Size+1)), column(Column).
in_view(Clue,Size+1-Row,(Row,Column)) :- size(Size), viewpoint(Clue,(Size+1,Column)), row(Row).
