%* speed_with: [worths] *%

% With square boxes, the windows of a band leave one of each digit to the rest of
% its rows or columns, and these in turn leave one to the cells that are in no band.
square :- box_shape(Side,Side).
in_row_band(Row) :- row_band(_,Row).
in_column_band(Column) :- column_band(_,Column).
unlike(Clue,(Down,between),(Row,Column)) :-
    windoku(Clue), square, row_band(Down,Row), column(Column), not in_column_band(Column).
unlike(Clue,(between,Across),(Row,Column)) :-
    windoku(Clue), square, column_band(Across,Column), row(Row), not in_row_band(Row).
unlike(Clue,(between,between),(Row,Column)) :-
    windoku(Clue), square, cell((Row,Column)), not in_row_band(Row), not in_column_band(Column).
