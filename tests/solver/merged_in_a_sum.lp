% A 6x6 hungry snakes puzzle with one solution, as a whole program. With its equivalence
% preprocessing, clingo 5.8.3 finds none.
size(6). row(1). row(2). row(3). row(4). row(5). row(6). column(1). column(2). column(3). column(4).
column(5). column(6). digit(1). digit(2). digit(3). digit(4). digit(5). digit(6). box(1,(1,1)).
box(1,(1,2)). box(1,(1,3)). box(2,(1,4)). box(2,(1,5)). box(2,(1,6)). box(1,(2,1)). box(1,(2,2)).
box(1,(2,3)). box(2,(2,4)). box(2,(2,5)). box(2,(2,6)). box(3,(3,1)). box(3,(3,2)). box(3,(3,3)).
box(4,(3,4)). box(4,(3,5)). box(4,(3,6)). box(3,(4,1)). box(3,(4,2)). box(3,(4,3)). box(4,(4,4)).
box(4,(4,5)). box(4,(4,6)). box(5,(5,1)). box(5,(5,2)). box(5,(5,3)). box(6,(5,4)). box(6,(5,5)).
box(6,(5,6)). box(5,(6,1)). box(5,(6,2)). box(5,(6,3)). box(6,(6,4)). box(6,(6,5)). box(6,(6,6)).
layout(1,(1,1)). layout(1,(1,2)). layout(1,(1,3)). layout(2,(1,4)). layout(2,(1,5)).
layout(2,(1,6)). layout(1,(2,1)). layout(1,(2,2)). layout(1,(2,3)). layout(2,(2,4)).
layout(2,(2,5)). layout(2,(2,6)). layout(3,(3,1)). layout(3,(3,2)). layout(3,(3,3)).
layout(4,(3,4)). layout(4,(3,5)). layout(4,(3,6)). layout(3,(4,1)). layout(3,(4,2)).
layout(3,(4,3)). layout(4,(4,4)). layout(4,(4,5)). layout(4,(4,6)). layout(5,(5,1)).
layout(5,(5,2)). layout(5,(5,3)). layout(6,(5,4)). layout(6,(5,5)). layout(6,(5,6)).
layout(5,(6,1)). layout(5,(6,2)). layout(5,(6,3)). layout(6,(6,4)). layout(6,(6,5)).
layout(6,(6,6)). given(given(1),(1,3),3). given(given(2),(1,5),5). given(given(3),(1,6),6).
given(given(4),(3,6),4). given(given(5),(4,1),5). given(given(6),(4,2),6). given(given(7),(5,1),3).
given(given(8),(5,3),2). given(given(9),(5,6),5). given(given(10),(6,2),4). stone(stones(1)).
stone_cell(stones(1),(1,2)). stone(stones(2)). stone_cell(stones(2),(5,1)).
hungry_snake(hungry_snakes(1)). hungry_snake_name(hungry_snakes(1),"red").
hungry_snake_body(hungry_snakes(1),1,(5,3)). hungry_snake_body(hungry_snakes(1),2,(5,4)).
hungry_snake_body(hungry_snakes(1),3,(5,5)). hungry_snake_hideout(hungry_snakes(1),(7,1)).
hungry_snake_size(hungry_snakes(1),31). hungry_snake(hungry_snakes(2)).
hungry_snake_name(hungry_snakes(2),"blue"). hungry_snake_body(hungry_snakes(2),1,(2,4)).
hungry_snake_body(hungry_snakes(2),2,(2,5)). hungry_snake_body(hungry_snakes(2),3,(3,5)).
hungry_snake_hideout(hungry_snakes(2),(4,0)). hungry_snake_size(hungry_snakes(2),29).
#show.
#show value/2.
#show mark/2.
#show snake_start/2.
#show snake_step/3.
#show route_cell/2.
#show route_link/3.
#show route_direction/3.
empty_cell(Cell) :- cells_may_be_empty, cell(Cell), not value(Cell,Digit) : digit(Digit).
double_cell(Cell) :- cells_may_be_double, cell(Cell), #count { Digit : value(Cell,Digit) } >= 2.
house(House,Cell) :- whole_house(House,Cell).
no_repeats(House,Cell) :- partial_house(House,Cell).
:- no_repeats(Group,_), not excused(Group), not full(Group), digit(Digit),
    #count { Cell : no_repeats(Group,Cell), value(Cell,Digit) } > 1.
