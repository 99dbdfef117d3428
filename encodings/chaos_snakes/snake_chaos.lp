%*
format: 2
kind: provider
summary: Regions that are to be found, of any shape, in a form that is fastest for narrow ones.
needs: [snake_regions]
uses: [chaos_boards]
*%

% Nothing here knows that the regions are snakes. The ground size grows with cells x digits.

% "The grid splits into regions." joined/2 holds wherever no border parts two cells.
{ link(Cell,Next) } :- edge(Cell,Next).
joined(Cell,Next) :- link(Cell,Next).
joined(Next,Cell) :- link(Cell,Next).

% Three links round a square put its four cells in one region, so the fourth link is there too.
% That keeps every border out of a region: up to size 16, none can reach round another.
% reason: the ban on a border inside a region
:- edge(First,Fourth), joined(First,Second), joined(Second,Third), joined(Third,Fourth),
    First != Third, Second != Fourth, not link(First,Fourth).

% Roads connect the cells of a region without a circuit: all links but the bottom of a full square.
bottom((Row,Column),(Row,Column+1)) :-
    link((Row,Column),(Row,Column+1)), link((Row-1,Column),(Row-1,Column+1)),
    link((Row-1,Column),(Row,Column)), link((Row-1,Column+1),(Row,Column+1)).
road(Cell,Next) :- link(Cell,Next), not bottom(Cell,Next).

% "Each region is orthogonally connected, and holds every digit once." toward(Cell,Next,Digit) is a
% signpost: the road to the region's Digit leads via Next. A cell holds a digit, or has one to it.
{ toward(Cell,Next,Digit) : digit(Digit); toward(Next,Cell,Digit) : digit(Digit) } :-
    road(Cell,Next).
% reason: a region having each digit once
:- cell(Cell), digit(Digit), not value(Cell,Digit), not toward(Cell,Next,Digit) : beside(Cell,Next).
:- toward(Cell,_,Digit), value(Cell,Digit).
:- toward(Cell,Next,Digit), toward(Cell,Other,Digit), Next < Other.

% Each road bears one signpost to each digit. Roads without a circuit connect one cell more than
% their number, so those cells hold the digit once. With a circuit they could hold no digit.
% reason: a region having each digit once
:- road(Cell,Next), digit(Digit), not toward(Cell,Next,Digit), not toward(Next,Cell,Digit).
:- edge(Cell,Next), toward(Cell,Next,Digit), toward(Next,Cell,Digit).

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
helpers: [link/2, toward/3]
examples:
  - {size: 4, regions: chaos, rules: {snake_regions: true}, solution_count: 5520}
*%
