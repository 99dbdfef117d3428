%* speed_with: [digits, shape, empty_cells, double_cells, worths, open_numbers] *%

% Routes of one name that need as many cells as there are get them all.
needs(Route,Index) :- shortest(Route,Length), cell_count(Cells), Index = 1..Cells, Index <= Length.
filling(Name) :-
    route(_,Name), cell_count(Cells),
    #count { Route,Index : route(Route,Name), needs(Route,Index) } >= Cells.
:- filling(Name), cell(Cell), not on_route(Name,Cell).

% A short snake stays near its start.
at_most(Route,Length) :- snake(Route), longest(Route,Length), size(Size), Length < 2*Size.
at_most(Route,Digit) :-
    snake(Route), length_in(Route,_), highest_digit(Digit), not cells_may_be_double.
short(Route) :- at_most(Route,_).
narrowed(Route,range) :- short(Route), may_start(Route,_).
near(Route,1,Cell) :- short(Route), may_start(Route,_), may_be_first(Route,Cell).
near(Route,Index+1,Next) :-
    near(Route,Index,Cell), move(Route,Cell,Next), Index < Length : at_most(Route,Length).
in_range(Route,Cell) :- near(Route,_,Cell).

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
    not plain_worth(Place,Index).
