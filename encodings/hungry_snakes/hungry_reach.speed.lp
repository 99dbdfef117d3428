%* speed_with: [digits, shape, open_numbers] *%

body(Snake,Cell) :- hungry_snake_body(Snake,_,Cell).
free(Cell) :- food(Cell), #false : body(_,Cell).
start(Snake,Cell) :-
    hungry_snake_body(Snake,Last,Cell), Last = #max { Index : hungry_snake_body(Snake,Index,_) }.

% A row holds a digit once, so at most Supply meals are smaller than Digit. Where the workbench
% lets digits repeat, each cell counts as a row.
may_repeat :- excused(_).
lane((Row,Column),(Grid,Row)) :- subgrid(Grid,(Row,Column)), not may_repeat.
lane(Cell,Cell) :- cell(Cell), may_repeat.
supply(Digit,Supply) :-
    digit(Digit),
    Supply = #count {
        Lane,Smaller : free(Cell), lane(Cell,Lane), candidate(Cell,Smaller), Smaller < Digit
    }.

% So among any Meals meals, Meals-Supply or more reach Digit, which bounds their sum from below.
meals(0..Cells) :- Cells = #count { Cell : free(Cell) }.
rise(Digit,Digit) :- lowest_digit(Digit).
rise(Digit,Digit-Lower) :- next_digit(Lower,Digit).
reaching(Meals,Digit,Rise*(Meals-Supply)) :-
    meals(Meals), supply(Digit,Supply), Supply < Meals, rise(Digit,Rise).
least_gain(Meals,Gain) :- meals(Meals), Gain = #sum { Part,Digit : reaching(Meals,Digit,Part) }.

% A body is worth at least its cells' smallest candidates.
least_digit(Cell,Least) :-
    body(_,Cell), Least = #min { Digit : candidate(Cell,Digit); Digit : highest_digit(Digit) }.
least_start(Snake,Size) :-
    hungry_snake(Snake), Size = #sum { Digit,Cell : body(Snake,Cell), least_digit(Cell,Digit) }.
least_size(Snake,Step,Start+Gain) :- least_start(Snake,Start), least_gain(Step,Gain).

% No snake outweighs the board, and one that hides is no larger than its clue allows.
total(Cells*Highest) :- highest_digit(Highest), Cells = #count { Cell : cell(Cell) }.
allowed(Snake,Size) :- hungry_snake_size(Snake,Size), not open_number(Snake).
allowed(Snake,Size) :- hungry_snake(Snake), option(Snake,_,Size).
ceiling(Snake,Size) :- allowed(Snake,_), Size = #max { Each : allowed(Snake,Each) }.
ceiling(Snake,Total) :- hungry_snake(Snake), total(Total), #false : allowed(Snake,_).

may_fail(Snake) :- hungry_snake(Snake), relaxable(Snake), not held(Snake).
may_fail(Snake) :- hungry_snake(Snake), waivable(Snake).
greatest_size(Snake,Size) :- ceiling(Snake,Size), not may_fail(Snake).
greatest_size(Snake,Total) :- may_fail(Snake), total(Total).

% It eats in each step and never shrinks, so it must hide while it can still be under its ceiling.
in_time(Snake,Step) :-
    least_size(Snake,Step,Least), ceiling(Snake,Size), total(Total), Least <= Size, Size <= Total.

% It stops on its own door, and keeps off the door of another, which could then never hide.
barred(Snake,Cell) :- hungry_snake(Snake), door(Other,Cell), Other != Snake, not may_fail(Other).
way(Snake,From,To) :-
    hungry_snake(Snake), beside(From,To), free(To), not door(Snake,From), not barred(Snake,To).

% A route is a walk along such ways from the start, or the one that `generate` has planned ...
sketched(Snake) :- hungry_snake_name(Snake,Name), planned(stop(Name,_,_)).
walk(Snake,Step,Cell) :- hungry_snake_name(Snake,Name), planned(stop(Name,Step,Cell)).
walk(Snake,0,Cell) :- start(Snake,Cell).
walk(Snake,Step+1,To) :- walk(Snake,Step,From), may_take(Snake,Step+1), way(Snake,From,To).
may_take(Snake,Step) :- in_time(Snake,Step), not sketched(Snake).
may_take(Snake,Step) :- may_fail(Snake), meals(Step), not sketched(Snake).

% ... and it ends on the door in time, unless the snake is waived.
on_course(Snake,Step,Cell) :- door(Snake,Cell), walk(Snake,Step,Cell), in_time(Snake,Step).
on_course(Snake,Step-1,From) :-
    on_course(Snake,Step,To), way(Snake,From,To), walk(Snake,Step-1,From).

slot(Snake,0,Cell) :- start(Snake,Cell).
slot(Snake,Step,Cell) :- on_course(Snake,Step,Cell).
slot(Snake,Step,Cell) :- may_fail(Snake), walk(Snake,Step,Cell).

within_range(Snake,Cell) :- slot(Snake,_,Cell).
may_move(Snake,From,To) :- way(Snake,From,To), within_range(Snake,From), within_range(Snake,To).
