%*
format: 2
summary: Snakes eat digits step by step, fight over them, and hide at a given size.
clue: hungry_snake
uses: [worths, hungry_speed, hungry_steps, hungry_sketches]
fields:
  name: {type: name, about: any text; a colour's name also colours the snake}
  body: {type: cells, min: 2, steps: edge, about: the cells from tail to head}
  hideout: {type: outside, about: the place outside the grid next to the door}
  size: {type: number, min: 0, optional: true, open: true, about: the size at which it hides}
*%

% The feeding is played out step by step. An atom with a Step tells what happens in that step, or
% how things stand after it; step 0 is the start. Any line here may be edited by itself.
% A cell's worth is its digit, unless the puzzle has doublers or the like.
% `not outdone` always holds once the rule is edited: it only makes way for hungry_speed.lp.

#defined stone_at/1.

% "The body runs from tail to head." The cells behind the head get the steps before 0.
body(Snake,Cell) :- hungry_snake_body(Snake,_,Cell).
head(Snake,Index-Length,Cell) :-
    hungry_snake_body(Snake,Index,Cell), Length = #count { Part : body(Snake,Part) }.

invalid(Snake,on_stone(Snake,Cell)) :- body(Snake,Cell), stone_at(Cell).
invalid(Snake,overlap(Snake,Other,Cell)) :- body(Snake,Cell), body(Other,Cell), Other < Snake.
invalid(Snake,no_door(Snake)) :- hungry_snake(Snake), #false : door(Snake,_).

% 1. "A snake's size is the sum of its cells' digits": of all that it has gained so far.
gains(Snake,Step,Digit) :- head(Snake,Step,Cell), worth(Cell,Digit).
snake_size(Snake,Step,Size) :-
    head(Snake,Step,_), Size = #sum { Gain,Then : gains(Snake,Then,Gain), Then <= Step }.

% 2. "Time runs in steps." A snake eats in each of them, so the food lasts for no more than these.
step(1..Cells) :- Cells = #count { Cell : food(Cell) }.

% "In each step every snake that is still out eats one cell ..." All snakes move in the same step;
% for snakes that move in turn, see point 5. Only the workbench `stops` a snake.
hungry(Snake,Step) :-
    step(Step), head(Snake,Step-1,_),
    not hides(Snake,Step-1), not dies(Snake,Step-1), not stops(Snake,Step).

% "... that shares an edge with its head."
within_reach(Head,Cell) :- beside(Head,Cell).
faces(Snake,Step,Cell) :- hungry(Snake,Step), head(Snake,Step-1,Head), within_reach(Head,Cell).

% "That cell becomes its head."
head(Snake,Step,Cell) :- eats(Snake,Step,Cell).

% 3. "A cell is edible if ..."
edible(Snake,Step,Cell) :-
    faces(Snake,Step,Cell), food(Cell), not eaten(Cell,Step-1),
    worth(Cell,Digit), not too_much(Snake,Step,Digit).

% "... it is no stone, ..."
food(Cell) :- cell(Cell), not stone_at(Cell).

% "... has never been part of any snake, ..." A hidden snake's cells stay eaten.
eaten(Cell,0) :- body(_,Cell).
eaten(Cell,Step) :- eats(_,Step,Cell).
eaten(Cell,Step) :- eaten(Cell,Step-1), step(Step).

% "... and three times its digit is at most the snake's size before this step."
food_factor(3) :- not puzzle_sets(factor).
too_much(Snake,Step,Digit) :-
    hungry(Snake,Step), any_worth(Digit), food_factor(Factor),
    Factor*Digit > #sum { Gain,Then : gains(Snake,Then,Gain), Then < Step }.

% 4. "A snake takes the largest edible digit that it can get."
inferior(Snake,Step,Digit,Way) :- dish(Digit,Way), option(Snake,Step,Other,_), Other > Digit.

% "Between two equal ones it turns rather than goes straight."
inferior(Snake,Step,Digit,straight) :- option(Snake,Step,Digit,turn).

dish(Digit,(straight;turn)) :- any_worth(Digit).
option(Snake,Step,Digit,Way) :-
    can_get(Snake,Step,Cell), worth(Cell,Digit), way(Snake,Step,Cell,Way).
spurns(Snake,Step,Cell) :-
    way(Snake,Step,Cell,Way), worth(Cell,Digit), inferior(Snake,Step,Digit,Way).
way(Snake,Step,Cell,straight) :- edible(Snake,Step,Cell), ahead(Snake,Step,Cell).
way(Snake,Step,Cell,turn) :- edible(Snake,Step,Cell), not ahead(Snake,Step,Cell).
ahead(Snake,Step+1,(2*Row-NeckRow,2*Column-NeckColumn)) :-
    head(Snake,Step-1,(NeckRow,NeckColumn)), within_reach((NeckRow,NeckColumn),(Row,Column)),
    head(Snake,Step,(Row,Column)).

% It eats the cell that is left. Should several be left, each makes a solution of its own.
{ eats(Snake,Step,Cell) : can_get(Snake,Step,Cell), not spurns(Snake,Step,Cell) } = 1 :-
    can_get(Snake,Step,_), not outdone.

% 5. "Within a step, smaller snakes choose first, by their sizes before the step."
% With `larger` they choose last, and with `listed` the snakes move in turn.
first_to_choose(smaller) :- not puzzle_sets(first).
before(Snake,Other,Step) :- first_to_choose(Order), leads(Order,Snake,Other,Step).
leads(smaller,Snake,Other,Step) :-
    hungry(Snake,Step), hungry(Other,Step), Snake != Other,
    #sum {
        Gain,Then,own : gains(Snake,Then,Gain), Then < Step;
        -Gain,Then,other : gains(Other,Then,Gain), Then < Step
    } < 0.
