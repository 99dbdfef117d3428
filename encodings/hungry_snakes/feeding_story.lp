%*
format: 1
kind: library
summary: What the hungry snakes did in each step. It forbids nothing.
needs: [hungry_snakes]
uses: [feeding_bounds, feeding_moves, feeding_choice]
events:
  starts(Snake,Cell,Size): "{Snake} starts with its head on {Cell}, at size {Size}"
  loses(Snake,Cell,Digit,Winner,Size,Winner_size): >
    {Snake} (size {Size}) loses the {Digit} on {Cell} to the smaller {Winner} (size {Winner_size})
  turns(Snake,Cell,Digit): "{Snake} turns, passing up an equal {Digit} straight ahead on {Cell}"
  eats(Snake,Cell,Digit,Size,New_size): >
    {Snake} (size {Size}) eats the {Digit} on {Cell} and grows to {New_size}
  hides(Snake,Cell,Size): "{Snake} hides from {Cell}, at size {Size}"
*%

% Events are derived from a finished answer set, so these rules cost the search nothing.

% head(Snake,Step,Cell,Size): where the head is after a step, and how large the snake then is.
head(Snake,0,Head,Size) :-
    start(Snake,Head),
    Size = #sum { Digit,Cell : hungry_snake_body(Snake,_,Cell), value(Cell,Digit) }.
head(Snake,Step+1,Cell,Size+Digit) :- head(Snake,Step,Head,Size), move(Head,Cell), value(Cell,Digit).

event(0,starts(Snake,Head,Size)) :- head(Snake,0,Head,Size).
event(Step,eats(Snake,Cell,Digit,Size-Digit,Size)) :-
    head(Snake,Step,Cell,Size), Step > 0, value(Cell,Digit).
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
    tie(Snake,Step,Cell,Digit), head(Snake,Step,_,Size), head(_,Step+1,Cell,Grown), Grown-Digit < Size.
event(Step+1,turns(Snake,Cell,Digit)) :- tie(Snake,Step,Cell,Digit), not gone(Snake,Step).
