%*
format: 2
summary: Every region is a snake, a path one cell wide.
single: true
uses: [board]
regions: any
chaos_provider: snake_chaos
*%

% The sentences in quotes are the published rules. joined(Cell,Next) says that two cells share an
% edge and a region, whether that is given or found.

% "Every region is a snake: a path without a branch."
branches(Cell) :-
    joined(Cell,First), joined(Cell,Second), joined(Cell,Third), First < Second, Second < Third.
% reason: the ban on branches
broken(Clue) :- snake_regions(Clue), branches(Cell).

% "It is one cell wide, and may touch itself only at a corner."
block((Row,Column)) :-
    joined((Row,Column),(Row,Column+1)), joined((Row,Column),(Row+1,Column)),
    joined((Row+1,Column),(Row+1,Column+1)), joined((Row,Column+1),(Row+1,Column+1)).
% reason: the ban on U-turns
broken(Clue) :- snake_regions(Clue), block(Cell).

% A region that is found is in one piece, and too small for a wider ring. A given one is followed
% from its first end.
end(Cell) :- cell(Cell), #count { Next : joined(Cell,Next) } < 2.
reached(Cell) :- layout(Region,Cell), end(Cell), Cell <= Other : layout(Region,Other), end(Other).
reached(Next) :- reached(Cell), joined(Cell,Next).
broken(Clue) :- snake_regions(Clue), layout(_,Cell), not reached(Cell).

%% check

fault(Clue,branches(Cell)) :- snake_regions(Clue), branches(Cell).
stray(Region,Cell) :- layout(Region,Cell), not reached(Cell).
fault(Clue,is_ring(Cell)) :-
    snake_regions(Clue), stray(Region,Cell), Cell <= Other : stray(Region,Other);
    not branches(Other) : layout(Region,Other).

%* header, continued
description: >
  A ring is not a snake. With `regions: chaos` the snakes are to be found. A given layout is held
  to the same shape.
aliases: [chaos snakes, slangen, snake construction]
works_with: [digits, shape, empty_cells, double_cells, worths]
faults:
  branches(Cell): a region branches, or runs beside itself, at {Cell}
  is_ring(Cell): the region of {Cell} is a ring, or not in one piece
draw: {shape: line, grid: regions, width: thick, legend: snake, words: "{quoted}"}
examples:
  - {regions: AAAA BBBB CCCC DDDD, rules: {snake_regions: true}, solution_count: 576}
  - {size: 4, rules: {snake_regions: true}, solution_count: 0}
*%
