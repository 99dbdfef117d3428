%* speed_with: [digits, shape, open_numbers] *%

% A route is stated twice. By cells, move/2 carries the choice of food, so that what the solver
% learns there holds at any step. By steps, at/3 carries the sizes, which then are short sums.
% Most atoms are guessed and tied down by constraints, which grounds smaller than deriving them.
% The ground size grows with snakes x steps x cells x digits.

outdone.

body(Snake,Cell) :- hungry_snake_body(Snake,_,Cell).
above(Digit,Next) :- next_digit(Digit,Next).
above(Digit,Digit+1) :- highest_digit(Digit).
raised(Digit) :- next_digit(_,Digit).

% With these, a bound on a cell rules digits out.
:- value(Cell,Digit), next_digit(Digit,Next), at_least(Cell,Next).
:- cell(Cell), lowest_digit(Digit), not at_least(Cell,Digit).

% ROUTES. By cells: one move in, and one move out.
link(From,To) :- may_move(_,From,To).
{ move(From,To) } :- link(From,To).
eaten(Cell) :- move(_,Cell).
left(Cell) :- move(Cell,_).
:- link(From,_), #count { To : move(From,To) } > 1.
:- link(_,To), #count { From : move(From,To) } > 1.
:- move(From,To), move(To,From), From < To.

% By steps: one cell in each, until the snake is no longer out.
step(Snake,Step) :- slot(Snake,Step,_), Step > 0.
at(Snake,0,Cell) :- start(Snake,Cell).
{ at(Snake,Step,Cell) : slot(Snake,Step,Cell) } 1 :- step(Snake,Step).
out(Snake,Step) :- at(Snake,Step,_).
visits(Snake,Cell) :- at(Snake,_,Cell).
:- link(_,Cell), #count { Snake,Step : at(Snake,Step,Cell) } > 1.
:- at(Snake,Step,Cell), Step > 0, not at(Snake,Step-1,From) : may_move(Snake,From,Cell).
:- out(Snake,Step+1), step(Snake,Step), not out(Snake,Step).
:- door(Snake,Cell), at(Snake,Step,Cell), out(Snake,Step+1).

% The two agree.
:- at(Snake,Step,From), move(From,To), not at(Snake,Step+1,To).
:- at(Snake,Step,To), move(From,To), not at(Snake,Step-1,From).
:- visits(_,Cell), free(Cell), not eaten(Cell).
:- eaten(Cell), not visits(Snake,Cell) : may_move(Snake,_,Cell).
:- left(Cell), not visits(Snake,Cell) : may_move(Snake,Cell,_).
:- visits(Snake,From), move(From,To), not visits(Snake,To).
:- visits(Snake,To), move(From,To), not visits(Snake,From).

hides(Snake) :- door(Snake,Cell), visits(Snake,Cell).

% "Every snake must hide", and so it goes on from any other cell.
broken(Snake) :- hungry_snake(Snake), not hides(Snake).
broken(Snake) :- visits(Snake,Cell), not door(Snake,Cell), not left(Cell).

% The same by steps.
firm(Snake) :- hungry_snake(Snake), not waived(Snake).
:- firm(Snake), at(Snake,Step,Cell), Step > 0, not on_course(Snake,Step,Cell).
:- firm(Snake), at(Snake,Step,Cell), not door(Snake,Cell),
    not at(Snake,Step+1,To) : may_move(Snake,Cell,To).
:- firm(Snake), door(Snake,Cell), out(Snake,Step), not at(Snake,Step,Cell), not out(Snake,Step+1).

snake_step(Name,Cell,Next) :-
    hungry_snake_name(Snake,Name),
    hungry_snake_body(Snake,Index,Cell), hungry_snake_body(Snake,Index+1,Next).
snake_step(Name,Cell,Next) :-
    hungry_snake_name(Snake,Name), may_move(Snake,Cell,Next), visits(Snake,Cell), move(Cell,Next).

