%*
format: 2
kind: library
summary: The length and the ends of a drawn line, and which of its cells follow each other.
uses: [board]
*%

line_length(Clue,Length) :- on_line(Clue,1,_), Length = #count { Index : on_line(Clue,Index,_) }.
line_ends(Clue,First,Last) :-
    line_length(Clue,Length), on_line(Clue,1,First), on_line(Clue,Length,Last).
line_inside(Clue,Index,Cell) :-
    line_length(Clue,Length), on_line(Clue,Index,Cell), 1 < Index, Index < Length.

% No rule looks further ahead than there are digits.
ahead(Clue,Steps,Cell,Later) :-
    on_line(Clue,Index,Cell), digit_rank(Digit,Steps), on_line(Clue,Index+Steps,Later).
ahead(Clue,Steps,Cell,Later) :-
    closed_line(Clue), line_length(Clue,Length), on_line(Clue,Index,Cell), digit_rank(Digit,Steps),
    Steps < Length, on_line(Clue,Index+Steps-Length,Later).

mirrored(Clue,Cell,Other) :-
    line_length(Clue,Length), on_line(Clue,Index,Cell), 2*Index <= Length+1,
    on_line(Clue,Length+1-Index,Other).

invalid(Clue,closed_twice(Cell)) :- closed_line(Clue), line_ends(Clue,Cell,Cell).

%* header, continued
works_with: [digits, shape, empty_cells, double_cells, worths]
accepts:
  on_line(Clue,Index,Cell): The cells of the clue's line, counted from 1. Facts only.
  closed_line(Clue): The line's first cell follows its last.
exports:
  line_length(Clue,Length): The number of its cells.
  line_ends(Clue,First,Last): Its first and last cell.
  line_inside(Clue,Index,Cell): Its cells other than the ends.
  ahead(Clue,Steps,Cell,Later): So many steps, at most one per digit, lead from one cell to the other.
  mirrored(Clue,Cell,Other): Cells equally far from the ends, or the middle one twice.
invalid:
  closed_twice(Cell): "a closed line returns to {Cell} by itself; do not list it again at the end"
*%
