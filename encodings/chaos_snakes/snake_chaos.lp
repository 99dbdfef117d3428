%*
format: 2
kind: provider
summary: Regions that are to be found, each of them a snake.
needs: [snake_regions]
uses: [chaos_boards]
*%

% The ground size grows with cells x digits.

% "The grid splits into regions." joined/2 holds wherever no border parts two cells.
{ link(Cell,Next) } :- edge(Cell,Next).
joined(Cell,Next) :- link(Cell,Next).
joined(Next,Cell) :- link(Cell,Next).

% "They are orthogonally connected, and each holds every digit once." Roads connect the cells of a
% region, and toward(Cell,Next,Digit) is a signpost: the road to the region's Digit leads via Next.
{ road(Cell,Next) } :- link(Cell,Next), not snakes_only.
{ toward(Cell,Next,Digit) } :- road(Cell,Next), digit(Digit).
{ toward(Next,Cell,Digit) } :- road(Cell,Next), digit(Digit).

% A cell either holds a digit or has one signpost to it.
% reason: a region having each digit once
:- cell(Cell), digit(Digit), not value(Cell,Digit), not toward(Cell,Next,Digit) : beside(Cell,Next).
:- toward(Cell,_,Digit), value(Cell,Digit).
:- toward(Cell,Next,Digit), toward(Cell,Other,Digit), Next < Other.

% Each road bears one signpost to each digit. Roads without a circuit connect one cell more than
% their number, so those cells hold the digit once. With a circuit they could hold no digit.
% reason: a region having each digit once
:- road(Cell,Next), digit(Digit), not toward(Cell,Next,Digit), not toward(Next,Cell,Digit).
:- edge(Cell,Next), toward(Cell,Next,Digit), toward(Next,Cell,Digit).

% A region is named after the row of its lowest digit. Borders run between regions, and only there.
named(Row,(Row,Column)) :-
    cell((Row,Column)), naming_digit(Digit), value((Row,Column),Digit), not snakes_only.
named(Region,Cell) :- naming_digit(Digit), toward(Cell,Next,Digit), named(Region,Next).
:- joined(Cell,Next), named(Region,Cell), not named(Region,Next).
:- edge(Cell,Next), named(Region,Cell), named(Region,Next), not joined(Cell,Next).

% "Every region is a snake" stands in snake_regions.lp. A copy of that file in format 1 tests given
% layouts only, and leaves it to these lines.
#defined shape_is_stated/0.
untested :- not shape_is_stated, not snakes_only.
:- untested, cell(Cell), #count { Next : joined(Cell,Next) } > 2.
:- untested, link(Cell,Next), not road(Cell,Next).

% For other rules; nothing here reads these.
region(Row,(Row,Column)) :- cell((Row,Column)), naming_digit(Digit), value((Row,Column),Digit).
region(Region,Cell) :- naming_digit(Digit), toward(Cell,Next,Digit), region(Region,Next).
same_region(Cell,Other) :- region(Region,Cell), region(Region,Other), Cell != Other.

%* header, continued
description: The shape of a snake is stated in `snake_regions`.
works_with: [digits, shape, worths]
exports:
  region(Region,Cell): The cell's region, named after the row of its lowest digit.
  joined(Cell,Next): Two cells that share an edge and a region, both ways. Part of the solution.
  same_region(Cell,Other): Any two different cells of one region, in both orders.
  snakes_only: "The speed section runs, so every region is a snake already."
helpers: [link/2, road/2, toward/3]
examples:
  - {size: 4, regions: chaos, rules: {snake_regions: true}, solution_count: 5520}
*%