% SIZES. meal(Snake,Step,Digit): it eats this digit or a larger one.
meal(Snake,Step,Digit) :- out(Snake,Step), Step > 0, lowest_digit(Digit).
{ meal(Snake,Step,Digit) } :- step(Snake,Step), raised(Digit).
:- meal(Snake,Step,Digit), next_digit(Lower,Digit), not meal(Snake,Step,Lower).
:- at(Snake,Step,Cell), Step > 0, candidate(Cell,Digit), raised(Digit),
    at_least(Cell,Digit), not meal(Snake,Step,Digit).
:- at(Snake,Step,Cell), candidate(Cell,Digit), next_digit(Digit,Next),
    not at_least(Cell,Next), meal(Snake,Step,Next).

% A size is the sum of the amounts of these parts, up to a step.
part(Snake,0,(Cell,Digit),Amount) :-
    body(Snake,Cell), at_least(Cell,Digit), worth_step(Digit,Amount).
part(Snake,Step,Digit,Amount) :- meal(Snake,Step,Digit), worth_step(Digit,Amount).

% "Its size must then be exactly `size`."
broken(Snake) :-
    hungry_snake_size(Snake,Size), not open_number(Snake),
    #sum { Amount,Step,Part : part(Snake,Step,Part,Amount) } != Size.

% One sum serves all the values of an open size.
broken(Snake) :-
    hungry_snake(Snake), open_number(Snake),
    #sum {
        Amount,Step,Part : part(Snake,Step,Part,Amount); -Size : hungry_snake_size(Snake,Size)
    } != 0.

% For what is edible only small sizes matter. under(Snake,Step,Limit): it is out, and below Limit.
takes(Digit,Factor*Digit) :- digit(Digit), food_factor(Factor).
grown(Snake,Size) :-
    greatest_size(Snake,Greatest), Size = #max { 0; Each : takes(_,Each), Each <= Greatest }.
limit(Snake,Step,Least+1..Size) :-
    slot(Snake,Step,_), least_size(Snake,Step,Least), grown(Snake,Size).
under(Snake,0,Limit) :-
    limit(Snake,0,Limit), #sum { Amount,Part : part(Snake,0,Part,Amount) } < Limit.
{ under(Snake,Step,Limit) } :- limit(Snake,Step,Limit), Step > 0.
:- under(Snake,Step,Limit), limit(Snake,Step,Limit+1), not under(Snake,Step,Limit+1).
:- under(Snake,Step,_), not out(Snake,Step).
:- under(Snake,Step,Limit), meal(Snake,Step,Digit), not under(Snake,Step-1,Limit-Digit).
:- under(Snake,Step-1,Limit), out(Snake,Step), above(Digit,Next), not meal(Snake,Step,Next),
    grown(Snake,Size), Limit+Digit <= Size, not under(Snake,Step,Limit+Digit).
:- meal(Snake,Step,Digit), takes(Digit,Size), under(Snake,Step-1,Size).

% too_small(Head,Digit): the snake on Head may not eat Digit. It is said for each cell once.
head(Cell) :- slot(Snake,_,Cell), not door(Snake,Cell).
beyond(Snake,Digit) :- takes(Digit,Size), greatest_size(Snake,Greatest), Size > Greatest.
surely_eats(Snake,Step,Digit) :-
    least_size(Snake,Step,Least), Digit = #max { Each : takes(Each,Size), Size <= Least }.
{ too_small(Head,Digit) } :- head(Head), digit(Digit).
:- too_small(Head,Digit), next_digit(Digit,Next), not too_small(Head,Next).
:- too_small(Head,_), free(Head), not eaten(Head).
:- at(Snake,Step,Head), not door(Snake,Head), takes(Digit,Size), under(Snake,Step,Size),
    not too_small(Head,Digit).
:- visits(Snake,Head), head(Head), beyond(Snake,Digit), not too_small(Head,Digit).
:- at(Snake,Step,Head), too_small(Head,Digit), takes(Digit,Size), limit(Snake,Step,Size),
    not under(Snake,Step,Size).
:- at(Snake,Step,Head), surely_eats(Snake,Step,Digit), too_small(Head,Digit).

