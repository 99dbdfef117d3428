%*
format: 2
since: 2
kind: library
summary: The feeding once more, as routes with no step in the guess. It has the same solutions.
needs: [hungry_snakes]
uses: [board]
speed_with: [steps]
exports:
  outdone: This encoding runs, and the rule's own stands down.
  chooses(Head,Cell): The snake on Head chooses Cell.
  prefers(Head,Cell): It would rather eat Cell, but another snake has had it.
helpers: [move/2, contests/2, bit/2]
*%

%% speed

outdone.

body(Snake,Cell) :- hungry_snake_body(Snake,_,Cell).
free(Cell) :- food(Cell), #false : body(_,Cell).
start(Snake,Cell) :-
    hungry_snake_body(Snake,Last,Cell), Last = #max { Index : hungry_snake_body(Snake,Index,_) }.
total(Side*Side*(Side+1)/2) :- size(Side).

supply(Digit,Supply) :-
    digit(Digit),
    Supply = #count {
        Row,Smaller : free((Row,Column)), candidate((Row,Column),Smaller), Smaller < Digit
    }.
meals(0..Cells) :- Cells = #count { Cell : free(Cell) }.
reaching(Meals,Digit,Meals-Supply) :- meals(Meals), supply(Digit,Supply), Supply < Meals.
least_gain(Meals,Gain) :- meals(Meals), Gain = #sum { Count,Digit : reaching(Meals,Digit,Count) }.
may_be_below(Cell,Digit) :- body(_,Cell), candidate(Cell,Smaller), digit(Digit), Smaller < Digit.
least_start(Snake,Size) :-
    hungry_snake(Snake),
    Size = #count { Cell,Digit : body(Snake,Cell), digit(Digit), not may_be_below(Cell,Digit) }.
horizon(Snake,Steps) :-
    hungry_snake_size(Snake,Size), total(Total), Size <= Total, least_start(Snake,Start),
    Steps = #max { 0; Meals : least_gain(Meals,Gain), Start+Gain <= Size }.
horizon(Snake,Steps) :-
    hungry_snake(Snake), not sketched(Snake), #false : hungry_snake_size(Snake,_); Steps = #max { Meals : meals(Meals) }.
foreign_door(Snake,Cell) :-
    hungry_snake(Snake), door(Other,Cell), Other != Snake, not relaxable(Other).
way(Snake,From,To) :-
    hungry_snake(Snake), beside(From,To), free(To),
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
    Meals = #count { Food : free(Food) }.
usable(Snake,Cell) :- hungry_snake(Snake), free(Cell).
usable(Snake,Cell) :- start(Snake,Cell).
sketched(Snake) :- hungry_snake_name(Snake,Name), planned(stop(Name,_,_)).
in_range(Snake,Cell,Step) :- hungry_snake_name(Snake,Name), planned(stop(Name,Step,Cell)).
may_move(Snake,From,To) :- way(Snake,From,To), in_range(Snake,From,_), in_range(Snake,To,_).
deadline(Cell,Last) :- in_range(_,Cell,_), Last = #max { Step : in_range(_,Cell,Step) }.

% A path for each snake, and the step of each cell on it.
link(From,To) :- may_move(_,From,To).
{ move(From,To) } :- link(From,To).
eaten(Cell) :- move(_,Cell).
left(Cell) :- move(Cell,_).
:- link(From,_), #count { To : move(From,To) } > 1.
:- link(_,To), #count { From : move(From,To) } > 1.
:- move(From,To), move(To,From), From < To.
visits(Snake,Cell) :- start(Snake,Cell).
visits(Snake,To) :- visits(Snake,From), move(From,To), may_move(Snake,From,To).
:- eaten(Cell), not visits(Snake,Cell) : may_move(Snake,_,Cell).
:- link(_,Cell), #count { Snake : visits(Snake,Cell) } > 1.
hides(Snake) :- door(Snake,Cell), visits(Snake,Cell).

% reason: {Snake}'s way to its door
broken(Snake) :- hungry_snake(Snake), not hides(Snake).
broken(Snake) :- visits(Snake,Cell), not door(Snake,Cell), not left(Cell).

reached_by(Cell,0) :- start(_,Cell).
reached_by(To,Step+1) :- reached_by(From,Step), move(From,To), deadline(To,Last), Step < Last.
reached_by(Cell,Step+1) :- reached_by(Cell,Step), deadline(Cell,Last), Step < Last.
:- eaten(Cell), deadline(Cell,Last), not reached_by(Cell,Last).
on_time(Snake,Cell) :- relaxable(Snake), latest(Snake,Cell,Step), reached_by(Cell,Step).
broken(Snake) :- relaxable(Snake), visits(Snake,Cell), not on_time(Snake,Cell), not stepping.

