%* speed_with: [digits, shape, open_numbers] *%

% All that is derived here follows from clues that cannot be waived, so it goes by the name houses.
sure_cell(Clue,Cell) :- known_sum(Clue,_), not relaxable(Clue), known_cell(Clue,Cell).

% Groups that overlap would leave more of an area than they take, so a cell goes to its first group.
first(Cell,First) :- sure_cell(_,Cell), First = #min { Clue : sure_cell(Clue,Cell) }.
group(Clue,Length) :-
    first(_,Clue), Length = #count { Cell : sure_cell(Clue,Cell) },
    first(Cell,Clue) : sure_cell(Clue,Cell).
has_groups :- group(_,_).

% An area is made of whole houses, so its sum is known: one house, or a band of rows or columns.
houses(one(House),1) :- has_groups, given_house(House,_).
houses(rows(From,To),To-From+1) :-
    has_groups, row(From), To = From+1..From+3, given_house(row(Row),_) : Row = From..To.
houses(columns(From,To),To-From+1) :-
    has_groups, column(From),
    To = From+1..From+3, given_house(column(Column),_) : Column = From..To.
area(one(House),Cell) :- has_groups, given_house(House,Cell).
area(rows(From,To),Cell) :- houses(rows(From,To),Count), given_house(row(From..To),Cell).
area(columns(From,To),Cell) :- houses(columns(From,To),Count), given_house(column(From..To),Cell).

given_house(row(Row),(Row,Column)) :- cell((Row,Column)), not own_houses.
given_house(column(Column),(Row,Column)) :- cell((Row,Column)), not own_houses.
given_house(region(Region),Cell) :- layout(Region,Cell), not own_houses.
given_house(House,Cell) :- whole_house(House,Cell).
house_total(Total) :- Total = #sum { Digit : digit(Digit) }.

% From an area are taken the groups that lie wholly in it, or those that lie mostly in it.
meets(Area,Group) :- group(Group,_), known_cell(Group,Cell), area(Area,Cell).
share(Area,Group,Inside,Length-Inside) :-
    meets(Area,Group), group(Group,Length),
    Inside = #count { Cell : known_cell(Group,Cell), area(Area,Cell) }.
taken(Area,wholly,Group,Inside) :- share(Area,Group,Inside,0).
sticks_out(Area) :- share(Area,_,Inside,Outside), Inside > Outside > 0.
taken(Area,mostly,Group,Inside-Outside) :-
    sticks_out(Area), share(Area,Group,Inside,Outside), Inside > Outside.

% That is worth while if few cells are left, or only cells of one house.
tried(Area,Way) :- taken(Area,Way,_,_).
case(Area,Way) :-
    tried(Area,Way), houses(Area,Houses), digit_count(Count),
    #sum { Fewer,Group : taken(Area,Way,Group,Fewer) } >= Houses*Count-5.
case(one(House),wholly) :- tried(one(House),wholly).

% The area less those groups: each cell counts once if in the area, and -1 for each group it is in.
part(Area,Way,Cell,area,1) :- case(Area,Way), area(Area,Cell).
part(Area,Way,Cell,Group,-1) :- case(Area,Way), taken(Area,Way,Group,_), known_cell(Group,Cell).
left(Area,Way,Cell,Weight) :-
    part(Area,Way,Cell,_,_), Weight = #sum { One,Source : part(Area,Way,Cell,Source,One) },
    Weight != 0.
rest(Area,Way,Houses*Total-Taken) :-
    case(Area,Way), houses(Area,Houses), house_total(Total),
    Taken = #sum { Sum,Group : taken(Area,Way,Group,_), known_sum(Group,Sum) }.

% What is left of one house has different digits. Anything else is an equation.
mixed(Area,Way) :- left(Area,Way,_,Weight), Weight != 1.
remnant(one(House),Way) :- left(one(House),Way,_,_), not mixed(one(House),Way).
unlike(houses,(Area,Way),Cell) :- remnant(Area,Way), left(Area,Way,Cell,_).
set_total(houses,(Area,Way),Sum) :- remnant(Area,Way), rest(Area,Way,Sum).
addend(houses,(Area,Way),Cell,Weight,Cell) :- left(Area,Way,Cell,Weight), not remnant(Area,Way).
adds_to(houses,(Area,Way),Sum) :- rest(Area,Way,Sum), not remnant(Area,Way).