full(Group) :-
    no_repeats(Group,_), not cells_may_be_empty,
    #sum { 1,Cell : no_repeats(Group,Cell); -1,Digit : digit(Digit) } >= 0.
house(Group,Cell) :- full(Group), no_repeats(Group,Cell).
spare(House,Spare) :-
    whole_house(House,_), not excused(House),
    Spare = #sum { 1,Digit : digit(Digit); -1,Cell : whole_house(House,Cell) }.
:- cells_may_be_double, spare(House,Spare),
    #count { Cell : whole_house(House,Cell), double_cell(Cell) } != Spare.
:- cells_may_be_empty, spare(House,Spare),
    #count { Cell : whole_house(House,Cell), empty_cell(Cell) } != -Spare.
cell((Row,Column)) :- row(Row), column(Column), not hole((Row,Column)).
edge((Row,Column),(Row,Column+1)) :- cell((Row,Column)), cell((Row,Column+1)).
edge((Row,Column),(Row+1,Column)) :- cell((Row,Column)), cell((Row+1,Column)).
beside(Cell,Next) :- edge(Cell,Next).
beside(Next,Cell) :- edge(Cell,Next).
{ value(Cell,Digit) : candidate(Cell,Digit) } = 1 :-
    cell(Cell), not cells_may_be_empty, not cells_may_be_double.
{ value(Cell,Digit) : candidate(Cell,Digit) } 1 :- cell(Cell), cells_may_be_empty.
1 { value(Cell,Digit) : candidate(Cell,Digit) } 2 :- cell(Cell), cells_may_be_double.
{ value(Cell,Digit) : candidate(Cell,Digit) } = 1 :- outer_cell(Cell).
candidate(Cell,Digit) :-
    cell(Cell), digit(Digit), not foreign_digit(Cell,Digit), not ruled_out(Cell,Digit).
candidate(Cell,Digit) :- outer_cell(Cell), digit(Digit), not ruled_out(Cell,Digit).
at_least(Cell,Digit) :- value(Cell,Digit).
at_least(Cell,Digit-1) :- at_least(Cell,Digit), digit(Digit-1).
at_least(Cell,Number-1) :- at_least(Cell,Number), gap(Number-1).
gap(Number) :- own_houses, digit(Low), digit(High), Number = Low+1..High-1, not digit(Number).
house(row(Row),(Row,Column)) :- cell((Row,Column)), not own_houses.
house(column(Column),(Row,Column)) :- cell((Row,Column)), not own_houses.
:- house(House,_), not excused(House), digit(Digit),
    #count { Cell : house(House,Cell), value(Cell,Digit) } != 1.
:- broken(Clue), not waived(Clue), not covered(Clue), not doubted(Clue).
broken(Clue) :- given(Clue,Cell,Digit), not value(Cell,Digit).
broken(Clue) :- rules_out(Clue,Cell,Digit), value(Cell,Digit).
fixed(Cell,Digit) :- settled(Cell,Digit).
fixed(Cell,Digit) :- given(Clue,Cell,Digit), not relaxable(Clue).
ruled_out(Cell,Other) :- fixed(Cell,Digit), digit(Other), Other != Digit, not cells_may_be_double.
ruled_out(Peer,Digit) :-
    fixed(Cell,Digit), house(House,Cell), house(House,Peer), Peer != Cell, not excused(House).
ruled_out(Peer,Digit) :-
    fixed(Cell,Digit), no_repeats(Group,Cell), no_repeats(Group,Peer), Peer != Cell,
    not excused(Group).
ruled_out(Cell,Digit) :- rules_out(Clue,Cell,Digit), not relaxable(Clue).
{ waived(Clue) } :- relaxable(Clue).
covered(Term) :- broken(Term), not relaxable(Term), scapegoat(Clue), waived(Clue).
ruled_out(Cell,Other) :- settled(Cell,_), digit(Other), not settled(Cell,Other).
:- settled(Cell,Digit), Digit != none, not value(Cell,Digit).
region(Region,Cell) :- layout(Region,Cell).
house(region(Region),Cell) :- region(Region,Cell), not partial_house(region(Region),Cell).
stone_at(Cell) :- stone_cell(_,Cell).
{ offered(Cell) : cell(Cell), not stone_at(Cell) } = Number :- proposing(Number).
blocked(Cell) :- stone_at(Cell).
blocked(Cell) :- hungry_snake_body(_,_,Cell).
food(Cell) :- cell(Cell), not blocked(Cell).
start(Snake,Cell) :-
    hungry_snake_body(Snake,Last,Cell), Last = #max { Index : hungry_snake_body(Snake,Index,_) }.
