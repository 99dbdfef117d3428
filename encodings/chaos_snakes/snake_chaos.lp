%*
format: 1
kind: provider
summary: Regions that are to be found, each of them a snake.
exports:
  region(Region,Cell): The cell's region, named after the row of its 1.
  joined(Cell,Next): Two cells that share an edge and a region, both ways. Part of the solution.
  same_region(Cell,Other): Any two different cells of one region, in both orders.
helpers: [link/2, toward/3, depth/2]
examples:
  - {size: 4, regions: chaos, rules: {snake_regions: true}, solution_count: 5520}
*%

% The ground size grows with cells x digits.

% "The grid splits into regions."
{ link(Cell,Next) } :- edge(Cell,Next).
joined(Cell,Next) :- link(Cell,Next).
joined(Next,Cell) :- link(Cell,Next).

% "Every region is a path": it does not branch.
:- joined(Cell,First), joined(Cell,Second), joined(Cell,Third), First < Second, Second < Third.

% "Two of its cells share an edge only if they follow each other."
% It is enough to forbid the tightest U-turn. A snake that meets itself without one encloses cells
% of other regions, and up to size 16 too few for a whole one. A test checks that on every path.
:- edge(First,Fourth), joined(First,Second), joined(Second,Third), joined(Third,Fourth),
    First != Third, Second != Fourth.

% "Each region holds every digit once."
% toward(Cell,Next,Digit) is a signpost: from Cell, the way to its region's Digit leads via Next.
{ toward(Cell,Next,Digit) } :- beside(Cell,Next), digit(Digit).
:- toward(Cell,Next,_), not joined(Cell,Next).

% A cell either holds a digit or has one signpost to it.
:- cell(Cell), digit(Digit), not value(Cell,Digit), not toward(Cell,Next,Digit) : beside(Cell,Next).
:- toward(Cell,_,Digit), value(Cell,Digit).
:- toward(Cell,Next,Digit), toward(Cell,Other,Digit), Next < Other.

% Each link bears one signpost to each digit. A path has one cell more than it has links, so it
% holds the digit once. "A ring is not a snake": with no cell to spare, it could hold no digit.
:- link(Cell,Next), digit(Digit), not toward(Cell,Next,Digit), not toward(Next,Cell,Digit).
:- edge(Cell,Next), toward(Cell,Next,Digit), toward(Next,Cell,Digit).

% For other rules; nothing here reads these.
region(Row,(Row,Column)) :- value((Row,Column),1).
region(Region,Cell) :- toward(Cell,Next,1), region(Region,Next).
same_region(Cell,Other) :- region(Region,Cell), region(Region,Other), Cell != Other.

% For speed only. Every snake has size cells, so a cell's depth, its distance from the nearer end,
% runs 0 1 2 1 0 or 0 1 2 2 1 0 along it. This rejects a wrong length without trying any digits
% (over three times as fast on 9x9 puzzles with many solutions).
middle((Size-1)/2) :- size(Size).
step(Depth,Depth+1; Depth+1,Depth) :- middle(Middle), Depth = 0..Middle-1.
step(Middle,Middle) :- middle(Middle), size(2*Middle+2).
{ depth(Cell,0..Middle) } = 1 :- cell(Cell), middle(Middle).

% Only the ends have depth 0, and no cell stands alone.
:- cell(Cell), not joined(Cell,Next) : beside(Cell,Next).
inner(Cell) :- joined(Cell,Next), joined(Cell,Other), Next < Other.
:- depth(Cell,0), inner(Cell).
:- cell(Cell), not depth(Cell,0), not inner(Cell).

% The depth moves a step at a time, and turns back only at the middle cell of an odd size.
:- joined(Cell,Next), depth(Cell,Depth), not depth(Next,Other) : step(Depth,Other).
:- joined(Cell,Next), joined(Cell,Other), Next < Other, depth(Next,Depth), depth(Other,Depth),
    not depth(Cell,Middle) : middle(Middle), size(2*Middle+1).