% CHOICE. meal_at_least(Head,Digit): the snake on Head chooses this digit or a larger one.
chooses(Head,Cell) :- move(Head,Cell).
hungry(Head) :- left(Head).
meal_at_least(Head,Digit) :- chooses(Head,_), lowest_digit(Digit).
{ meal_at_least(Head,Digit) } :- link(Head,_), raised(Digit).
:- meal_at_least(Head,Digit), next_digit(Lower,Digit), not meal_at_least(Head,Lower).
:- chooses(Head,Cell), candidate(Cell,Digit), next_digit(Digit,Next),
    not at_least(Cell,Next), meal_at_least(Head,Next).
:- chooses(Head,Cell), candidate(Cell,Digit), at_least(Cell,Digit), not meal_at_least(Head,Digit).

:- meal_at_least(Head,Digit), too_small(Head,Digit).
:- chooses(Head,Cell), too_large(Head,Cell).

% Each cell beside a hungry snake is on offer, unless it is too large or taken.
near(Head,Cell) :- head(Head), beside(Head,Cell), free(Cell).
{ too_large(Head,Cell) } :- near(Head,Cell).
:- too_large(Head,Cell), candidate(Cell,Digit), above(Digit,Next),
    not at_least(Cell,Next), not too_small(Head,Digit).
:- near(Head,Cell), candidate(Cell,Digit), at_least(Cell,Digit), too_small(Head,Digit),
    not too_large(Head,Cell).
offer(Head,Cell) :- near(Head,Cell), hungry(Head), not too_large(Head,Cell), not taken(Head,Cell).
:- chooses(Head,Cell), taken(Head,Cell).
:- move(Cell,Head), offer(Head,Cell).

% "A snake takes the largest edible digit that it can get."
:- offer(Head,Cell), candidate(Cell,Digit), at_least(Cell,Digit), not meal_at_least(Head,Digit).

% "Between two equal ones it turns." So what it leaves to one side is smaller than its meal, unless
% that lies on the other side and in no house with it.
behind(Head,Neck) :- move(Neck,Head).
behind(Head,Neck) :-
    start(Snake,Head), hungry_snake_body(Snake,Index,Head), hungry_snake_body(Snake,Index-1,Neck).
opposite((Row,Column),(OneRow,OneColumn),(2*Row-OneRow,2*Column-OneColumn)) :-
    beside((Row,Column),(OneRow,OneColumn)).
ahead(Head,Cell) :- behind(Head,Neck), opposite(Head,Neck,Cell).
may_tie(Head,Cell,Other) :-
    opposite(Head,Cell,Other), near(Head,Other),
    excused(Group) : unrepeated(Group,Cell), unrepeated(Group,Other).

:- offer(Head,Cell), not chooses(Head,Cell), not ahead(Head,Cell),
    candidate(Cell,Digit), at_least(Cell,Digit), above(Digit,Next), not meal_at_least(Head,Next),
    not chooses(Head,Other) : may_tie(Head,Cell,Other).

% FIGHTS. A taken cell was eaten in an earlier step, or goes in this one to a snake that is first.
deadline(Cell,Last) :- link(_,Cell), Last = #max { Step : slot(_,Step,Cell) }.
eaten_by(Cell,Step) :- at(_,Step,Cell), free(Cell).
eaten_by(Cell,Step+1) :- eaten_by(Cell,Step), deadline(Cell,Last), Step < Last.
:- eaten(Cell), deadline(Cell,Last), not eaten_by(Cell,Last).

{ taken(Head,Cell) } :- near(Head,Cell), link(_,Cell).
:- taken(_,Cell), not eaten(Cell).
:- taken(Head,_), not hungry(Head).
:- taken(Head,Cell), at(Snake,Step,Head), deadline(Cell,Last), Step < Last, not eaten_by(Cell,Step),
    not at(Other,Step+1,Cell) : slot(Other,Step+1,Cell), Other != Snake.
:- taken(Head,Cell), at(Snake,Step,Head), at(Other,Step+1,Cell), Other != Snake,
    not yields(Snake,Other,Step).

% Snakes seldom meet, so the exact sizes that this takes are kept in binary.
meets(Snake,Other,Step) :-
    slot(Snake,Step,Head), near(Head,Cell), slot(Other,Step+1,Cell), Other != Snake.
