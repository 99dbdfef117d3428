%*
format: 1
kind: library
summary: Choice and fights. A hungry snake passes over a better cell only if it cannot have it.
needs: [hungry_snakes]
uses: [feeding_bounds, feeding_moves, feeding_sizes]
exports:
  ahead(Head,Cell): Cell lies straight ahead of the snake on Head.
  prefers(Head,Cell): The snake on Head would rather eat Cell than what it does eat.
*%

% The ground size grows with cells x (digits + steps).

chooses(Head,Cell) :- move(Head,Cell).
chooses(Head,Cell) :- contests(Head,Cell).

% The next meal of the snake on Head is Digit or more.
meal_at_least(Head,Digit) :- chooses(Head,Cell), at_least(Cell,Digit).

% "A cell is edible if three times its digit is at most the snake's size before this step."
:- meal_at_least(Head,Digit), too_small(Head,Digit).

% Straight on is away from the cell behind the head.
behind(Head,Neck) :- move(Neck,Head).
behind(Head,Neck) :-
    start(Snake,Head), hungry_snake_body(Snake,Index,Head), hungry_snake_body(Snake,Index-1,Neck).
ahead((Row,Column),(2*Row-NeckRow,2*Column-NeckColumn)) :-
    behind((Row,Column),(NeckRow,NeckColumn)).
goes_straight(Head) :- ahead(Head,Cell), chooses(Head,Cell).

% The cells that a hungry snake leaves aside.
hungry(Head) :- move(Head,_).
hungry(Head) :- stalled(Head).
aside(Head,Cell) :-
    hungry(Head), beside(Head,Cell), food(Cell), not chooses(Head,Cell), not move(Cell,Head).

% "A snake takes the largest edible digit that it can get."
prefers(Head,Cell) :-
    aside(Head,Cell), value(Cell,Digit), not too_small(Head,Digit), not meal_at_least(Head,Digit).

% "Between two equal ones it turns rather than goes straight."
prefers(Head,Cell) :-
    aside(Head,Cell), value(Cell,Digit), not too_small(Head,Digit), not meal_at_least(Head,Digit+1),
    goes_straight(Head).

% So a cell that it prefers is eaten, and no later than in the step in which the snake moves on.
% From the cell's deadline on, being eaten says it all.
:- prefers(_,Cell), not eaten(Cell).
:- prefers(Head,Cell), reached_by(Head,Step), deadline(Cell,Last), Step+1 < Last,
    not reached_by(Cell,Step+1).

% "Within a step, smaller snakes choose first. A larger snake takes the best that is left."
% Unless the cell went to a smaller snake, it was gone before that step. This settles chains of
% fights too, and leaves no way out for two equal snakes that want one cell.
:- prefers(Head,Cell), not outweighs(Head,Cell), reached_by(Head,Step), deadline(Cell,Last),
    Step < Last, not reached_by(Cell,Step).
