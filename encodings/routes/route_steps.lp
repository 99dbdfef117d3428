%*
format: 2
kind: library
summary: A part of `routes`, which leads each route step by step from its first cell to its last.
uses: [routes]
*%

snake(Route) :- route(Route,_), not closed(Route).
cell_count(Cells) :- Cells = #count { Cell : cell(Cell) }.
in_range(Route,Cell) :- route(Route,_), cell(Cell), not narrowed(Route,range).

% "Each cell shares an edge with the next, or with `diagonal` a corner."
may_step(Route,Cell,Next) :- route(Route,_), beside(Cell,Next).
may_step(Route,Cell,Next) :- diagonal(Route), corner(Cell,Next).
may_step(Route,Next,Cell) :- diagonal(Route), corner(Cell,Next).
move(Route,Cell,Next) :-
    may_step(Route,Cell,Next), route(Route,Name), not pointless(Route,Cell,Next),
    not barred(Name,Cell,Next), not avoided(Name,Cell), not avoided(Name,Next).
{ forward(Name,Cell,Next) } :-
    route(Route,Name), move(Route,Cell,Next), in_range(Route,Cell), in_range(Route,Next).
link(Name,Cell,Next) :- forward(Name,Cell,Next), Cell < Next.
link(Name,Next,Cell) :- forward(Name,Cell,Next), Cell > Next.

% reason: each step joining two cells of the route
:- forward(Name,Cell,Next), forward(Name,Next,Cell).
:- linked(Name,Cell,_), not on_route(Name,Cell).

% "A route has a first cell, and a snake has a last one too."
% reason: where the route begins and ends
{ first(Route,Cell) : may_be_first(Route,Cell) } = 1 :- route(Route,_).
{ last(Route,Cell) : may_be_last(Route,Cell) } = 1 :- snake(Route).
opens(Name,Cell) :- first(Route,Cell), snake(Route), route(Route,Name).
shuts(Name,Cell) :- last(Route,Cell), route(Route,Name).

% "One step leads into each of its cells and one leads out, except at a snake's ends."
% reason: one way in and one way out
:- on_route(Name,Cell), #count { Last : forward(Name,Last,Cell); end : opens(Name,Cell) } != 1.
:- on_route(Name,Cell), #count { Next : forward(Name,Cell,Next); end : shuts(Name,Cell) } != 1.

% "A snake's ends are given, within a set of cells, or free."
% reason: where the route begins and ends
has_start(Route) :- may_start(Route,_).
has_finish(Route) :- may_finish(Route,_).
may_be_first(Route,Cell) :- may_start(Route,Cell), not taken(Route,Cell).
may_be_first(Route,Cell) :-
    route(Route,_), cell(Cell), not has_start(Route), not narrowed(Route,first).
may_be_last(Route,Cell) :- may_finish(Route,Cell).
may_be_last(Route,Cell) :-
    snake(Route), in_range(Route,Cell), not has_finish(Route), not narrowed(Route,last).
:- has_end(Route,Cell), not first(Route,Cell), not last(Route,Cell).
:- sets_off(Route,(Down,Right)), first(Route,(Row,Column)), not last(Route,(Row,Column)),
    route(Route,Name), not forward(Name,(Row,Column),(Row+Down,Column+Right)).

%* header, continued
description: With what it accepts, the speed sections of the other parts narrow the search.
works_with: [digits, shape, empty_cells, double_cells, worths]
may_lie: true
accepts:
  in_range(Route,Cell): The route may come here.
  may_be_first(Route,Cell): The search may begin the route here.
  may_be_last(Route,Cell): It may end the snake here.
  narrowed(Route,What): Not every cell, but those that are derived; `range`, `first` or `last`.
  taken(Route,Cell): The search need not try this one of the snake's starts.
exports:
  snake(Route): The route is no loop.
  cell_count(Cells): The number of cells of the grid.
  move(Route,Cell,Next): The route may take this step, as far as is known before solving.
  first(Route,Cell): The cell from which the search takes the route.
  last(Route,Cell): The other end of a snake.
  opens(Name,Cell): The first cell of a snake of this name.
  shuts(Name,Cell): The last cell of a snake of this name.
  forward(Name,Cell,Next): A step, in the direction of the search.
  link(Name,Cell,Next): A step either way, with Cell < Next.
helpers: [forward/3, first/2, last/2]
*%
