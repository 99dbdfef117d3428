%* speed_with: [digits, shape, empty_cells, double_cells, worths, open_numbers] *%

% A route whose two directions are alike is searched one way only, and then may be turned round.
one_way(Route) :- directed(Route).
one_way(Route) :- oriented(Route).
one_way(Route) :- may_start(Route,_).
one_way(Route) :- may_finish(Route,_).
one_way(Route) :- sets_off(Route,_).
one_way(Route) :- route(Route,Name), barred(Name,Cell,Next), not barred(Name,Next,Cell).
two_way(Route) :- route(Route,_), not one_way(Route).
{ reversed(Route) } :- two_way(Route).
turned(Name,Cell) :- reversed(Route), route(Route,Name), part_of(Route,Cell).

% The search takes a snake from its earlier end in reading order, or from an end that is given.
anchor(Route,Cell) :- two_way(Route), has_end(Route,Cell), Cell <= Other : has_end(Route,Other).
anchored(Route) :- anchor(Route,_).
far_end(Route,Cell) :- anchor(Route,Other), has_end(Route,Cell), Cell != Other.
narrowed(Route,first) :- anchored(Route).
narrowed(Route,last) :- far_end(Route,_).
may_be_first(Route,Cell) :- anchor(Route,Cell).
may_be_last(Route,Cell) :- far_end(Route,Cell).
:- two_way(Route), not anchored(Route), first(Route,Cell), last(Route,Other), Other < Cell.

% It takes a loop from a cell that is certain, if there is one, and to the earlier neighbour.
anchor(Route,Cell) :-
    closed(Route), route(Route,Name), certain(Name,Cell), Cell <= Other : certain(Name,Other);
    Namesake = Route : route(Namesake,Name).
:- closed(Route), two_way(Route), route(Route,Name), first(Route,Cell),
    forward(Name,Cell,Next), forward(Name,Last,Cell), Last < Next.

% It takes interchangeable routes in the order of their first cells.
:- twin(Route,Later), first(Route,Cell), first(Later,Other), Other <= Cell.

% So each leaves enough starts to those before it, and to those after it.
before(Route,Later) :- twin(Route,Later).
before(Route,Last) :- before(Route,Later), twin(Later,Last).
taken(Route,Cell) :-
    may_start(Route,Cell), Twins = #count { Twin : before(Twin,Route) },
    #count { Other : may_start(Route,Other), Other < Cell } < Twins.
taken(Route,Cell) :-
    may_start(Route,Cell), Twins = #count { Twin : before(Route,Twin) },
    #count { Other : may_start(Route,Other), Other > Cell } < Twins.
