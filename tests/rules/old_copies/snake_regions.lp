%*
format: 1
summary: Every region is a snake, a path one cell wide.
description: >
  Two cells of a snake share an edge only if they follow each other; they may touch at a corner.
  A ring is not a snake. With `regions: chaos` the snakes are to be found. A given layout is held
  to the same shape.
single: true
regions: any
chaos_provider: snake_chaos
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

% Regions that are to be found come from snake_chaos.lp, which makes snakes and nothing else.
% This file checks a given layout, and is settled while grounding.
touching(Cell,Next) :- beside(Cell,Next), layout(Region,Cell), layout(Region,Next).
degree(Cell,Degree) :- layout(_,Cell), Degree = #count { Next : touching(Cell,Next) }.

% "Two of its cells share an edge only if they follow each other."
broken(Clue) :- snake_regions(Clue), degree(_,Degree), Degree > 2.

% "Every region is a path": all of it is reached from one end. A ring has no end to start from.
end(Region,Cell) :- layout(Region,Cell), degree(Cell,1).
reached(Cell) :- end(Region,Cell), Cell <= Other : end(Region,Other).
reached(Next) :- reached(Cell), touching(Cell,Next).
broken(Clue) :- snake_regions(Clue), layout(_,Cell), not reached(Cell).
