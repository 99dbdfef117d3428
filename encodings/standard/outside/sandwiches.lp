%*
format: 1
summary: The digits between the smallest and the largest of a row or column add up to the sum.
clue: sandwich
uses: [outside_views]
independent: true
place: reading
fields:
  cell: {type: outside, about: "the clue's place outside the grid, such as r0c2"}
  sum: {type: number, min: 0, about: 0 if the two stand side by side}
draw: {shape: label, at: cell, label: "{sum}"}
examples:
  - {size: 4, rules: {sandwiches: {cell: r2c0, sum: 0}}, solution_count: 144}
*%

viewpoint(Clue,Place) :- sandwich_cell(Clue,Place).

% A cell is filling if it has one crust before it and the other after it.
crust(Clue,Index) :-
    sandwich(Clue), in_view(Clue,Index,Cell), size(Size), value(Cell,(1;Size)).
opened(Clue,Index+1) :- crust(Clue,Index), row(Index+1).
opened(Clue,Index+1) :- opened(Clue,Index), row(Index+1).
to_close(Clue,Index-1) :- crust(Clue,Index), row(Index-1).
to_close(Clue,Index-1) :- to_close(Clue,Index), row(Index-1).
filling(Clue,Index) :- opened(Clue,Index), to_close(Clue,Index).

% "The filling adds up to the sum." It lies in one line, so no digit is there twice.
filled(Clue,Digit) :-
    filling(Clue,Index), in_view(Clue,Index,Cell), value(Cell,Digit), size(Size),
    1 < Digit, Digit < Size.
broken(Clue) :- sandwich_sum(Clue,Sum), #sum { Digit : filled(Clue,Digit) } != Sum.

% For speed only. A digit stands in the line once, so if it is filling, so is its cell.
broken(Clue) :-
    filled(Clue,Digit), in_view(Clue,Index,Cell), value(Cell,Digit), not filling(Clue,Index).

% Only so many different digits can make the sum, which says how far apart the crusts are.
width(Clue,Width) :-
    sandwich_sum(Clue,Sum), size(Size), Width = 0..Size-2,
    Width*(Width+3) <= 2*Sum <= Width*(2*Size-Width-1).
spans(Clue,Width) :- width(Clue,Width), crust(Clue,Index), crust(Clue,Index+Width+1).
broken(Clue) :- sandwich(Clue), not spans(Clue,Width) : width(Clue,Width).
broken(Clue) :- spans(Clue,Width), #count { Digit : filled(Clue,Digit) } != Width.
broken(Clue) :-
    crust(Clue,Index),
    not crust(Clue,Index+Width+1) : width(Clue,Width);
    not crust(Clue,Index-Width-1) : width(Clue,Width).

% For `generate`: offer a sum to the left of each row, and above each column.
offered(Place) :- placing(_), row(Line), Place = (Line,0; 0,Line).
viewpoint(offer(Place),Place) :- offered(Place).
offered_cell(Place,Place) :- offered(Place).
crust_at(Place,Index) :- in_view(offer(Place),Index,Cell), size(Size), value(Cell,(1;Size)).
offered_sum(Place,Sum) :-
    crust_at(Place,First), crust_at(Place,Last), First < Last,
    Sum = #sum { Digit : in_view(offer(Place),First+1..Last-1,Cell), value(Cell,Digit) }.
