%*
format: 1
kind: library
summary: Hidden snakes and loops, and all that a rule can ask about them.
description: >
  A Route is any term, and stands for one snake or loop. Its Name is text, such as "snake". Routes
  that share a name never share a cell, so most predicates go by name. All that this file accepts
  must be facts. An undirected route may run either way: a solution needs only one of the two ways
  to obey the rules about step/3, and counts once if both do.
uses: [hidden_sets]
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
helpers: [on_route/2, forward/3, first/2, last/2, reversed/1]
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
  - {phrase: named, words: ", named “{name}”"}
  - {phrase: steps, when: diagonal, words: "different cells, each touching the next at an edge or
      a corner"}
  - {phrase: steps, words: "different cells, each sharing an edge with the next"}
  - {phrase: long, words: "{it} has {length} cells."}
  - {phrase: long, words: "{it} has {min_length} to {max_length} cells."}
  - {phrase: long, words: "{it} has at least {min_length} cells."}
  - {phrase: long, words: "{it} has at most {max_length} cells."}
  - {phrase: crosses, when: crossing, words: Its diagonal steps may cross.}
  - {phrase: crosses, when: diagonal, words: Its diagonal steps cross no other step.}
  - phrase: self
    when: {touches_itself: never}
    words: "{never} touches itself, not even at a corner, except round a bend."
  - phrase: self
    when: {touches_itself: corners}
    words: "{it} may touch itself at a corner, but not along an edge."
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

% The ground size grows with routes x cells, and by cells^2 for a route with no cell fixed.

name(Name) :- route(_,Name).
open(Route) :- route(Route,_), not closed(Route).

% Where a route may go, as far as is known before solving.
may_step(Route,Cell,Next) :- route(Route,_), beside(Cell,Next).
may_step(Route,Cell,Next) :- diagonal(Route), corner(Cell,Next).
may_step(Route,Next,Cell) :- diagonal(Route), corner(Cell,Next).
move(Route,Cell,Next) :-
    may_step(Route,Cell,Next), route(Route,Name), not pointless(Route,Cell,Next),
    not barred(Name,Cell,Next), not avoided(Name,Cell), not avoided(Name,Next).

% "A route is a chain of different cells." It has a first cell, and a snake has a last one too.
{ on_route(Name,Cell) } :- route(Route,Name), in_range(Route,Cell), not avoided(Name,Cell).
{ forward(Name,Cell,Next) } :-
    route(Route,Name), move(Route,Cell,Next), in_range(Route,Cell), in_range(Route,Next).
{ first(Route,Cell) : may_be_first(Route,Cell) } = 1 :- route(Route,_).
{ last(Route,Cell) : may_be_last(Route,Cell) } = 1 :- open(Route).

link(Name,Cell,Next) :- forward(Name,Cell,Next), Cell < Next.
link(Name,Next,Cell) :- forward(Name,Cell,Next), Cell > Next.
linked(Name,Cell,Next) :- link(Name,Cell,Next).
linked(Name,Next,Cell) :- link(Name,Cell,Next).
:- forward(Name,Cell,Next), forward(Name,Next,Cell).
:- linked(Name,Cell,_), not on_route(Name,Cell).

% One step leads into each of its cells and one leads out, except at a snake's ends.
opens(Name,Cell) :- first(Route,Cell), open(Route), route(Route,Name).
shuts(Name,Cell) :- last(Route,Cell), route(Route,Name).
:- on_route(Name,Cell), #count { Last : forward(Name,Last,Cell); end : opens(Name,Cell) } != 1.
:- on_route(Name,Cell), #count { Next : forward(Name,Cell,Next); end : shuts(Name,Cell) } != 1.

% "It is in one piece": each cell is reached from the first cell of exactly one route.
part_of(Route,Cell) :- first(Route,Cell).
part_of(Route,Next) :-
    part_of(Route,Cell), route(Route,Name), forward(Name,Cell,Next),
    move(Route,Cell,Next), in_range(Route,Next).
:- on_route(Name,Cell), #count { Route : part_of(Route,Cell), route(Route,Name) } != 1.
:- part_of(Route,Cell), route(Route,Name), not on_route(Name,Cell).
:- part_of(Route,Cell), route(Route,Name), linked(Name,Cell,Next), not part_of(Route,Next).
:- part_of(Route,Cell), route(Route,Name), forward(Name,Cell,Next), not move(Route,Cell,Next).
:- last(Route,Cell), not part_of(Route,Cell).

% "A snake's ends are given, within a set of cells, or free."
has_start(Route) :- may_start(Route,_).
has_finish(Route) :- may_finish(Route,_).
may_be_first(Route,Cell) :- may_start(Route,Cell), not taken(Route,Cell).
may_be_first(Route,Cell) :- route(Route,_), cell(Cell), not has_start(Route), not anchored(Route).
may_be_first(Route,Cell) :- anchor(Route,Cell).
may_be_last(Route,Cell) :- may_finish(Route,Cell).
may_be_last(Route,Cell) :- in_range(Route,Cell), not has_finish(Route), not has_far_end(Route).
may_be_last(Route,Cell) :- far_end(Route,Cell).
:- has_end(Route,Cell), not first(Route,Cell), not last(Route,Cell).
:- sets_off(Route,(Down,Right)), first(Route,(Row,Column)), not last(Route,(Row,Column)),
    route(Route,Name), not forward(Name,(Row,Column),(Row+Down,Column+Right)).

% "Its length is given, free, or read from a digit."
:- shortest(Route,Length), #count { Cell : part_of(Route,Cell) } < Length, Length > 2.
:- shortest(Route,2), first(Route,Cell), last(Route,Cell).
:- longest(Route,Length), #count { Cell : part_of(Route,Cell) } > Length.
:- length_in(Route,Place), value(Place,Length), #count { Cell : part_of(Route,Cell) } != Length.

% "It does not touch itself": along an edge, or at a corner other than round a bend.
:- touches_itself(Route,(corners;never)), route(Route,Name),
    edge(Cell,Next), part_of(Route,Cell), part_of(Route,Next), not link(Name,Cell,Next).
:- touches_itself(Route,never), route(Route,Name),
    corner(Cell,Other), part_of(Route,Cell), part_of(Route,Other), not link(Name,Cell,Other),
    not part_of(Route,Between) : beside(Cell,Between), beside(Other,Between).

% "Routes share no cell, and may have to keep their distance."
visited(Cell) :- on_route(_,Cell).
:- part_of(Route,Cell), route(Route,Name), not touches_others(Route,overlap),
    on_route(Other,Cell), Other != Name.
may_share(Route) :-
    touches_others(Route,overlap), route(Route,Name),
    touches_others(Partner,overlap), route(Partner,Other), Other != Name.
too_near(Route,Cell,Next) :- touches_others(Route,(corners;never)), beside(Cell,Next).
too_near(Route,Cell,Next) :- touches_others(Route,never), corner(Cell,Next).
too_near(Route,Next,Cell) :- touches_others(Route,never), corner(Cell,Next).
:- too_near(Route,Cell,Next), part_of(Route,Cell), visited(Next), not part_of(Route,Next).

% "Diagonal steps do not cross."
across((Row,Column),(Row+1,Other),(Row,Other),(Row+1,Column)) :-
    corner((Row,Column),(Row+1,Other)).
:- diagonal(Route), not may_cross(Route), route(Route,Name), part_of(Route,Cell),
    link(Name,Cell,Next), across(Cell,Next,Third,Fourth), link(_,Third,Fourth).

% A route whose two directions are alike is searched one way only, and then may be turned round.
one_way(Route) :- directed(Route).
one_way(Route) :- oriented(Route).
one_way(Route) :- has_start(Route).
one_way(Route) :- has_finish(Route).
one_way(Route) :- sets_off(Route,_).
one_way(Route) :- route(Route,Name), barred(Name,Cell,Next), not barred(Name,Next,Cell).
two_way(Route) :- route(Route,_), not one_way(Route).
{ reversed(Route) } :- two_way(Route).
turned(Name,Cell) :- reversed(Route), route(Route,Name), part_of(Route,Cell).
step(Name,Cell,Next) :- forward(Name,Cell,Next), not turned(Name,Cell).
step(Name,Next,Cell) :- forward(Name,Cell,Next), turned(Name,Cell).
starts_at(Name,Cell) :- opens(Name,Cell), not turned(Name,Cell).
starts_at(Name,Cell) :- shuts(Name,Cell), turned(Name,Cell).
finishes_at(Name,Cell) :- shuts(Name,Cell), not turned(Name,Cell).
finishes_at(Name,Cell) :- opens(Name,Cell), turned(Name,Cell).

% The search takes a snake from its earlier end in reading order, or from an end that is given.
anchor(Route,Cell) :- two_way(Route), has_end(Route,Cell), Cell <= Other : has_end(Route,Other).
far_end(Route,Cell) :- anchor(Route,Other), has_end(Route,Cell), Cell != Other.
anchored(Route) :- anchor(Route,_).
has_far_end(Route) :- far_end(Route,_).
:- two_way(Route), not anchored(Route), first(Route,Cell), last(Route,Other), Other < Cell.

% It takes a loop from its earliest cell, or from one that is certain, to the earlier neighbour.
anchor(Route,Cell) :-
    closed(Route), route(Route,Name), certain(Name,Cell), Cell <= Other : certain(Name,Other);
    Namesake = Route : route(Namesake,Name).
:- closed(Route), not anchored(Route), first(Route,Cell), part_of(Route,Other), Other < Cell.
:- closed(Route), two_way(Route), route(Route,Name), first(Route,Cell),
    forward(Name,Cell,Next), forward(Name,Last,Cell), Last < Next.

% It takes interchangeable routes in the order of their first cells.
:- twin(Route,Later), first(Route,Cell), first(Later,Other), Other <= Cell.

% What makes a solution.
route_cell(Name,Cell) :- on_route(Name,Cell).
route_link(Name,Cell,Next) :- link(Name,Cell,Next).
route_direction(Name,Cell,Next) :-
    directed(Route), route(Route,Name), first(Route,Cell), forward(Name,Cell,Next).
route_heading(Name,Cell,Next) :-
    route(Route,Name), first(Route,Cell), forward(Name,Cell,Next), not reversed(Route).
route_heading(Name,Next,Cell) :-
    route(Route,Name), first(Route,Cell), forward(Name,Cell,Next), reversed(Route).

% Vocabulary for other rules.
travel(Name,Cell,Next) :- forward(Name,Cell,Next).
end_of(Name,Cell) :- opens(Name,Cell).
end_of(Name,Cell) :- shuts(Name,Cell).

position(Name,1,Cell) :- starts_at(Name,Cell).
position(Name,Index+1,Next) :-
    position(Name,Index,Cell), step(Name,Cell,Next), size(Size), Index < Size*Size.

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
enclosed(Name,Cell) :- route(Route,Name), odd(Route,Cell), not part_of(Route,Cell).

hidden_set(Name) :- name(Name).
in_set(Name,Cell) :- on_route(Name,Cell).
default_set(Name) :- name(Name).

names_one(Clue) :- looks_at(Clue,_).
concerns(Clue,Name) :- about_routes(Clue), looks_at(Clue,Name).
concerns(Clue,Name) :- about_routes(Clue), name(Name), not names_one(Clue).
invalid(Clue,no_route) :- about_routes(Clue), not names_one(Clue), #count { Name : name(Name) } = 0.
invalid(Clue,unknown(Name)) :- about_routes(Clue), looks_at(Clue,Name), not name(Name).
contact(anywhere;corners;never;overlap).
invalid(Route,contact(Where)) :- touches_itself(Route,Where), not contact(Where).
invalid(Route,contact(Where)) :- touches_others(Route,Where), not contact(Where).

% For speed only.

% Twins start in order, so each leaves enough starts to those before it, and to those after it.
before(Route,Later) :- twin(Route,Later).
before(Route,Last) :- before(Route,Later), twin(Later,Last).
taken(Route,Cell) :-
    may_start(Route,Cell), Twins = #count { Twin : before(Twin,Route) },
    #count { Other : may_start(Route,Other), Other < Cell } < Twins.
taken(Route,Cell) :-
    may_start(Route,Cell), Twins = #count { Twin : before(Route,Twin) },
    #count { Other : may_start(Route,Other), Other > Cell } < Twins.

% Routes of one name that need as many cells as there are get them all.
needs(Route,Index) :- shortest(Route,Length), size(Size), Index = 1..Size**2, Index <= Length.
filling(Name) :-
    name(Name), size(Size),
    #count { Route,Index : route(Route,Name), needs(Route,Index) } >= Size**2.
:- filling(Name), cell(Cell), not on_route(Name,Cell).

% A cell with a step in and a step out has two links, whichever way they run.
:- on_route(Name,Cell),
    #count { Next : linked(Name,Cell,Next); start : opens(Name,Cell); end : shuts(Name,Cell) } != 2.

% No step leads into a cell where a snake of that name must start, and only its first step out.
choosing(Route) :- open(Route), #count { Cell : may_be_first(Route,Cell) } > 1.
pinned(Route,Cell) :- open(Route), may_be_first(Route,Cell), not choosing(Route).
pointless(Route,Cell,Next) :-
    pinned(Owner,Next), route(Owner,Name), route(Route,Name), may_step(Route,Cell,Next).
pointless(Route,(Row,Column),Next) :-
    pinned(Route,(Row,Column)), sets_off(Route,(Down,Right)),
    may_step(Route,(Row,Column),Next), Next != (Row+Down,Column+Right).

% A short snake stays near its start.
at_most(Route,Length) :- open(Route), longest(Route,Length), size(Size), Length < 2*Size.
at_most(Route,Size) :- open(Route), length_in(Route,_), size(Size).
short(Route) :- at_most(Route,_).
tethered(Route) :- short(Route), has_start(Route).
near(Route,1,Cell) :- tethered(Route), may_be_first(Route,Cell).
near(Route,Index+1,Next) :-
    near(Route,Index,Cell), move(Route,Cell,Next), Index < Length : at_most(Route,Length).
in_range(Route,Cell) :- near(Route,_,Cell).
in_range(Route,Cell) :- route(Route,_), cell(Cell), not tethered(Route).

% Where all routes of a name are short snakes, numbering their cells tells their lengths early.
numbered(Name,1..Length) :-
    route(Route,Name), at_most(Route,Length), short(Other) : route(Other,Name).
index(Name,1,Cell) :- opens(Name,Cell), numbered(Name,1).
index(Name,Index+1,Next) :- index(Name,Index,Cell), forward(Name,Cell,Next), numbered(Name,Index+1).
:- numbered(Name,1), on_route(Name,Cell), #count { Index : index(Name,Index,Cell) } != 1.
:- index(Name,Index,Next), forward(Name,Cell,Next), not index(Name,Index-1,Cell).
:- index(Name,Index,Cell), forward(Name,Cell,Next), not index(Name,Index+1,Next).
:- index(Name,Index,Cell), shuts(Name,Cell), needs(Route,Index+1) : route(Route,Name).
:- length_in(Route,Place), route(Route,Name), last(Route,Cell), index(Name,Index,Cell),
    not value(Place,Index).
