%*
format: 1
summary: The first X digits of a row or column add up to the sum, X being the first of them.
clue: x_sum
uses: [outside_views, digit_order]
independent: true
place: reading
fields:
  cell: {type: outside, about: "the clue's place outside the grid, such as r0c2"}
  sum: {type: number, min: 1, about: what those digits add up to}
draw:
  - {shape: label, at: cell, label: "{sum}", color: blue}
  - {words: "Digits are read from the clue's side."}
examples:
  - {size: 4, rules: {x_sums: {cell: r5c2, sum: 6}}, solution_count: 48}
*%

viewpoint(Clue,Place) :- x_sum_cell(Clue,Place).

% The digits lie in one line, so none is there twice.
added(Clue,Digit) :-
    x_sum(Clue), in_view(Clue,1,First), at_least(First,Index), in_view(Clue,Index,Cell),
    value(Cell,Digit).
broken(Clue) :- x_sum_sum(Clue,Sum), #sum { Digit : added(Clue,Digit) } != Sum.

% For speed only: X different digits make at least the X smallest and at most the X largest.
rules_out(Clue,First,Digit) :-
    x_sum_sum(Clue,Sum), in_view(Clue,1,First), digit(Digit), 2*Sum < Digit*(Digit+1).
rules_out(Clue,First,Digit) :-
    x_sum_sum(Clue,Sum), in_view(Clue,1,First), digit(Digit), size(Size),
    2*Sum > Digit*(2*Size-Digit+1).

% So X digits are added, and one that is added stands among the first X.
broken(Clue) :-
    x_sum(Clue), in_view(Clue,1,First), value(First,Length),
    #count { Digit : added(Clue,Digit) } != Length.
broken(Clue) :-
    added(Clue,Digit), in_view(Clue,1,First), in_view(Clue,Index,Cell), value(Cell,Digit),
    not at_least(First,Index).

% For `generate`: offer a sum at both ends of each row and column.
offered(Place) :- placing(_), size(Size), row(Line), Place = (Line,0; 0,Line; Line,Size+1; Size+1,Line).
viewpoint(offer(Place),Place) :- offered(Place).
offered_cell(Place,Place) :- offered(Place).
offered_sum(Place,Sum) :-
    in_view(offer(Place),1,First), value(First,Length),
    Sum = #sum { Digit : in_view(offer(Place),1..Length,Cell), value(Cell,Digit) }.