leads(larger,Snake,Other,Step) :- leads(smaller,Other,Snake,Step).
leads(listed,Snake,Other,Step) :- hungry(Snake,Step), hungry(Other,Step), Snake < Other.

% "A larger snake takes the best that is left."
taken_first(Snake,Step,Cell) :- eats(Other,Step,Cell), before(Other,Snake,Step).
can_get(Snake,Step,Cell) :- edible(Snake,Step,Cell), not taken_first(Snake,Step,Cell).

% "Two snakes of equal size that choose the same cell die", as neither comes before the other.
dies(Snake,Step) :- eats(Snake,Step,Cell), eats(Other,Step,Cell), Other != Snake.
fails(Snake) :- dies(Snake,_).

% 6. "A snake whose head is on its own door hides at once, even at the start."
door(Snake,(Row,Column)) :-
    hungry_snake_hideout(Snake,(OuterRow,OuterColumn)), cell((Row,Column)),
    |Row-OuterRow| + |Column-OuterColumn| = 1.
hides(Snake,Step) :- head(Snake,Step,Cell), door(Snake,Cell), Step >= 0.

% "Its size must then be exactly `size`."
misses(Snake,Size) :-
    hungry_snake_size(Snake,Size), #sum { Gain,Then : gains(Snake,Then,Gain) } != Size.
fails(Snake) :- misses(Snake,_).

% "Every snake must hide." One that has nothing to eat never does.
fails(Snake) :- hungry_snake(Snake), #false : hides(Snake,_).

% "That grid is no solution."
broken(Snake) :- fails(Snake), not outdone.

% A puzzle may set the factor and the order itself, with the rule `feeding`.
#defined feeding_factor/2.
#defined feeding_first/2.
food_factor(Factor) :- feeding_factor(_,Factor).
first_to_choose(Order) :- feeding_first(_,Order).
puzzle_sets(factor) :- feeding_factor(_,_).
puzzle_sets(first) :- feeding_first(_,_).