sign(Sign) :- first_to_choose(Order), (Order,Sign) = (smaller,1; larger,-1).
yields(Snake,Other,Step) :- meets(Snake,Other,Step), Other < Snake, #false : sign(_).
{ yields(Snake,Other,Step) } :- meets(Snake,Other,Step), sign(_).
:- yields(Snake,Other,Step), sign(_),
    #sum {
        Sign*Weight : bit(Snake,Step,Weight), sign(Sign);
        -Sign*Weight : bit(Other,Step,Weight), sign(Sign)
    } <= 0.

weighed(Snake,Step; Other,Step) :- meets(Snake,Other,Step), sign(_).
weighed(Snake,Step-1) :- weighed(Snake,Step), Step > 0.
weight(Snake,1) :- weighed(Snake,0).
weight(Snake,2*Weight) :- weight(Snake,Weight), greatest_size(Snake,Size), Weight <= Size/2.
{ bit(Snake,Step,Weight) } :- weighed(Snake,Step), weight(Snake,Weight).
:- weighed(Snake,Step),
    #sum {
        Weight : bit(Snake,Step,Weight); -Weight : bit(Snake,Step-1,Weight);
        -Amount,Part : part(Snake,Step,Part,Amount)
    } != 0.

% THE WORKBENCH. A waived snake may stop anywhere. But a full grid is played out, so there it stalls
% only if it has nothing to eat, or dies: one of the two equal snakes then takes the cell for both.
played_out :- hungry_snake(Snake), relaxable(Snake), settled(Cell,_) : cell(Cell).
stalled(Head) :- played_out, visits(Snake,Head), not door(Snake,Head), not left(Head).
hungry(Head) :- stalled(Head), not fatal(Head).
{ contests(Head,Cell) : link(Head,Cell) } 1 :- stalled(Head), sign(_).
chooses(Head,Cell) :- contests(Head,Cell).
fatal(Cell) :- contests(_,Cell).
:- fatal(Cell), chooses(Cell,_).
:- contests(Head,Cell), at(Snake,Step,Head), not at(Other,Step+1,Cell) : hungry_snake(Other).
rivals(Snake,Other,Step) :- contests(Head,Cell), at(Snake,Step,Head), at(Other,Step+1,Cell).
:- rivals(Snake,Other,Step),
    #sum { Weight : bit(Snake,Step,Weight); -Weight : bit(Other,Step,Weight) } != 0.
broken(Snake) :- fatal(Cell), visits(Snake,Cell).

prefers(Head,Cell) :-
    placing(_), taken(Head,Cell), not too_large(Head,Cell),
    value(Cell,Digit), not meal_at_least(Head,Digit).

% HUNCHES. A snake takes the largest of about three digits, so its meals most likely average 6 to 7
% ninths of the highest, and its size tells how many there are. The solver first trusts that, then
% wider guesses, and then none. It is free not to, so no solution is cut off.
% On a small grid, or with a given in every fifth cell, the work is mostly the proof, which hunches
% only prolong.
sketch :-
    #count { Cell : cell(Cell) } > 36,
    #sum { 5,Clue : given(Clue,_,_); -1,Cell : cell(Cell) } < 0.
hunch(3,6,7; 2,5,7; 1,4,8) :- sketch.
{ trusts(Hunch) } :- hunch(Hunch,_,_).
#heuristic trusts(Hunch) : hunch(Hunch,_,_). [Hunch,true]
likely(Hunch,Snake,(9*Size-5*Top*Length)/(High*Top),(9*Size-4*Top*Length)/(Low*Top)+1) :-
    hunch(Hunch,Low,High), hungry_snake_size(Snake,Size), highest_digit(Top), Top > 0,
    Length = #count { Cell : body(Snake,Cell) }, 9*Size >= 5*Top*Length.
:- trusts(Hunch), likely(Hunch,Snake,Fewest,_), not out(Snake,Fewest).
:- trusts(Hunch), likely(Hunch,Snake,_,Most), out(Snake,Most+1).
