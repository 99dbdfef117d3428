%* speed_with: [digits, shape, worths, open_numbers, steps] *%

% Local rules are enough to make snakes, so no region needs a name, or a test of its shape.
snakes_only.

% A snake is no ring, so each of its links is a road. It does not branch.
road(Cell,Next) :- link(Cell,Next).
% reason: the ban on branches
:- joined(Cell,First), joined(Cell,Second), joined(Cell,Third), First < Second, Second < Third.

% It does not run beside itself, for which it is enough to forbid the tightest U-turn. A snake that
% meets itself without one encloses cells of other regions, and up to size 16 too few for a whole
% one. A test checks that on every path.
% reason: the ban on U-turns
:- edge(First,Fourth), joined(First,Second), joined(Second,Third), joined(Third,Fourth),
    First != Third, Second != Fourth.

% Every snake has size cells, so a cell's depth, its distance from the nearer end, runs 0 1 2 1 0
% or 0 1 2 2 1 0 along it. This rejects a wrong length without trying any digits.
middle((Size-1)/2) :- size(Size).
step(Depth,Depth+1; Depth+1,Depth) :- middle(Middle), Depth = 0..Middle-1.
step(Middle,Middle) :- middle(Middle), size(2*Middle+2).
% reason: the length of a snake
{ depth(Cell,0..Middle) } = 1 :- cell(Cell), middle(Middle).

% Only the ends have depth 0, and no cell stands alone.
% reason: the length of a snake
:- cell(Cell), not joined(Cell,Next) : beside(Cell,Next).
inner(Cell) :- joined(Cell,Next), joined(Cell,Other), Next < Other.
:- depth(Cell,0), inner(Cell).
:- cell(Cell), not depth(Cell,0), not inner(Cell).

% The depth moves a step at a time, and turns back only at the middle cell of an odd size.
% reason: the length of a snake
:- joined(Cell,Next), depth(Cell,Depth), not depth(Next,Other) : step(Depth,Other).
:- joined(Cell,Next), joined(Cell,Other), Next < Other, depth(Next,Depth), depth(Other,Depth),
    not depth(Cell,Middle) : middle(Middle), size(2*Middle+1).