% The answer: each snake from tail to head.
snake_start(Name,Cell) :- hungry_snake_name(Snake,Name), hungry_snake_body(Snake,1,Cell).
snake_step(Name,Cell,Next) :-
    hungry_snake_name(Snake,Name), head(Snake,Step,Cell), head(Snake,Step+1,Next), not outdone.
on_snake(Name,Cell) :- snake_start(Name,Cell).
on_snake(Name,Cell) :- snake_step(Name,_,Cell).

%% check

% No snake has more cells than the board.
possible_size(Snake,Cells*Lowest..Cells*Highest) :-
    hungry_snake(Snake), Cells = #count { Cell : cell(Cell) },
    Lowest = #min { 0; Worth : any_worth(Worth) }, Highest = #max { 0; Worth : any_worth(Worth) }.

% A waived snake feeds by the rules, but may stop anywhere. A full grid is played out to its end.
played_out :- hungry_snake(Snake), relaxable(Snake), settled(Cell,_) : cell(Cell).
{ stops(Snake,Step) } :-
    waived(Snake), hungry_snake(Snake), step(Step), not played_out, not outdone.

% Where hungry_speed.lp has found the routes, the rule above follows them afterwards. So faults and
% events are told by the rule itself, and cost the search nothing.
eats(Snake,Step+1,Cell) :- head(Snake,Step,Head), chooses(Head,Cell).

fault(Snake,dies(Snake,Other,Step,Cell,Size)) :-
    dies(Snake,Step), eats(Snake,Step,Cell), eats(Other,Step,Cell), Other != Snake,
    snake_size(Snake,Step-1,Size).
fault(Snake,starves(Snake,Step,Head,Size)) :-
    hungry(Snake,Step), #false : can_get(Snake,Step,_);
    head(Snake,Step-1,Head), snake_size(Snake,Step-1,Size).
fault(Snake,wrong_size(Snake,Step,Size,Wanted)) :-
    misses(Snake,Wanted), hides(Snake,Step), not dies(Snake,Step), snake_size(Snake,Step,Size).

%% story

event(0,starts(Snake,Head,Size)) :- head(Snake,0,Head), snake_size(Snake,0,Size).
event(Step,hides(Snake,Door,Size)) :-
    hides(Snake,Step), head(Snake,Step,Door), snake_size(Snake,Step,Size).

loses(Snake,Step,Cell) :-
    edible(Snake,Step,Cell), not can_get(Snake,Step,Cell), not spurns(Snake,Step,Cell).
event(Step,loses(Snake,Cell,Digit,Winner,Size,WinnerSize)) :-
    loses(Snake,Step,Cell), worth(Cell,Digit), eats(Winner,Step,Cell),
    snake_size(Snake,Step-1,Size), snake_size(Winner,Step-1,WinnerSize).

passes(Snake,Step,Cell,Digit-Meal) :-
    edible(Snake,Step,Cell), spurns(Snake,Step,Cell), worth(Cell,Digit), gains(Snake,Step,Meal).
passes(Snake,Step,Cell,Digit-Meal) :-
    can_get(Snake,Step,Cell), not eats(Snake,Step,Cell), worth(Cell,Digit), gains(Snake,Step,Meal).
event(Step,turns(Snake,Cell,Digit)) :-
    passes(Snake,Step,Cell,0), ahead(Snake,Step,Cell), can_get(Snake,Step,Cell), worth(Cell,Digit).

event(Step,eats(Snake,Cell,Digit,Size,NewSize,Up,Down,Left,Right,
        UpWords,DownWords,LeftWords,RightWords,UpWorth,DownWorth,LeftWorth,RightWorth)) :-
    eats(Snake,Step,Cell), worth(Cell,Digit), head(Snake,Step-1,(Row,Column)),
    snake_size(Snake,Step-1,Size), snake_size(Snake,Step,NewSize),
    side(Snake,Step,(Row-1,Column),Up,UpWords,UpWorth),
    side(Snake,Step,(Row+1,Column),Down,DownWords,DownWorth),
    side(Snake,Step,(Row,Column-1),Left,LeftWords,LeftWorth),
    side(Snake,Step,(Row,Column+1),Right,RightWords,RightWorth).
