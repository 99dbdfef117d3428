%*
format: 2
summary: Every region is a snake, a path one cell wide.
single: true
regions: any
chaos_provider: snake_chaos
*%

% joined(Cell,Next) says that two cells share an edge and a region, whether that is given or found.
shape_is_stated.

% "Every region is a path one cell wide. Two of its cells share an edge only if they follow each
% other; they may touch at a corner."
branches(Cell) :- tested(Cell), #count { Next : joined(Cell,Next) } > 2.
broken(Clue) :- snake_regions(Clue), branches(_).

% "A ring is not a snake": each cell is connected to an end.
end(Cell) :- tested(Cell), #count { Next : joined(Cell,Next) } < 2.
has_end(Cell) :- end(Cell).
has_end(Next) :- has_end(Cell), joined(Cell,Next).
broken(Clue) :- snake_regions(Clue), tested(Cell), not has_end(Cell).

% A region that is to be found is in one piece. One that is given has to be as well.
reached(Cell) :- layout(Region,Cell), Cell <= Other : layout(Region,Other).
reached(Next) :- reached(Cell), joined(Cell,Next).
broken(Clue) :- snake_regions(Clue), layout(_,Cell), not reached(Cell).

% The speed section of snake_chaos.lp makes snakes and nothing else, and leaves no cell to test.
#defined snakes_only/0.
tested(Cell) :- cell(Cell), not snakes_only.

%% check

fault(Clue,branches(Cell)) :- snake_regions(Clue), branches(Cell).
stray(Region,Cell) :- layout(Region,Cell), not has_end(Cell).
stray(Region,Cell) :- layout(Region,Cell), not reached(Cell).
fault(Clue,is_ring(Cell)) :-
    snake_regions(Clue), stray(Region,Cell), Cell <= Other : stray(Region,Other);
    not branches(Other) : layout(Region,Other).

%* header, continued
description: >
  Two cells of a snake share an edge only if they follow each other; they may touch at a corner.
  A ring is not a snake. With `regions: chaos` the snakes are to be found. A given layout is held
  to the same shape.
aliases: [chaos snakes, slangen, snake construction]
works_with: [digits, shape, empty_cells, double_cells, worths]
exports:
  shape_is_stated: This file holds regions that are to be found to their shape too.
faults:
  branches(Cell): a region branches, or runs beside itself, at {Cell}
  is_ring(Cell): the region of {Cell} is a ring, or not in one piece
draw:
  shape: line
  grid: regions
  width: thick
  legend: snake
  words: >
    Every region is a snake: a path one cell wide, which may touch itself only at a corner.
examples:
  - {regions: AAAA BBBB CCCC DDDD, rules: {snake_regions: true}, solution_count: 576}
  - {size: 4, rules: {snake_regions: true}, solution_count: 0}
*%
