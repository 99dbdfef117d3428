%* speed_with: [digits, shape, empty_cells, double_cells, worths, open_numbers] *%

% A cell with a step in and a step out has two links, whichever way they run.
:- on_route(Name,Cell),
    #count { Next : linked(Name,Cell,Next); start : opens(Name,Cell); end : shuts(Name,Cell) } != 2.

% No step leads into a cell where a snake of that name must start, and only its first step out.
choosing(Route) :- snake(Route), #count { Cell : may_be_first(Route,Cell) } > 1.
pinned(Route,Cell) :- snake(Route), may_be_first(Route,Cell), not choosing(Route).
pointless(Route,Cell,Next) :-
    pinned(Owner,Next), route(Owner,Name), route(Route,Name), may_step(Route,Cell,Next).
pointless(Route,(Row,Column),Next) :-
    pinned(Route,(Row,Column)), sets_off(Route,(Down,Right)),
    may_step(Route,(Row,Column),Next), Next != (Row+Down,Column+Right).
