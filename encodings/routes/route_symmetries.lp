%*
format: 2
kind: library
summary: A part of `routes`, which searches only one of the ways in which a route can be listed.
uses: [routes, route_steps]
*%

% "The cell at which a loop is begun makes no second solution": it is the earliest in reading order.
:- closed(Route), not anchored(Route), first(Route,Cell), part_of(Route,Other), Other < Cell.

%* header, continued
works_with: [digits, shape, empty_cells, double_cells, worths]
may_lie: true
exports:
  reversed(Route): The route runs against the direction in which it was searched.
  turned(Name,Cell): The cell is on such a route.
helpers: [reversed/1]
*%