side(Snake,Step,Cell,Verdict,Words,Worth) :-
    verdict(Snake,Step,Cell,Verdict), words(Verdict,Words),
    Worth = #sum { Each : worth(Cell,Each) }.

% Why a snake took a cell beside its head, or did not. The replay shows the words.
words(meal,"its meal"; lost,"taken first"; smaller,"smaller"; larger,"larger").
words(straight,"straight ahead"; turn,"round a turn"; too_large,"not edible").
words(stone,"a stone"; snake,"eaten"; outside,"off the grid").

verdict(Snake,Step,Cell,meal) :- eats(Snake,Step,Cell).
verdict(Snake,Step,Cell,lost) :- loses(Snake,Step,Cell).
verdict(Snake,Step,Cell,smaller) :- passes(Snake,Step,Cell,Difference), Difference < 0.
verdict(Snake,Step,Cell,larger) :- passes(Snake,Step,Cell,Difference), Difference > 0.
verdict(Snake,Step,Cell,Way) :- passes(Snake,Step,Cell,0), way(Snake,Step,Cell,Way).

inedible(Snake,Step+1,Cell) :-
    head(Snake,Step,(Row,Column)), Step >= 0,
    Cell = (Row-1,Column; Row+1,Column; Row,Column-1; Row,Column+1), not edible(Snake,Step+1,Cell).
verdict(Snake,Step,Cell,outside) :- inedible(Snake,Step,Cell), not cell(Cell).
verdict(Snake,Step,Cell,stone) :- inedible(Snake,Step,Cell), cell(Cell), not food(Cell).
verdict(Snake,Step,Cell,snake) :- inedible(Snake,Step,Cell), food(Cell), eaten(Cell,Step-1).
verdict(Snake,Step,Cell,too_large) :- inedible(Snake,Step,Cell), food(Cell), not eaten(Cell,Step-1).

%% generate

% The snakes are made up by hungry_sketches.lp, which wishes for fights.
offered(Key) :- new_name(Key,_).
offered_name(Key,Name) :- new_name(Key,Name).
offered_body(Key,Index,Cell) :- new_body(Key,Index,Cell).
offered_hideout(Key,Hideout) :- new_hideout(Key,Hideout).
plan(stop(Name,Step,Cell)) :- new_stop(Name,Step,Cell).

covets(Head,Cell) :- placing(_), prefers(Head,Cell).
covets(Head,Cell) :-
    placing(_), head(Snake,Step-1,Head), within_reach(Head,Cell),
    edible(Snake,Step,Cell), not can_get(Snake,Step,Cell), not spurns(Snake,Step,Cell), not outdone.

% At last each size is read off the solution.
offered_size(Snake,Size) :- sketched(Snake), hides(Snake,Step), snake_size(Snake,Step,Size).

%* header, continued
description: |
  1. A snake's size is the sum of its cells' digits.
  2. In each step, every snake that is still out eats one cell that shares an edge with its head.
     That cell becomes its head. The tail stays, and a snake may run beside itself or others.
  3. A cell is edible if it is no stone, has never been part of any snake, and three times its
     digit is at most the snake's size before this step.
  4. A snake takes the largest edible digit that it can get. Between two equal ones it turns
     rather than goes straight.
  5. Within a step, smaller snakes choose first, and a larger one takes the best that is left.
     Two snakes of equal size that choose the same cell die, and so does one with nothing to eat:
     that grid is no solution.
  6. A snake whose head is on its door, the cell next to its hideout, hides at once, even at the
     start. Its size must then be exactly `size`, if one is given. Every snake must hide.

  The rule `feeding` changes the three of point 3, and the order of point 5. Where cells have
  worths, read "worth" for "digit". Left and right may then tie, and each way makes a solution.

  From "Four Hungry Snakes" by Mad-Tyas (Logic Masters Deutschland, 2021). The source leaves three
  points open, and these are our readings: all snakes move in the same step; a hidden snake's cells
  stay eaten; and choosing strictly in order of size settles chains of fights, and ties with a
  smaller third snake.
