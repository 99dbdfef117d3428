%*
format: 2
summary: No digit repeats in a window, an extra box that stands one cell in from the edge.
description: >
  The windows have the shape of the default boxes. The first starts at r2c2, and they follow at a
  gap of one cell for as long as they stay clear of the edge: four on a 9x9 grid.
aliases: [hyper sudoku, hypersudoku, nrc]
uses: [box_places, distinct_cells]
works_with: [digits, empty_cells, double_cells, worths]
speed_with: [worths]
independent: true
draw: {shape: tint, grid: windows, color: grey, words: No digit repeats in a grey window.}
examples:
  - {size: 4, rules: {windoku: true}, solution_count: 168}
*%

needs_boxes(Clue) :- windoku(Clue).

% The bands of rows and of columns that the windows lie in.
row_band(Band,Row) :-
    box_shape(Height,_), size(Size), row(Row), Band = (Row-1)/(Height+1), (Row-1)\(Height+1) > 0,
    (Band+1)*(Height+1) < Size.
column_band(Band,Column) :-
    box_shape(_,Width), size(Size), column(Column), Band = (Column-1)/(Width+1),
    (Column-1)\(Width+1) > 0, (Band+1)*(Width+1) < Size.

% "No digit repeats in a window."
unlike(Clue,(Down,Across),(Row,Column)) :-
    windoku(Clue), row_band(Down,Row), column_band(Across,Column).

%% speed
% Written for the rules with the fingerprint ae0fb305.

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
