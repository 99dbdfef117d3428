%*
format: 2
summary: No digit repeats in a window, an extra box that stands one cell in from the edge.
uses: [box_places, distinct_cells]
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

%* header, continued
description: >
  The windows have the shape of the default boxes. The first starts at r2c2, and they follow at a
  gap of one cell for as long as they stay clear of the edge: four on a 9x9 grid.
aliases: [hyper sudoku, hypersudoku, nrc]
works_with: [digits, empty_cells, double_cells, worths]
independent: true
draw: {shape: tint, grid: windows, color: grey, words: No digit repeats in a grey window.}
examples:
  - {size: 4, rules: {windoku: true}, solution_count: 168}
*%
