%*
format: 2
summary: A snake or loop may step from the first cell to the second, but not the other way.
clue: door
uses: [routes, hidden_sets]
fields:
  cells: {type: cells, inside: true, min: 2, max: 2, steps: king,
    about: "before the door, then behind it"}
  route: {type: name, optional: true, repeats: true, about: "the route's name; without it, all"}
*%

about_routes(Clue) :- door(Clue).
looks_at(Clue,Name) :- door_route(Clue,Name).

% "No step leads through a door the wrong way."
wrong_way(Clue,Name,Behind,Before) :-
    door_cells(Clue,1,Before), door_cells(Clue,2,Behind), concerns(Clue,Name).
broken(Clue) :- wrong_way(Clue,Name,Cell,Next), step(Name,Cell,Next).

%% check

#defined in_doubt/1.
invalid(Clue,either_way) :-
    in_doubt(Clue), wrong_way(Clue,Name,_,_), route(Route,Name), not directed(Route),
    #count { At : may_start(Route,At); At : may_finish(Route,At); At : sets_off(Route,At) } = 0.

%* header, continued
description: >
  It need not use the door. A route without a start or a direction may be taken either way, as
  long as one of the two obeys all doors.
aliases: [one-way doors, one-way arrows]
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
may_lie: true
invalid:
  either_way: "to be false, this needs a route with a direction; give it a start, or
    'directed: true'"
draw:
  shape: chevron
  at: cells
  color: purple
  legend: one-way door
  words: >
    A purple inequality sign is a one-way door, and says nothing of digits: a
    {hidden_sets.route_meant} may pass through it only the way that it points.
examples:
  - size: 4
    grid: 1234 3412 2143 4321
    rules: {hidden_loops: true, doors: [r1c1 r1c2, r4c1 r4c2]}
    solution_count: 166
*%
