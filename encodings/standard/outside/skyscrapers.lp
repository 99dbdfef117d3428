%*
format: 1
summary: The clue counts the digits of its row or column that are larger than all before them.
clue: skyscraper
uses: [outside_views, digit_order]
independent: true
place: reading
fields:
  cell: {type: outside, about: "the clue's place outside the grid, such as r0c2"}
  count: {type: digit, about: how many are seen from there}
draw:
  - {shape: label, at: cell, label: "{count}", color: green}
  - {words: "Digits are read from the clue's side."}
examples:
  - {size: 4, rules: {skyscrapers: {cell: r1c5, count: 2}}, solution_count: 132}
*%

viewpoint(Clue,Place) :- skyscraper_cell(Clue,Place).

% Some digit up to this index is at least so high.
skyline(Clue,Index,Height) :- skyscraper(Clue), in_view(Clue,Index,Cell), at_least(Cell,Height).
skyline(Clue,Index+1,Height) :- skyline(Clue,Index,Height), row(Index+1).

% "A digit is seen if it is larger than all before it."
seen(Clue,Index) :- skyline(Clue,Index,Height), not skyline(Clue,Index-1,Height).
broken(Clue) :- skyscraper_count(Clue,Count), #count { Index : seen(Clue,Index) } != Count.

% For speed only: a high digit near the front would hide too many.
rules_out(Clue,Cell,Digit) :-
    skyscraper_count(Clue,Count), in_view(Clue,Index,Cell), digit(Digit), size(Size),
    Index+Size-Digit < Count.

% For `generate`: offer a count at both ends of each row and column.
offered(Place) :- placing(_), size(Size), row(Line), Place = (Line,0; 0,Line; Line,Size+1; Size+1,Line).
viewpoint(offer(Place),Place) :- offered(Place).
offered_cell(Place,Place) :- offered(Place).
height(Place,Index,Digit) :- in_view(offer(Place),Index,Cell), value(Cell,Digit).
hidden(Place,Index) :-
    height(Place,Index,Digit), height(Place,Before,Higher), Before < Index, Higher > Digit.
offered_count(Place,Count) :-
    offered(Place), Count = #count { Index : row(Index), not hidden(Place,Index) }.