door(Snake,(Row,Column)) :-
    hungry_snake_hideout(Snake,(OuterRow,OuterColumn)), cell((Row,Column)),
    |Row-OuterRow| + |Column-OuterColumn| = 1.
supply(Digit,Supply) :-
    digit(Digit),
    Supply = #count {
    Row,Smaller : food((Row,Column)), candidate((Row,Column),Smaller), Smaller < Digit
    }.
meals(0..Cells) :- Cells = #count { Cell : food(Cell) }.
reaching(Meals,Digit,Meals-Supply) :- meals(Meals), supply(Digit,Supply), Supply < Meals.
least_gain(Meals,Gain) :- meals(Meals), Gain = #sum { Count,Digit : reaching(Meals,Digit,Count) }.
may_be_below(Cell,Digit) :-
    hungry_snake_body(_,_,Cell), candidate(Cell,Smaller), digit(Digit), Smaller < Digit.
least_start(Snake,Size) :-
    hungry_snake(Snake),
    Size = #count {
    Cell,Digit : hungry_snake_body(Snake,_,Cell), digit(Digit), not may_be_below(Cell,Digit)
    }.
horizon(Snake,Steps) :-
    hungry_snake_size(Snake,Size), size(Side), Size <= Side*Side*(Side+1)/2,
    least_start(Snake,Start),
    Steps = #max { 0; Meals : least_gain(Meals,Gain), Start+Gain <= Size }.
foreign_door(Snake,Cell) :-
    hungry_snake(Snake), door(Other,Cell), Other != Snake, not relaxable(Other).
way(Snake,From,To) :-
    hungry_snake(Snake), beside(From,To), food(To),
    not door(Snake,From), not foreign_door(Snake,To).
from_start(Snake,Cell,0) :- start(Snake,Cell).
from_start(Snake,To,Step+1) :-
    from_start(Snake,From,Step), way(Snake,From,To), horizon(Snake,Steps), Step < Steps.
on_route(Snake,Cell,Step) :- from_start(Snake,Cell,Step), door(Snake,Cell).
on_route(Snake,From,Step-1) :-
    on_route(Snake,To,Step), way(Snake,From,To), from_start(Snake,From,Step-1).
latest(Snake,Cell,Last) :- on_route(Snake,Cell,_), Last = #max { Step : on_route(Snake,Cell,Step) }.
in_range(Snake,Cell,Last) :- latest(Snake,Cell,Last).
in_range(Snake,Cell,Meals) :-
    hungry_snake(Snake), relaxable(Snake), not sketched(Snake), usable(Snake,Cell),
    Meals = #count { Food : food(Food) }.
usable(Snake,Cell) :- hungry_snake(Snake), food(Cell).
usable(Snake,Cell) :- start(Snake,Cell).
sketched(Snake) :- hungry_snake_name(Snake,Name), hungry_snakes'planned(stop(Name,_,_)).
in_range(Snake,Cell,Step) :- hungry_snake_name(Snake,Name), hungry_snakes'planned(stop(Name,Step,Cell)).
may_move(Snake,From,To) :- way(Snake,From,To), in_range(Snake,From,_), in_range(Snake,To,_).
deadline(Cell,Last) :- in_range(_,Cell,_), Last = #max { Step : in_range(_,Cell,Step) }.
link(From,To) :- may_move(_,From,To).
{ move(From,To) } :- link(From,To).
eaten(Cell) :- move(_,Cell).
:- link(From,_), #count { To : move(From,To) } > 1.
visits(Snake,Cell) :- start(Snake,Cell).
visits(Snake,To) :- visits(Snake,From), move(From,To), may_move(Snake,From,To).
:- eaten(Cell), not visits(Snake,Cell) : may_move(Snake,_,Cell).
:- link(_,To), #count { From : move(From,To) } > 1.
hides(Snake) :- door(Snake,Cell), visits(Snake,Cell).
broken(Snake) :- hungry_snake(Snake), not hides(Snake).
reached_by(Cell,0) :- start(_,Cell).
reached_by(To,Step+1) :- reached_by(From,Step), move(From,To), deadline(To,Last), Step < Last.
reached_by(Cell,Step+1) :- reached_by(Cell,Step), deadline(Cell,Last), Step < Last.
:- eaten(Cell), deadline(Cell,Last), not reached_by(Cell,Last).
played_out :- hungry_snake(Snake), relaxable(Snake), settled(Cell,_) : cell(Cell).
left(Cell) :- move(Cell,_).
stalled(Head) :- played_out, visits(Snake,Head), not door(Snake,Head), not left(Head).
{ contests(Head,Cell) : link(Head,Cell) } 1 :- stalled(Head).
arrives(Cell,Step) :- played_out, reached_by(Cell,Step), not reached_by(Cell,Step-1).
:- contests(Head,Cell), arrives(Head,Step), not arrives(Cell,Step+1).
broken(Snake) :- contests(_,Cell), visits(Snake,Cell).
broken(Snake) :- visits(Snake,Cell), not door(Snake,Cell), not left(Cell).
on_time(Snake,Cell) :- relaxable(Snake), latest(Snake,Cell,Step), reached_by(Cell,Step).
broken(Snake) :- relaxable(Snake), visits(Snake,Cell), not on_time(Snake,Cell).
:- link(_,Cell), #count { Snake : visits(Snake,Cell) } > 1.
:- move(From,To), move(To,From), From < To.
start_unit(Head,Cell,Digit) :-
    start(Snake,Head), hungry_snake_body(Snake,_,Cell), at_least(Cell,Digit).
