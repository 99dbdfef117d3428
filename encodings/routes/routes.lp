%*
format: 2
kind: library
summary: Hidden snakes and loops, and all that a rule can ask about them.
uses: [hidden_sets, route_steps, route_lengths, route_contact, route_symmetries]
*%

% The ground size grows with routes x cells, and by cells^2 for a route with no cell fixed.

name(Name) :- route(_,Name).

% "A route is a chain of different cells." route_steps.lp leads it through them.
{ on_route(Name,Cell) } :- route(Route,Name), in_range(Route,Cell), not avoided(Name,Cell).
linked(Name,Cell,Next) :- link(Name,Cell,Next).
linked(Name,Next,Cell) :- link(Name,Cell,Next).

% "It is in one piece": each cell is reached from the first cell of exactly one route.
part_of(Route,Cell) :- first(Route,Cell).
part_of(Route,Next) :-
    part_of(Route,Cell), route(Route,Name), forward(Name,Cell,Next),
    move(Route,Cell,Next), in_range(Route,Next).
% reason: the route being in one piece
:- on_route(Name,Cell), #count { Route : part_of(Route,Cell), route(Route,Name) } != 1.

% reason: each step joining two cells of the route
:- part_of(Route,Cell), route(Route,Name), not on_route(Name,Cell).
:- part_of(Route,Cell), route(Route,Name), linked(Name,Cell,Next), not part_of(Route,Next).
:- part_of(Route,Cell), route(Route,Name), forward(Name,Cell,Next), not move(Route,Cell,Next).
:- last(Route,Cell), not part_of(Route,Cell).

% What makes a solution.
route_cell(Name,Cell) :- on_route(Name,Cell).
route_link(Name,Cell,Next) :- link(Name,Cell,Next).
route_direction(Name,Cell,Next) :-
    directed(Route), route(Route,Name), first(Route,Cell), forward(Name,Cell,Next).
route_heading(Name,Cell,Next) :-
    route(Route,Name), first(Route,Cell), forward(Name,Cell,Next), not reversed(Route).
route_heading(Name,Next,Cell) :-
    route(Route,Name), first(Route,Cell), forward(Name,Cell,Next), reversed(Route).

% The rest is vocabulary for other rules.
visited(Cell) :- on_route(_,Cell).
travel(Name,Cell,Next) :- forward(Name,Cell,Next).
end_of(Name,Cell) :- opens(Name,Cell).
end_of(Name,Cell) :- shuts(Name,Cell).

step(Name,Cell,Next) :- forward(Name,Cell,Next), not turned(Name,Cell).
step(Name,Next,Cell) :- forward(Name,Cell,Next), turned(Name,Cell).
starts_at(Name,Cell) :- opens(Name,Cell), not turned(Name,Cell).
starts_at(Name,Cell) :- shuts(Name,Cell), turned(Name,Cell).
finishes_at(Name,Cell) :- shuts(Name,Cell), not turned(Name,Cell).
finishes_at(Name,Cell) :- opens(Name,Cell), turned(Name,Cell).

position(Name,1,Cell) :- starts_at(Name,Cell).
position(Name,Index+1,Next) :-
    position(Name,Index,Cell), step(Name,Cell,Next), cell_count(Cells), Index < Cells.

straight(Name,(Row,Column)) :-
    link(Name,(Up,Left),(Row,Column)), link(Name,(Row,Column),(2*Row-Up,2*Column-Left)).
bend(Name,Cell) :-
    on_route(Name,Cell), not straight(Name,Cell), not opens(Name,Cell), not shuts(Name,Cell).

% Walking right along a row, just below the centres, each step of a loop downwards is a border.
border(Route,(Row,Column)) :-
    closed(Route), route(Route,Name), part_of(Route,(Row,Column)),
    #count { Other : link(Name,(Row,Column),(Row+1,Other)) } = 1.
odd(Route,(Row,Column+1)) :-
    column(Column+1), even(Route,(Row,Column)), border(Route,(Row,Column)).
odd(Route,(Row,Column+1)) :-
    column(Column+1), odd(Route,(Row,Column)), not border(Route,(Row,Column)).
even(Route,(Row,1)) :- closed(Route), row(Row).
even(Route,(Row,Column+1)) :-
    column(Column+1), odd(Route,(Row,Column)), border(Route,(Row,Column)).
even(Route,(Row,Column+1)) :-
    column(Column+1), even(Route,(Row,Column)), not border(Route,(Row,Column)).
enclosed(Name,Cell) :- route(Route,Name), odd(Route,Cell), cell(Cell), not part_of(Route,Cell).

may_share(Route) :-
    touches_others(Route,overlap), route(Route,Name),
    touches_others(Partner,overlap), route(Partner,Other), Other != Name.

hidden_set(Name) :- name(Name).
in_set(Name,Cell) :- on_route(Name,Cell).
default_set(Name) :- name(Name).

names_one(Clue) :- looks_at(Clue,_).
concerns(Clue,Name) :- about_routes(Clue), looks_at(Clue,Name).
concerns(Clue,Name) :- about_routes(Clue), name(Name), not names_one(Clue).

%% check

invalid(Clue,no_route) :- about_routes(Clue), not names_one(Clue), #count { Name : name(Name) } = 0.
invalid(Clue,unknown(Name)) :- about_routes(Clue), looks_at(Clue,Name), not name(Name).
contact(anywhere;corners;never;overlap).
invalid(Route,contact(Where)) :- touches_itself(Route,Where), not contact(Where).
invalid(Route,contact(Where)) :- touches_others(Route,Where), not contact(Where).

