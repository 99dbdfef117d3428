%*
format: 1
kind: library
summary: How `generate` makes up hungry snakes, and what it asks of their feeding.
needs: [hungry_snakes]
uses: [feeding_bounds, feeding_moves, feeding_choice]
exports:
  new_name(Key,Name): The name of a snake that is offered.
  new_body(Key,Index,Cell): Its body, from tail to head.
  new_hideout(Key,Cell): Its hideout.
  new_size(Key,Size): The size at which it hides.
helpers: [sketched/3]
*%

% First, with no digits in sight, bodies are sketched at random. Each is a path of three free cells.

colour(1,"red"; 2,"blue"; 3,"green"; 4,"yellow"; 5,"purple"; 6,"orange"; 7,"cyan"; 8,"pink").
free_colour(Number,Name) :-
    proposing(_), colour(Number,Name), #false : hungry_snake_name(_,Name).
new_name(Rank,Name) :-
    proposing(Snakes), free_colour(Number,Name), Rank = 1..Snakes,
    #count { Earlier : free_colour(Earlier,_), Earlier <= Number } = Rank.
:- proposing(Snakes), #count { Name : free_colour(_,Name) } < Snakes.

{ sketched(Number,Index,Cell) : food(Cell) } = 1 :- proposing(Snakes), Number = 1..Snakes, Index = 1..3.
:- proposing(_), sketched(Number,Index,Cell), Index < 3,
    not sketched(Number,Index+1,Next) : beside(Cell,Next).
:- proposing(_), food(Cell), #count { Number,Index : sketched(Number,Index,Cell) } > 1.

% Two snakes can fight only if their heads stand on the same colour of a checkerboard. To meet at
% all, each starts near the one before it.
heads_apart(|Row-OtherRow|+|Column-OtherColumn|) :-
    sketched(Number,3,(Row,Column)), sketched(Number+1,3,(OtherRow,OtherColumn)).
:- proposing(_), heads_apart(Distance), Distance \ 2 = 1.
:- proposing(_), heads_apart(Distance), size(Side), Distance > 2*Side/3.

% The hideout and the size of a sketch only hold their places.
new_body(Number,Index,Cell) :- sketched(Number,Index,Cell).
new_hideout(Number,(0,1)) :- sketched(Number,1,_).
new_size(Number,0) :- sketched(Number,1,_).

% Then digits are sought while the sketched snakes are waived, so that they may stop anywhere.
% Each stops at the edge of the grid, and between them they eat about half of it.

roaming(Snake) :- placing(_), hungry_snake(Snake), relaxable(Snake).
beyond((1,Column),(0,Column); (Side,Column),(Side+1,Column)) :- size(Side), column(Column).
beyond((Row,1),(Row,0); (Row,Side),(Row,Side+1)) :- size(Side), Row = 2..Side-1.
stop(Snake,Cell) :- roaming(Snake), visits(Snake,Cell), #false : move(Cell,_).
:- stop(_,Cell), #false : beyond(Cell,_).

shares(Shares) :- Shares = #count { Snake : roaming(Snake) }.
meals(Side*Side/(3*Shares), 2*Side*Side/(3*Shares)) :- shares(Shares), Shares >= Side/3, size(Side).
meals(Side,2*Side) :- shares(Shares), size(Side), 0 < Shares < Side/3.
:- roaming(Snake), meals(Least,_), stop(Snake,Cell), reached_by(Cell,Least-1).
:- roaming(Snake), meals(_,Most), visits(Snake,Cell), not reached_by(Cell,Most).

% They are to have a story: fights, and ties that make them turn.
fight(Head,Cell) :-
    placing(_), prefers(Head,Cell), meals(_,Most), Step = 0..Most,
    reached_by(Head,Step), not reached_by(Cell,Step).
:- placing(Snakes), #count { Head,Cell : fight(Head,Cell) } < Snakes-1.

turn(Head) :-
    placing(_), ahead(Head,Cell), food(Cell), not eaten(Cell), move(Head,Meal),
    value(Cell,Digit), value(Meal,Digit).
:- placing(Snakes), #count { Head : turn(Head) } < Snakes/2.

% At last each hideout and size is read off the place where the snake stopped.
new_name(Snake,Name) :- roaming(Snake), hungry_snake_name(Snake,Name).
new_body(Snake,Index,Cell) :- roaming(Snake), hungry_snake_body(Snake,Index,Cell).
new_hideout(Snake,Hideout) :- stop(Snake,Cell), beyond(Cell,Hideout).
new_size(Snake,Size) :-
    roaming(Snake), hungry_snake_name(Snake,Name),
    Size = #sum { Digit,Cell : on_snake(Name,Cell), value(Cell,Digit) }.
