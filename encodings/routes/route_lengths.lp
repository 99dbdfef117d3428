%*
format: 2
kind: library
summary: A part of `routes`, which holds each route to its length.
uses: [routes, route_steps, board, worths]
works_with: [digits, shape, empty_cells, double_cells, worths]
may_lie: true
*%

% "Its length is given, free, or read from a digit." Two digits in one cell are added.
% reason: the route's length of {Length}
:- shortest(Route,Length), #count { Cell : part_of(Route,Cell) } < Length, Length > 2.
:- longest(Route,Length), #count { Cell : part_of(Route,Cell) } > Length.
:- length_in(Route,Place), plain_worth(Place,Length),
    #count { Cell : part_of(Route,Cell) } != Length.

% reason: the route's length of 2
:- shortest(Route,2), first(Route,Cell), last(Route,Cell).