aliases: [four hungry snakes, feeding snakes]
works_with: [digits, shape, empty_cells, double_cells, worths]
place: sketch
exports:
  on_snake(Name,Cell): The cell is part of the snake in the end. Name is a string, such as "red".
  food(Cell): No stone lies on the cell.
  door(Snake,Cell): The cell next to the snake's hideout.
  food_factor(Factor): A snake is at least so many times its meal.
  first_to_choose(Order): "Who chooses first: smaller, larger or listed."
helpers: [
  head/3, hungry/2, eats/3, eaten/2, edible/3, too_much/3, way/4, option/4,
  spurns/3, can_get/3, taken_first/3, before/3, leads/4, dies/2, hides/2, stops/2,
  ahead/3, gains/3]
invalid:
  on_stone(Snake,Cell): "{Snake} lies on the stone at {Cell}; move one of them"
  overlap(Snake,Other,Cell): "{Snake} and {Other} both lie on {Cell}; move one of them"
  no_door(Snake): "the hideout of {Snake} is next to no cell; move it"
faults:
  wrong_size(Snake,Step,Size,Wanted): >
    {Snake} reaches its door at step {Step} with size {Size}, not {Wanted}
  starves(Snake,Step,Cell,Size): >
    {Snake} has nothing to eat at step {Step}, on {Cell} with size {Size}
  dies(Snake,Other,Step,Cell,Size): >
    {Snake} (size {Size}) and {Other} both choose {Cell} at step {Step} and die
events:
  starts(Snake,Cell,Size): "{Snake} starts with its head on {Cell}, at size {Size}"
  loses(Snake,Cell,Digit,Winner,Size,Winner_size): >
    {Snake} (size {Size}) loses the {Digit} on {Cell} to {Winner} (size {Winner_size}), which
    chooses first
  turns(Snake,Cell,Digit): "{Snake} turns, passing up an equal {Digit} straight ahead on {Cell}"
  ? eats(Snake,Cell,Digit,Size,New_size,Up,Down,Left,Right,
      Up_words,Down_words,Left_words,Right_words,Up_worth,Down_worth,Left_worth,Right_worth)
  : "{Snake} (size {Size}) eats the {Digit} on {Cell} and grows to {New_size}"
  hides(Snake,Cell,Size): "{Snake} hides from {Cell}, at size {Size}"
draw:
  - words: Snakes eat their way to their hideouts, which lie outside the grid.
  - {shape: snake, at: body, legend: body at the start}
  - {shape: label, at: hideout, label: "{size}"}
  - {phrase: share, words: small enough, when: {rules: feeding}}
  - {phrase: share, words: at most a third of the snake's size}
  - {phrase: order, words: No, when: {rules: feeding}}
  - phrase: order
    words: >
      Within a step, smaller snakes choose first. Two snakes of equal size never choose the same
      cell, and no
  - words: >
      A snake's size is the sum of its digits. In each step, every snake that is still out eats a
      cell that shares an edge with its head. That cell becomes its head, and the tail stays.

      A cell is edible if it has never been part of a snake, and its digit is {share}. A snake
      takes the largest digit that it can get. Between two equal ones it turns rather than goes
      straight.

      {order} snake is left with nothing to eat.

      A snake hides as soon as its head is next to its own hideout. Its size must then be the number
      in the hideout, if there is one. Every snake must hide.
examples:
  - grid: 1234 3412 2143 4321
    rules:
      hungry_snakes: {name: red, body: r2c2 r2c3 r3c3, hideout: r3c5, size: 12}
    solution:
      snakes: {red: r2c2 r2c3 r3c3 r3c4}
*%