part(Snake,Cell) :- hungry_snake_body(Snake,_,Cell).
part(Snake,Cell) :- visits(Snake,Cell).
broken(Snake) :-
    hungry_snake_size(Snake,Size),
    #count { Cell,Digit : part(Snake,Cell), at_least(Cell,Digit) } != Size.
limit(1..3*Side) :- size(Side).
under(Head,Limit) :-
    start(_,Head), limit(Limit), #count { Cell,Digit : start_unit(Head,Cell,Digit) } < Limit.
under_before(To,Limit) :- move(From,To), under(From,Limit).
under(Cell,Limit+Digit) :-
    under_before(Cell,Limit), candidate(Cell,Digit), not at_least(Cell,Digit+1), limit(Limit+Digit).
too_small(Head,Digit) :- digit(Digit), under(Head,3*Digit).
weight(1).
weight(2*Weight) :- weight(Weight), size(Side), 2*Weight <= Side*Side*(Side+1)/2.
{ bit(Head,Weight) } :- start(_,Head), weight(Weight).
{ bit(Cell,Weight) } :- eaten(Cell), weight(Weight).
bit_before(To,Weight) :- move(From,To), bit(From,Weight).
:- start(_,Head),
    #sum { Weight : bit(Head,Weight); -1,Cell,Digit : start_unit(Head,Cell,Digit) } != 0.
:- eaten(Cell),
    #sum {
    Weight : bit(Cell,Weight); -Weight : bit_before(Cell,Weight);
    -1,Digit : at_least(Cell,Digit)
    } != 0.
outweighs(Head,Cell) :-
    link(Head,_), beside(Head,Cell), link(_,Cell),
    #sum { Weight : bit(Head,Weight); -Weight : bit_before(Cell,Weight) } > 0.
:- contests(Head,Cell), bit(Head,Weight), not bit_before(Cell,Weight).
:- contests(Head,Cell), bit_before(Cell,Weight), not bit(Head,Weight).
chooses(Head,Cell) :- move(Head,Cell).
chooses(Head,Cell) :- contests(Head,Cell).
meal_at_least(Head,Digit) :- chooses(Head,Cell), at_least(Cell,Digit).
:- meal_at_least(Head,Digit), too_small(Head,Digit).
behind(Head,Neck) :- move(Neck,Head).
behind(Head,Neck) :-
    start(Snake,Head), hungry_snake_body(Snake,Index,Head), hungry_snake_body(Snake,Index-1,Neck).
ahead((Row,Column),(2*Row-NeckRow,2*Column-NeckColumn)) :-
    behind((Row,Column),(NeckRow,NeckColumn)).
goes_straight(Head) :- ahead(Head,Cell), chooses(Head,Cell).
hungry(Head) :- move(Head,_).
hungry(Head) :- stalled(Head).
aside(Head,Cell) :-
    hungry(Head), beside(Head,Cell), food(Cell), not chooses(Head,Cell), not move(Cell,Head).
prefers(Head,Cell) :-
    aside(Head,Cell), value(Cell,Digit), not too_small(Head,Digit), not meal_at_least(Head,Digit).
prefers(Head,Cell) :-
    aside(Head,Cell), value(Cell,Digit), not too_small(Head,Digit), not meal_at_least(Head,Digit+1),
    goes_straight(Head).
