%* speed_with: [digits, shape, worths, open_numbers, steps] *%

laid_out :- layout(_,_).
sought(Clue) :- snake_regions(Clue), not laid_out, not waived(Clue).
sought(Clue) :- snake_regions(Clue), not laid_out, stepping.

% Every snake has size cells, so a cell's depth, its distance from the nearer end, runs 0 1 2 1 0
% or 0 1 2 2 1 0 along it. This rejects a wrong length without trying any digits.
middle((Size-1)/2) :- size(Size), not laid_out.
step(Depth,Depth+1; Depth+1,Depth) :- middle(Middle), Depth = 0..Middle-1.
step(Middle,Middle) :- middle(Middle), size(2*Middle+2).
% reason: each snake being as long as a row
{ depth(Cell,0..Middle) } = 1 :- cell(Cell), middle(Middle), sought(_).

% Only the ends have depth 0, and no cell stands alone.
% reason: each snake being as long as a row
:- cell(Cell), sought(_), not joined(Cell,Next) : beside(Cell,Next).
inner(Cell) :- joined(Cell,Next), joined(Cell,Other), Next < Other.
:- depth(Cell,0), inner(Cell).
:- cell(Cell), sought(_), not depth(Cell,0), not inner(Cell).

% The depth moves a step at a time, and turns back only at the middle cell of an odd size.
% reason: each snake being as long as a row
:- joined(Cell,Next), depth(Cell,Depth), not depth(Next,Other) : step(Depth,Other).
:- joined(Cell,Next), joined(Cell,Other), Next < Other, depth(Next,Depth), depth(Other,Depth),
    not depth(Cell,Middle) : middle(Middle), size(2*Middle+1).
