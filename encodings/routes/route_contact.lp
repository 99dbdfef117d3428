%*
format: 2
kind: library
summary: A part of `routes`, which says where routes may touch and cross.
uses: [routes, route_steps]
works_with: [digits, shape, empty_cells, double_cells, worths]
*%

% "It does not touch itself": along an edge, or at a corner other than round a bend.
% reason: the ban on touching itself
:- touches_itself(Route,(corners;never)), route(Route,Name),
    edge(Cell,Next), part_of(Route,Cell), part_of(Route,Next), not link(Name,Cell,Next).
:- touches_itself(Route,never), route(Route,Name),
    corner(Cell,Other), part_of(Route,Cell), part_of(Route,Other), not link(Name,Cell,Other),
    not part_of(Route,Between) : beside(Cell,Between), beside(Other,Between).

% "Routes share no cell, and may have to keep their distance."
% reason: the distance between routes
:- part_of(Route,Cell), route(Route,Name), not touches_others(Route,overlap),
    on_route(Other,Cell), Other != Name.
too_near(Route,Cell,Next) :- touches_others(Route,(corners;never)), beside(Cell,Next).
too_near(Route,Cell,Next) :- touches_others(Route,never), corner(Cell,Next).
too_near(Route,Next,Cell) :- touches_others(Route,never), corner(Cell,Next).
:- too_near(Route,Cell,Next), part_of(Route,Cell), visited(Next), not part_of(Route,Next).

% "Diagonal steps do not cross."
% reason: the ban on crossings
:- diagonal(Route), not may_cross(Route), route(Route,Name), part_of(Route,(Row,Column)),
    link(Name,(Row,Column),(Row+1,Other)), Other != Column, link(_,(Row,Other),(Row+1,Column)).
