%*
format: 2
summary: Snakes eat digits step by step, fight over them, and hide at a given size.
clue: hungry_snake
uses: [worths, walkers, hungry_sketches]
fields:
  name: {type: name, about: any text; a colour's name also colours the snake}
  body: {type: cells, min: 2, steps: edge, inside: true, about: the cells from tail to head}
  hideout: {type: outside, about: the place outside the grid next to the door}
  size: {type: number, min: 0, optional: true, open: true, about: the size at which it hides}
*%

% The sentences in quotes are the published rules. `snakeasp rules walkers` explains move/2, open/2
% and the like. Head is a cell that a snake eats from. A cell is worth its digit, unless the puzzle
% has doublers or the like.

% "Snakes eat their way to their hideouts, which lie outside the grid."
walker(Snake,Snake) :- hungry_snake(Snake).
body(Snake,Cell) :- hungry_snake_body(Snake,_,Cell).
start(Snake,Head) :- hungry_snake_body(Snake,Last,Head), #false : hungry_snake_body(Snake,Last+1,_).

% 1. "A snake's size is the sum of its digits."
carries(Snake,Cell) :- body(Snake,Cell).
adds(Digit,Digit) :- any_worth(Digit).

% "In each step, every snake that is still out eats a cell that shares an edge with its head. That
% cell becomes its head, and the tail stays."
within_reach(Head,Cell) :- beside(Head,Cell).

% 2. "A cell is edible if it has never been part of a snake, ..."
enterable(Cell) :- food(Cell), #false : body(_,Cell).
edible(Head,Cell) :- open(Head,Cell), not too_large(Head,Cell).

% "... and {food_factor} times its digit is at most the snake's size."
food_factor(3) :- not puzzle_sets(factor).
size_needed(Digit,Factor*Digit) :- any_worth(Digit), food_factor(Factor).
threshold(Size) :- size_needed(_,Size).
too_large(Head,Cell) :-
    open(Head,Cell), worth(Cell,Digit), size_needed(Digit,Size), under(Head,Size).

% when rules is stones: "No snake can eat a stone."
#defined stone_at/1.
food(Cell) :- cell(Cell), not stone_at(Cell).

% reason: what is edible from {Head}
illegal(Head) :- move(Head,Cell), not can_get(Head,Cell).

% "A snake takes the largest digit that it can get."
better(Head,Cell) :- higher(Head,Cell).

% "Between two equal ones it turns rather than goes straight."
better(Head,Cell) :- equal(Head,Cell), goes_straight(Head).
goes_straight(Head) :- ahead(Head,Cell), move(Head,Cell).
ahead((Row,Column),(2*Row-NeckRow,2*Column-NeckColumn)) :-
    behind((Row,Column),(NeckRow,NeckColumn)).
behind(Head,Neck) :- move(Neck,Head).
behind(Head,Neck) :- hungry_snake_body(Snake,Index,Head), hungry_snake_body(Snake,Index-1,Neck).

% reason: the snake's choice at {Head}
illegal(Head) :- can_get(Head,Cell), better(Head,Cell).

% 3. unless first_to_choose is listed: "Within a step, {first_to_choose} snakes choose first. Two
% snakes of equal size never choose the same cell."
% 3. when first_to_choose is listed: "Within a step, the snakes choose in the order of the legend."
first_to_choose(smaller) :- not puzzle_sets(first).
priority(Order) :- first_to_choose(Order).
can_get(Head,Cell) :- edible(Head,Cell), not beaten(Head,Cell).

% "No snake is left with nothing to eat." Only for `check` does one stall, and only if it must.
illegal(Head) :- stalls(Head), can_get(Head,_).

% 4. "A snake hides as soon as its head is next to its own hideout, and every snake must hide."
door(Snake,(Row,Column)) :-
    hungry_snake_hideout(Snake,(OuterRow,OuterColumn)), cell((Row,Column)),
    |Row-OuterRow| + |Column-OuterColumn| = 1.
goal(Snake,Door) :- door(Snake,Door).

% "Its size must then be the number in the hideout, if there is one."
final_total(Snake,Size,Size) :- hungry_snake_size(Snake,Size).
possible_size(Snake,Size) :- possible_total(Snake,Size).

% A puzzle may set the factor and the order itself, with the rule `feeding`.
#defined feeding_factor/2.
#defined feeding_first/2.
food_factor(Factor) :- feeding_factor(_,Factor).
first_to_choose(Order) :- feeding_first(_,Order).
puzzle_sets(factor) :- feeding_factor(_,_).
puzzle_sets(first) :- feeding_first(_,_).

% The answer is each snake from tail to head. The rest is for other rules to read.
snake_start(Name,Cell) :- hungry_snake_name(Snake,Name), hungry_snake_body(Snake,1,Cell).
snake_step(Name,Cell,Next) :-
    hungry_snake_name(Snake,Name), hungry_snake_body(Snake,Index,Cell),
    hungry_snake_body(Snake,Index+1,Next).
snake_step(Name,Cell,Next) :- hungry_snake_name(Snake,Name), visits(Snake,Cell), move(Cell,Next).
on_snake(Name,Cell) :- snake_start(Name,Cell).
on_snake(Name,Cell) :- snake_step(Name,_,Cell).
snake_meal(Name,Step,Cell) :- hungry_snake_name(Snake,Name), at(Snake,Step,Cell), Step > 0.
snake_size(Name,Step,Size) :- hungry_snake_name(Snake,Name), total(Snake,Step,Size).

%% check

invalid(Snake,on_stone(Snake,Cell)) :- body(Snake,Cell), cell(Cell), not food(Cell).
invalid(Snake,overlap(Snake,Other,Cell)) :- body(Snake,Cell), body(Other,Cell), Other < Snake.
invalid(Snake,no_door(Snake)) :- hungry_snake(Snake), #false : door(Snake,_).

fault(Snake,dies(Snake,Other,Step,Cell,Size)) :-
    at(Snake,Step,Cell), at(Other,Step,Cell), Other != Snake, total(Snake,Step-1,Size).
fault(Snake,starves(Snake,Step+1,Head,Size)) :-
    stalls(Head), at(Snake,Step,Head), total(Snake,Step,Size).
fault(Snake,wrong_size(Snake,Step,Size,Wanted)) :-
    hides(Snake,Step,Door), not crash(Door), total(Snake,Step,Size),
    hungry_snake_size(Snake,Wanted), final_total(Snake,Least,Most), not Least <= Size <= Most.

%% story

total_words("size","eats").
hides(Snake,Step,Door) :- at(Snake,Step,Door), goal(Snake,Door).
event(0,starts(Snake,Head,Size)) :- at(Snake,0,Head), total(Snake,0,Size).
event(Step,hides(Snake,Door,Size)) :- hides(Snake,Step,Door), total(Snake,Step,Size).

% A snake loses a cell that it would have liked at least as well as its meal.
loses(Head,Cell) :- edible(Head,Cell), beaten(Head,Cell), better(Head,Cell).
loses(Head,Cell) :-
    edible(Head,Cell), beaten(Head,Cell), equal(Head,Cell),
    not ahead(Head,Cell), not goes_straight(Head).
event(Step+1,loses(Snake,Cell,Digit,Winner,Size,WinnerSize)) :-
    at(Snake,Step,Head), loses(Head,Cell), worth(Cell,Digit), at(Winner,Step+1,Cell),
    total(Snake,Step,Size), total(Winner,Step,WinnerSize).
event(Step+1,turns(Snake,Cell,Digit)) :-
    at(Snake,Step,Head), can_get(Head,Cell), equal(Head,Cell), ahead(Head,Cell), worth(Cell,Digit).

event(Step+1,eats(Snake,Cell,Digit,Size,NewSize,Up,Down,Left,Right)) :-
    at(Snake,Step,Head), move(Head,Cell), worth(Cell,Digit), Head = (Row,Column),
    total(Snake,Step,Size), total(Snake,Step+1,NewSize),
    verdict(Head,(Row-1,Column),Up), verdict(Head,(Row+1,Column),Down),
    verdict(Head,(Row,Column-1),Left), verdict(Head,(Row,Column+1),Right).
event(Step+1,sees(Snake,Cell,Digit,Verdict,Words)) :-
    at(Snake,Step,Head), within_reach(Head,Cell), verdict(Head,Cell,Verdict), words(Verdict,Words),
    worth(Cell,Digit).

% Why a snake took a cell near its head, or did not. The replay shows the words.
words(meal,"its meal"; lost,"taken first"; smaller,"smaller"; larger,"larger").
words(straight,"straight ahead"; turn,"round a turn"; too_large,"not edible"; stone,"a stone").

passes(Head,Cell) :- edible(Head,Cell), not loses(Head,Cell).
verdict(Head,Cell,meal) :- move(Head,Cell).
verdict(Head,Cell,lost) :- loses(Head,Cell).
verdict(Head,Cell,smaller) :- passes(Head,Cell), lower(Head,Cell).
verdict(Head,Cell,larger) :- passes(Head,Cell), higher(Head,Cell).
verdict(Head,Cell,straight) :- passes(Head,Cell), equal(Head,Cell), ahead(Head,Cell).
verdict(Head,Cell,turn) :- passes(Head,Cell), equal(Head,Cell), not ahead(Head,Cell).
verdict(Head,Cell,too_large) :- open(Head,Cell), not edible(Head,Cell).

around((Row,Column),(Row-1,Column; Row+1,Column; Row,Column-1; Row,Column+1)) :-
    move((Row,Column),_).
around(Head,Cell) :- move(Head,_), within_reach(Head,Cell).
in_reach(Head,Cell) :- within_reach(Head,Cell), cell(Cell).
verdict(Head,Cell,outside) :- around(Head,Cell), not in_reach(Head,Cell).
closed(Head,Cell) :- around(Head,Cell), in_reach(Head,Cell), not open(Head,Cell).
verdict(Head,Cell,stone) :- closed(Head,Cell), not food(Cell).
verdict(Head,Cell,snake) :- closed(Head,Cell), food(Cell).

%% generate

% The snakes are made up by hungry_sketches.lp, which wishes for fights and for ties.
offered(Key) :- new_name(Key,_).
offered_name(Key,Name) :- new_name(Key,Name).
offered_body(Key,Index,Cell) :- new_body(Key,Index,Cell).
offered_hideout(Key,Hideout) :- new_hideout(Key,Hideout).
plan(stop(Name,Step,Cell)) :- new_stop(Name,Step,Cell).
itinerary(Snake,Step,Cell) :- hungry_snake_name(Snake,Name), planned(stop(Name,Step,Cell)).
fight(Head) :- placing(_), loses(Head,_).
tie(Head) :- placing(_), can_get(Head,Cell), equal(Head,Cell).
costly((Cell,Digit)) :- sketched_cell(Cell), at_least(Cell,Digit).

% At last each size is read off the solution.
offered_size(Snake,Size) :- last_stop(Snake,Step,_), total(Snake,Step,Size).

%* header, continued
description: >
  The rule `feeding` changes the factor and the order of choosing. Where cells have worths, read
  "worth" for "digit". Left and right may then tie, and each way makes a solution.

  From "Four Hungry Snakes" by Mad-Tyas (Logic Masters Deutschland, 2021). The source leaves three
  points open, and these are our readings: all snakes move in the same step; a hidden snake's cells
  stay eaten; and choosing strictly in order of size settles chains of fights, and ties with a
  smaller third snake.
aliases: [four hungry snakes, feeding snakes]
works_with: [digits, shape, empty_cells, double_cells, worths]
place: sketch
wants:
  fights: A snake loses a cell to one that chooses first.
  ties: A snake has two equal cells to choose from.
exports:
  on_snake(Name,Cell): The cell is part of the snake in the end. Name is a string, such as "red".
  snake_meal(Name,Step,Cell): The snake eats the cell in this step, counted from 1.
  snake_size(Name,Step,Size): Its size after a step in which it eats, or at the start in step 0.
  food(Cell): No stone lies on the cell.
  door(Snake,Cell): The cell next to the snake's hideout.
  food_factor(Factor): A snake is at least so many times its meal.
  first_to_choose(Order): "Who chooses first: smaller, larger or listed."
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
  eats(Snake,Cell,Digit,Size,New_size,Up,Down,Left,Right): >
    {Snake} (size {Size}) eats the {Digit} on {Cell} and grows to {New_size}
  hides(Snake,Cell,Size): "{Snake} hides from {Cell}, at size {Size}"
  sees(Snake,Cell,Worth,Verdict,Words): ""
draw:
  - words: "{quoted}"
  - {shape: snake, at: body, legend: body at the start}
  - {shape: label, at: hideout, label: "{size}"}
examples:
  - grid: 1234 3412 2143 4321
    rules:
      hungry_snakes: {name: red, body: r2c2 r2c3 r3c3, hideout: r3c5, size: 12}
    solution:
      snakes: {red: r2c2 r2c3 r3c3 r3c4}
*%
