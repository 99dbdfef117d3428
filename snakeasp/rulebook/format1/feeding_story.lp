%*
format: 1
kind: library
summary: What the hungry snakes did in each step. It forbids nothing.
needs: [hungry_snakes]
uses: [feeding_bounds, feeding_moves, feeding_sizes, feeding_choice]
events:
  starts(Snake,Cell,Size): "{Snake} starts with its head on {Cell}, at size {Size}"
  loses(Snake,Cell,Digit,Winner,Size,Winner_size): >
    {Snake} (size {Size}) loses the {Digit} on {Cell} to the smaller {Winner} (size {Winner_size})
  turns(Snake,Cell,Digit): "{Snake} turns, passing up an equal {Digit} straight ahead on {Cell}"
  eats(Snake,Cell,Digit,Size,New_size,Up,Down,Left,Right): >
    {Snake} (size {Size}) eats the {Digit} on {Cell} and grows to {New_size}
  hides(Snake,Cell,Size): "{Snake} hides from {Cell}, at size {Size}"
*%

% Events are derived from a finished answer set, so these rules cost the search nothing.

% head(Snake,Step,Cell,Size): where the head is after a step, and how large the snake then is.
head(Snake,0,Head,Size) :-
    start(Snake,Head),
    Size = #sum { Digit,Cell : hungry_snake_body(Snake,_,Cell), value(Cell,Digit) }.
head(Snake,Step+1,Cell,Size+Digit) :-
    head(Snake,Step,Head,Size), move(Head,Cell), value(Cell,Digit).

event(0,starts(Snake,Head,Size)) :- head(Snake,0,Head,Size).
event(Step+1,eats(Snake,Cell,Digit,Size,Size+Digit,Up,Down,Left,Right)) :-
    head(Snake,Step,Head,Size), move(Head,Cell), value(Cell,Digit), Head = (Row,Column),
    verdict(Head,(Row-1,Column),Up), verdict(Head,(Row+1,Column),Down),
    verdict(Head,(Row,Column-1),Left), verdict(Head,(Row,Column+1),Right).
event(Step,hides(Snake,Door,Size)) :- head(Snake,Step,Door,Size), door(Snake,Door).

% "Within a step, smaller snakes choose first."
event(Step+1,loses(Snake,Cell,Digit,Winner,Size,WinnerSize-Digit)) :-
    head(Snake,Step,Head,Size), prefers(Head,Cell), value(Cell,Digit),
    head(Winner,Step+1,Cell,WinnerSize), Winner != Snake.

% "Between two equal ones it turns." There is no tie if the cell ahead is gone, or goes to a
% smaller snake in this very step.
tie(Snake,Step,Cell,Digit) :-
    head(Snake,Step,Head,_), ahead(Head,Cell), food(Cell), value(Cell,Digit),
    move(Head,Meal), Meal != Cell, value(Meal,Digit).
gone(Snake,Step) :- tie(Snake,Step,Cell,_), head(_,Earlier,Cell,_), Earlier <= Step.
gone(Snake,Step) :-
    tie(Snake,Step,Cell,Digit), head(Snake,Step,_,Size),
    head(_,Step+1,Cell,Grown), Grown-Digit < Size.
event(Step+1,turns(Snake,Cell,Digit)) :- tie(Snake,Step,Cell,Digit), not gone(Snake,Step).

% verdict(Head,Cell,Why): why the snake on Head took a cell beside it, or did not.
near((Row,Column),(Row-1,Column;Row+1,Column;Row,Column-1;Row,Column+1)) :- move((Row,Column),_).
verdict(Head,Cell,outside) :- near(Head,Cell), not cell(Cell).
verdict(Head,Cell,meal) :- move(Head,Cell).

% "A cell is edible if it is no stone, has never been part of any snake ..."
occupied(Head,Cell) :- near(Head,Cell), hungry_snake_body(_,_,Cell).
occupied(Head,Cell) :-
    near(Head,Cell), head(_,Step,Head,_), head(_,Earlier,Cell,_), Earlier <= Step.
verdict(Head,Cell,snake) :- occupied(Head,Cell).
verdict(Head,Cell,stone) :- near(Head,Cell), cell(Cell), not food(Cell), not occupied(Head,Cell).

% "... and three times its digit is at most the snake's size."
passed(Head,Cell,Digit) :-
    near(Head,Cell), food(Cell), value(Cell,Digit), not occupied(Head,Cell), not move(Head,Cell).
verdict(Head,Cell,too_large) :- passed(Head,Cell,Digit), too_small(Head,Digit).

% "A snake takes the largest edible digit that it can get", and of two equal ones it turns.
verdict(Head,Cell,lost) :- passed(Head,Cell,_), prefers(Head,Cell).
verdict(Head,Cell,smaller) :-
    passed(Head,Cell,Digit), move(Head,Meal), value(Meal,Larger), Digit < Larger.
verdict(Head,Cell,straight) :-
    passed(Head,Cell,Digit), move(Head,Meal), value(Meal,Digit), ahead(Head,Cell).
