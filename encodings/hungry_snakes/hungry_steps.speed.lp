%* speed_with: [digits, shape, open_numbers, steps] *%

% A step may lean on no bound that a size or a house gives, so a snake can get anywhere. Told step
% by step, as in hungry_speed.lp, that would be too large. Without `stepping`, nothing is grounded.

outdone.

snake(Snake) :- stepping, hungry_snake(Snake).
body(Snake,Cell) :- snake(Snake), hungry_snake_body(Snake,_,Cell).
free(Cell) :- stepping, food(Cell), #false : body(_,Cell).
start(Snake,Cell) :-
    snake(Snake), hungry_snake_body(Snake,Last,Cell), not hungry_snake_body(Snake,Last+1,_).
last_step(Cells) :- stepping, Cells = #count { Cell : free(Cell) }.
total(Cells*Highest) :- stepping, highest_digit(Highest), Cells = #count { Cell : cell(Cell) }.

% Each snake takes a path of its own, which ends at its door if not before.
within_range(Snake,Cell) :- start(Snake,Cell).
within_range(Snake,To) :- may_move(Snake,_,To).
may_move(Snake,From,To) :-
    within_range(Snake,From), beside(From,To), free(To), not door(Snake,From).
link(From,To) :- may_move(_,From,To).
{ move(From,To) } :- link(From,To).
eaten(Cell) :- move(_,Cell).
left(Cell) :- move(Cell,_).
visits(Snake,Cell) :- start(Snake,Cell).
visits(Snake,To) :- visits(Snake,From), move(From,To), may_move(Snake,From,To).
:- link(From,_), #count { To : move(From,To) } > 1.
:- link(_,To), #count { From : move(From,To) } > 1.
:- move(From,To), move(To,From), From < To.
:- eaten(Cell), not visits(Snake,Cell) : may_move(Snake,_,Cell).
:- link(_,Cell), #count { Snake : visits(Snake,Cell) } > 1.

snake_step(Name,Cell,Next) :-
    hungry_snake_name(Snake,Name), snake(Snake),
    hungry_snake_body(Snake,Index,Cell), hungry_snake_body(Snake,Index+1,Next).
snake_step(Name,Cell,Next) :-
    hungry_snake_name(Snake,Name), may_move(Snake,Cell,Next), visits(Snake,Cell), move(Cell,Next).

% reason: {Snake}'s way to its door
broken(Snake) :- snake(Snake), door(Snake,Cell), not visits(Snake,Cell).
broken(Snake) :- visits(Snake,Cell), not door(Snake,Cell), not left(Cell).

part(Snake,Cell) :- body(Snake,Cell).
part(Snake,Cell) :- visits(Snake,Cell).
amount(Cell,Digit,Amount) :- stepping, at_least(Cell,Digit), worth_step(Digit,Amount).

% reason: {Snake}'s final size of {Size}
broken(Snake) :-
    snake(Snake), hungry_snake_size(Snake,Size),
    #sum { Amount,Cell,Digit : part(Snake,Cell), amount(Cell,Digit,Amount) } != Size.

% under(Head,Limit): the snake that has got to Head is smaller than Limit.
takes(Digit,Factor*Digit) :- stepping, digit(Digit), food_factor(Factor).
limit(1..Size) :- takes(_,Size), total(Total), Size <= Total.
under(Head,Limit) :-
    start(Snake,Head), limit(Limit),
    #sum { Amount,Cell,Digit : body(Snake,Cell), amount(Cell,Digit,Amount) } < Limit.
{ under(Cell,Limit); under_before(Cell,Limit) } :- link(_,Cell), limit(Limit).
:- under_before(Cell,_), not eaten(Cell).
:- move(From,To), under(From,Limit), not under_before(To,Limit).
:- move(From,To), under_before(To,Limit), not under(From,Limit).
:- under_before(Cell,Limit), digit(Digit), not at_least(Cell,Digit+1), limit(Limit+Digit),
    not under(Cell,Limit+Digit).
:- under(Cell,Limit), link(_,Cell), at_least(Cell,Digit), not under_before(Cell,Limit-Digit).
too_small(Head,Digit) :- takes(Digit,Size), under(Head,Size).
too_small(Head,Digit) :- takes(Digit,Size), total(Total), Size > Total, cell(Head).
meal_at_least(Head,Digit) :- move(Head,Cell), at_least(Cell,Digit).

% reason: what is edible from {Head}
:- meal_at_least(Head,Digit), too_small(Head,Digit).

% For fights: the step by which a cell is reached, and in binary the size on it.
reached_by(Cell,0..Last) :- start(_,Cell), last_step(Last).
{ reached_by(Cell,1..Last) } :- link(_,Cell), last_step(Last).
:- reached_by(Cell,_), free(Cell), not eaten(Cell).
:- move(From,To), reached_by(From,Step), last_step(Last), Step < Last, not reached_by(To,Step+1).
:- move(From,To), reached_by(To,Step), not reached_by(From,Step-1).

weight(1) :- stepping.
weight(2*Weight) :- weight(Weight), total(Total), 2*Weight <= Total.
{ bit(Head,Weight) } :- start(_,Head), weight(Weight).
{ bit(Cell,Weight) } :- eaten(Cell), weight(Weight).
bit_before(To,Weight) :- move(From,To), bit(From,Weight).
:- start(Snake,Head),
    #sum {
        Weight : bit(Head,Weight); -Amount,Cell,Digit : body(Snake,Cell), amount(Cell,Digit,Amount)
    } != 0.
:- eaten(Cell),
    #sum {
        Weight,after : bit(Cell,Weight); -Weight,before : bit_before(Cell,Weight);
        -Amount,Digit : amount(Cell,Digit,Amount)
    } != 0.

sign(Sign) :- first_to_choose(Order), (Order,Sign) = (smaller,1; larger,-1).
yields(Head,Cell) :-
    link(Head,Cell), sign(Sign),
    #sum { Sign*Weight,own : bit(Head,Weight); -Sign*Weight,rival : bit_before(Cell,Weight) } > 0.
yields(Head,Cell) :-
    link(Head,Cell), visits(Snake,Head), visits(Other,Cell), Other < Snake, #false : sign(_).

% A snake passes over a better cell only if that is gone, or goes to one that chooses first.
behind(Head,Neck) :- move(Neck,Head).
behind(Head,Neck) :-
    start(Snake,Head), hungry_snake_body(Snake,Index,Head), hungry_snake_body(Snake,Index-1,Neck).
goes_straight((Row,Column)) :-
    behind((Row,Column),(NeckRow,NeckColumn)),
    move((Row,Column),(2*Row-NeckRow,2*Column-NeckColumn)).
aside(Head,Cell) :- left(Head), link(Head,Cell), not move(Head,Cell), not move(Cell,Head).
covets(Head,Cell) :-
    aside(Head,Cell), value(Cell,Digit), not too_small(Head,Digit), not meal_at_least(Head,Digit).
covets(Head,Cell) :-
    aside(Head,Cell), value(Cell,Digit), not too_small(Head,Digit), not meal_at_least(Head,Digit+1),
    goes_straight(Head).

% reason: the snake's choice at {Head}
:- covets(Head,Cell), not eaten(Cell).
:- covets(Head,Cell), reached_by(Head,Step), last_step(Last), Step < Last,
    not reached_by(Cell,Step+1).
:- covets(Head,Cell), not yields(Head,Cell), reached_by(Head,Step), not reached_by(Cell,Step).