:- prefers(_,Cell), not eaten(Cell).
:- prefers(Head,Cell), reached_by(Head,Step), deadline(Cell,Last), Step+1 < Last,
    not reached_by(Cell,Step+1).
:- prefers(Head,Cell), not outweighs(Head,Cell), reached_by(Head,Step), deadline(Cell,Last),
    Step < Last, not reached_by(Cell,Step).
colour(1,"red"; 2,"blue"; 3,"green"; 4,"yellow"; 5,"purple"; 6,"orange"; 7,"cyan"; 8,"pink").
free_colour(Number,Name) :-
    hungry_snakes'proposing(_), colour(Number,Name), #false : hungry_snake_name(_,Name).
sketch(Rank,Name) :-
    hungry_snakes'proposing(Snakes), free_colour(Number,Name), Rank = 1..Snakes,
    #count { Earlier : free_colour(Earlier,_), Earlier <= Number } = Rank.
:- hungry_snakes'proposing(Snakes), #count { Name : free_colour(_,Name) } < Snakes.
share(Side; Side*Side/(3*(Snakes+Others)+3)) :-
    hungry_snakes'proposing(Snakes), size(Side), Others = #count { Snake : hungry_snake(Snake) }.
ration(Meals) :- hungry_snakes'proposing(_), Meals = #min { Share : share(Share) }.
step(-2..2*Meals+1) :- ration(Meals).
{ lies(Number,Step,Cell) : food(Cell) } 1 :- hungry_snakes'proposing(_), sketch(Number,_), step(Step).
lasts(Number,Step) :- lies(Number,Step,_).
:- hungry_snakes'proposing(_), sketch(Number,_), ration(Meals), not lasts(Number,Meals+1).
:- hungry_snakes'proposing(_), lies(Number,Step,Cell), step(Step-1),
    not lies(Number,Step-1,Before) : beside(Cell,Before).
:- hungry_snakes'proposing(_), lies(Number,Step,Cell), lasts(Number,Step+1),
    not lies(Number,Step+1,Next) : beside(Cell,Next).
:- hungry_snakes'proposing(_), food(Cell), #count { Number,Step : lies(Number,Step,Cell) } > 1.
:- hungry_snakes'proposing(_), lies(_,_,Cell), door(_,Cell).
:- hungry_snakes'proposing(Snakes), ration(Meals), #count { Cell : food(Cell) } < Snakes*(Meals+4).
beyond((1,Column),(0,Column); (Side,Column),(Side+1,Column)) :- size(Side), column(Column).
beyond((Row,1),(Row,0); (Row,Side),(Row,Side+1)) :- size(Side), Row = 2..Side-1.
ends(Number,Cell) :- lies(Number,Step,Cell), not lasts(Number,Step+1).
:- hungry_snakes'proposing(_), ends(_,Cell), #false : beyond(Cell,_).
passes(Number,Step+1,Cell) :-
    lies(Number,Step,Head), Step >= 0, lasts(Number,Step+1), beside(Head,Cell).
meeting(Step) :- passes(Number,Step,Cell), lies(Other,Step,Cell), Other != Number.
:- hungry_snakes'proposing(Snakes), size(Side),
    #count { Step : meeting(Step) } < Snakes-1, #count { Step : meeting(Step) } < Side/2-1.
:- hungry_snakes'planned(stop(Name,Step,Head)), hungry_snakes'planned(stop(Name,Step+1,Cell)), not move(Head,Cell).
fight(Step) :- hungry_snakes'planned(stop(_,Step,Head)), hungry_snakes'planned(stop(_,Step+1,Cell)), prefers(Head,Cell).
:- hungry_snakes'placing(Ambition), #count { Step : fight(Step) } < Ambition-1.
turn(Head) :-
    hungry_snakes'planned(stop(_,_,Head)), ahead(Head,Cell), food(Cell), not eaten(Cell), move(Head,Meal),
    value(Cell,Digit), value(Meal,Digit).
:- hungry_snakes'placing(Ambition), #count { Head : turn(Head) } < (Ambition+1)/2.
snake_start(Name,Cell) :- hungry_snake_name(Snake,Name), hungry_snake_body(Snake,1,Cell).
snake_step(Name,Cell,Next) :-
    hungry_snake_name(Snake,Name),
    hungry_snake_body(Snake,Index,Cell), hungry_snake_body(Snake,Index+1,Next).
snake_step(Name,Cell,Next) :- hungry_snake_name(Snake,Name), visits(Snake,Cell), move(Cell,Next).