snake_step(Name,Cell,Next) :-
    hungry_snake_name(Snake,Name),
    hungry_snake_body(Snake,Index,Cell), hungry_snake_body(Snake,Index+1,Next).
snake_step(Name,Cell,Next) :- hungry_snake_name(Snake,Name), visits(Snake,Cell), move(Cell,Next).

played_out :- hungry_snake(Snake), relaxable(Snake), settled(Cell,_) : cell(Cell).
stalled(Head) :- played_out, visits(Snake,Head), not door(Snake,Head), not left(Head).
{ contests(Head,Cell) : link(Head,Cell) } 1 :- stalled(Head), sign(_).
fatal(Cell) :- contests(_,Cell).
:- fatal(Cell), chooses(Cell,_).
arrives(Cell,Step) :- played_out, reached_by(Cell,Step), not reached_by(Cell,Step-1).
:- contests(Head,Cell), arrives(Head,Step), not arrives(Cell,Step+1).
broken(Snake) :- fatal(Cell), visits(Snake,Cell).

% Sizes: in all, against the food, and against a rival.
start_unit(Head,Cell,Digit) :- start(Snake,Head), body(Snake,Cell), at_least(Cell,Digit).
part(Snake,Cell) :- body(Snake,Cell).
part(Snake,Cell) :- visits(Snake,Cell).
% reason: {Snake}'s final size of {Size}
broken(Snake) :-
    hungry_snake_size(Snake,Size),
    #count { Cell,Digit : part(Snake,Cell), at_least(Cell,Digit) } != Size.

takes(Digit,Factor*Digit) :- digit(Digit), food_factor(Factor).
limit(1..Size) :- takes(_,Size), total(Total), Size <= Total.
under(Head,Limit) :-
    start(_,Head), limit(Limit), #count { Cell,Digit : start_unit(Head,Cell,Digit) } < Limit.
under_before(To,Limit) :- move(From,To), under(From,Limit).
under(Cell,Limit+Digit) :-
    under_before(Cell,Limit), candidate(Cell,Digit), not at_least(Cell,Digit+1), limit(Limit+Digit).
too_small(Head,Digit) :- takes(Digit,Size), under(Head,Size).
too_small(Head,Digit) :- cell(Head), takes(Digit,Size), total(Total), Size > Total.

weight(1).
weight(2*Weight) :- weight(Weight), total(Total), 2*Weight <= Total.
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
sign(Sign) :- first_to_choose(Order), (Order,Sign) = (smaller,1; larger,-1).
yields(Head,Cell) :-
    link(Head,_), beside(Head,Cell), link(_,Cell), sign(Sign),
    #sum { Sign*Weight : bit(Head,Weight); -Sign*Weight : bit_before(Cell,Weight) } > 0.
yields(Head,Cell) :-
    first_to_choose(Order), Order = listed, beside(Head,Cell), visits(Snake,Head), visits(Other,Cell), Other < Snake.
:- contests(Head,Cell), bit(Head,Weight), not bit_before(Cell,Weight).
:- contests(Head,Cell), bit_before(Cell,Weight), not bit(Head,Weight).

% A snake passes over a better cell only if it cannot have it.
chooses(Head,Cell) :- move(Head,Cell).
chooses(Head,Cell) :- contests(Head,Cell).
meal_at_least(Head,Digit) :- chooses(Head,Cell), at_least(Cell,Digit).
% reason: what is edible from {Head}
:- meal_at_least(Head,Digit), too_small(Head,Digit).

behind(Head,Neck) :- move(Neck,Head).
behind(Head,Neck) :-
    start(Snake,Head), hungry_snake_body(Snake,Index,Head), hungry_snake_body(Snake,Index-1,Neck).
goes_straight((Row,Column)) :-
    behind((Row,Column),(NeckRow,NeckColumn)),
    chooses((Row,Column),(2*Row-NeckRow,2*Column-NeckColumn)).
hungry(Head) :- left(Head).
hungry(Head) :- stalled(Head), not fatal(Head).
aside(Head,Cell) :-
    hungry(Head), beside(Head,Cell), free(Cell), not chooses(Head,Cell), not move(Cell,Head).
prefers(Head,Cell) :-
    aside(Head,Cell), value(Cell,Digit), not too_small(Head,Digit), not meal_at_least(Head,Digit).
prefers(Head,Cell) :-
    aside(Head,Cell), value(Cell,Digit), not too_small(Head,Digit), not meal_at_least(Head,Digit+1),
    goes_straight(Head).
% reason: the snake's choice at {Head}
:- prefers(Head,Cell), not eaten(Cell).
:- prefers(Head,Cell), reached_by(Head,Step), deadline(Cell,Last), Step+1 < Last,
    not reached_by(Cell,Step+1).
:- prefers(Head,Cell), not yields(Head,Cell), reached_by(Head,Step), deadline(Cell,Last),
    Step < Last, not reached_by(Cell,Step).