%* header, continued
description: >
  A Route is any term, and stands for one snake or loop. Its Name is text, such as "snake". Routes
  that share a name never share a cell, so most predicates go by name. All that this file accepts
  must be facts. An undirected route may run either way: a solution needs only one of the two ways
  to obey the rules about step/3, and counts once if both do. Its parts are `route_steps`,
  `route_lengths`, `route_contact` and `route_symmetries`.
works_with: [digits, shape, empty_cells, double_cells, worths]
may_lie: true
accepts:
  route(Route,Name): There is such a route. It is a snake, unless it is closed.
  closed(Route): It is a loop.
  directed(Route): Its direction is part of the solution.
  may_start(Route,Cell): The snake starts in one of these cells. With none, anywhere.
  may_finish(Route,Cell): The snake finishes in one of these cells. With none, anywhere.
  has_end(Route,Cell): The snake starts or finishes here.
  sets_off(Route,Direction): The snake's first step, if it takes one, as (Down,Right).
  shortest(Route,Length): It has at least this many cells.
  longest(Route,Length): It has at most this many cells.
  length_in(Route,Cell): The digit in this cell is its number of cells.
  oriented(Route): The route is searched in both directions, so that travel/3 is step/3.
  diagonal(Route): It may step to a cell that touches at a corner.
  may_cross(Route): Its diagonal steps may cross others.
  touches_itself(Route,Where): Where it may; `corners` or `never`. Otherwise anywhere.
  touches_others(Route,Where): As touches_itself; `overlap` lets it share cells with other names.
  twin(Route,Later): The two are interchangeable. Saying so saves trying both orders.
  barred(Name,Cell,Next): No route of this name takes this step, in this direction.
  avoided(Name,Cell): No route of this name comes here.
  certain(Name,Cell): A hint for speed, that other rules put this cell on a route of this name.
  about_routes(Clue): The clue is about the route it names with looks_at/2, or else about all.
exports:
  on_route(Name,Cell): The cell is on a route of this name.
  visited(Cell): The cell is on any route.
  part_of(Route,Cell): The cell is on this very route.
  linked(Name,Cell,Next): Two successive cells of a route, in both orders.
  travel(Name,Cell,Next): The same as step/3 for an oriented route, and cheaper.
  end_of(Name,Cell): Either end of a snake.
  step(Name,Cell,Next): Two successive cells, in the direction of travel.
  starts_at(Name,Cell): The first cell of a snake.
  finishes_at(Name,Cell): The last cell of a snake.
  position(Name,Index,Cell): The cells of a snake, counted from 1 at its start.
  straight(Name,Cell): A route passes straight through the cell.
  bend(Name,Cell): A route turns in the cell. The end of a snake is neither straight nor a bend.
  enclosed(Name,Cell): The cell is inside a loop of this name, and not on that loop.
  may_share(Route): It says `overlap`, and so does a route of another name.
  concerns(Clue,Name): The names of the routes that a clue with about_routes/1 is about.
helpers: [on_route/2]
invalid:
  no_route: there is no route for this clue; add hidden_snakes or hidden_loops under rules
  unknown(Name): there is no route named {Name}; use the name of a hidden snake or loop
  contact(Where): a route touches anywhere, at corners or never, or may overlap; not {Where}
draw:
  - {phrase: it, when: {count: 1}, words: It}
  - {phrase: it, words: Each}
  - {phrase: never, when: {count: 1}, words: It never}
  - {phrase: never, words: None of them}
  - {phrase: named, when: {name: [snake, loop]}, words: ""}
  - {phrase: named, words: ", each a {name} path"}
  - {phrase: steps, when: diagonal, words: "cells that touch at an edge or a corner, none twice"}
  - {phrase: steps, words: "cells joined by their edges, none twice"}
  - {phrase: long, words: "{it} has {length} cells."}
  - {phrase: long, words: "{it} has {min_length} to {max_length} cells."}
  - {phrase: long, words: "{it} has at least {min_length} cells."}
  - {phrase: long, words: "{it} has at most {max_length} cells."}
  - {phrase: crosses, when: crossing, words: Diagonal steps may cross.}
  - {phrase: crosses, when: diagonal, words: Diagonal steps do not cross.}
  - phrase: self
    when: {touches_itself: never}
    words: "{never} touches itself, not even at a corner."
  - phrase: self
    when: {touches_itself: corners}
    words: "{it} may touch itself only at a corner."
  - {phrase: self, words: "{it} may touch itself."}
  - {phrase: other, words: "another {hidden_sets.mixed}"}
  - {phrase: other, when: {clues: several}, words: "another {hidden_sets.kind}"}
  - {phrase: other, unless: {count: 1}, words: "another {hidden_sets.kind}"}
  - phrase: others
    when: {touches_others: overlap}
    words: "{it} may share cells with {other} of a different name, if that may share cells too."
  - phrase: others
    when: {touches_others: never}
    words: "{never} shares a cell with {other} or touches one, not even at a corner."
  - phrase: others
    when: {touches_others: corners}
    words: "{never} shares a cell or an edge with {other}."
  - {phrase: others, words: "{never} shares a cell with {other}."}
*%
