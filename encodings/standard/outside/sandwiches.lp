%*
format: 1
summary: The digits between the smallest and the largest of a row or column add up to the sum.
clue: sandwich
uses: [outside_views]
independent: true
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
