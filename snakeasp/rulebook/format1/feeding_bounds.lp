%*
format: 1
kind: library
summary: Where a hungry snake can be, and until when. All of it is settled while grounding.
needs: [hungry_snakes]
exports:
  food(Cell): No stone and no body lies here at the start.
  start(Snake,Cell): The head before step 1.
  door(Snake,Cell): The cell next to the hideout.
  may_move(Snake,From,To): Holds for every move of every solution.
  latest(Snake,Cell,Step): A snake that hides comes here by this step, if at all.
  deadline(Cell,Step): In no solution does a head arrive here after this step.
  sketched(Snake): A snake that `generate` is making up, and that has no size yet.
*%

% The ground size grows with snakes x cells x steps.

#defined stone_at/1.

% "A cell is edible if it is no stone and has never been part of any snake."
blocked(Cell) :- stone_at(Cell).
blocked(Cell) :- hungry_snake_body(_,_,Cell).
food(Cell) :- cell(Cell), not blocked(Cell).

% "The body runs from tail to head."
start(Snake,Cell) :-
    hungry_snake_body(Snake,Last,Cell), Last = #max { Index : hungry_snake_body(Snake,Index,_) }.

% "The grid cell next to the hideout is the snake's door."
door(Snake,(Row,Column)) :-
    hungry_snake_hideout(Snake,(OuterRow,OuterColumn)), cell((Row,Column)),
    |Row-OuterRow| + |Column-OuterColumn| = 1.

% The horizon, and why it cuts off no solution.

% A row holds a digit once, so at most Supply meals are smaller than Digit.
supply(Digit,Supply) :-
    digit(Digit),
    Supply = #count {
        Row,Smaller : food((Row,Column)), candidate((Row,Column),Smaller), Smaller < Digit
    }.

% So among any Meals meals, Meals-Supply or more reach Digit. A meal is worth the number of digits
% that it reaches, so these counts add up to a lower bound on the worth of the meals.
meals(0..Cells) :- Cells = #count { Cell : food(Cell) }.
reaching(Meals,Digit,Meals-Supply) :- meals(Meals), supply(Digit,Supply), Supply < Meals.
least_gain(Meals,Gain) :- meals(Meals), Gain = #sum { Count,Digit : reaching(Meals,Digit,Count) }.

% A body is worth at least its cells' smallest candidates.
may_be_below(Cell,Digit) :-
    hungry_snake_body(_,_,Cell), candidate(Cell,Smaller), digit(Digit), Smaller < Digit.
least_start(Snake,Size) :-
    hungry_snake(Snake),
    Size = #count {
        Cell,Digit : hungry_snake_body(Snake,_,Cell), digit(Digit), not may_be_below(Cell,Digit)
    }.

% A snake eats once a step and never shrinks, so after its horizon it would be too large to hide.
% One that has to outweigh the whole grid gets no horizon, and so no move.
horizon(Snake,Steps) :-
    hungry_snake_size(Snake,Size), size(Side), Size <= Side*Side*(Side+1)/2,
    least_start(Snake,Start),
    Steps = #max { 0; Meals : least_gain(Meals,Gain), Start+Gain <= Size }.

% A snake stops on its own door, and keeps off the door of another, which could then never hide.
foreign_door(Snake,Cell) :-
    hungry_snake(Snake), door(Other,Cell), Other != Snake, not relaxable(Other).
way(Snake,From,To) :-
    hungry_snake(Snake), beside(From,To), food(To),
    not door(Snake,From), not foreign_door(Snake,To).

% A snake's route is a walk along such ways from its start ...
from_start(Snake,Cell,0) :- start(Snake,Cell).
from_start(Snake,To,Step+1) :-
    from_start(Snake,From,Step), way(Snake,From,To), horizon(Snake,Steps), Step < Steps.

% ... that ends on its door within the horizon.
on_route(Snake,Cell,Step) :- from_start(Snake,Cell,Step), door(Snake,Cell).
on_route(Snake,From,Step-1) :-
    on_route(Snake,To,Step), way(Snake,From,To), from_start(Snake,From,Step-1).

latest(Snake,Cell,Last) :- on_route(Snake,Cell,_), Last = #max { Step : on_route(Snake,Cell,Step) }.
in_range(Snake,Cell,Last) :- latest(Snake,Cell,Last).

% A snake that the workbench may waive need not hide, so only the food limits it.
in_range(Snake,Cell,Meals) :-
    hungry_snake(Snake), relaxable(Snake), not sketched(Snake), usable(Snake,Cell),
    Meals = #count { Food : food(Food) }.
usable(Snake,Cell) :- hungry_snake(Snake), food(Cell).
usable(Snake,Cell) :- start(Snake,Cell).

% A snake that `generate` has sketched keeps to its plan.
sketched(Snake) :- hungry_snake_name(Snake,Name), planned(stop(Name,_,_)).
in_range(Snake,Cell,Step) :- hungry_snake_name(Snake,Name), planned(stop(Name,Step,Cell)).

may_move(Snake,From,To) :- way(Snake,From,To), in_range(Snake,From,_), in_range(Snake,To,_).
deadline(Cell,Last) :- in_range(_,Cell,_), Last = #max { Step : in_range(_,Cell,Step) }.
