%*
format: 1
kind: library
summary: How a hungry snake fails on a grid that is no solution.
needs: [hungry_snakes]
uses: [feeding_bounds, feeding_moves]
faults:
  wrong_size(Snake,Step,Size,Wanted): >
    {Snake} reaches its door at step {Step} with size {Size}, not {Wanted}
  starves(Snake,Step,Cell,Size): >
    {Snake} has nothing to eat at step {Step}, on {Cell} with size {Size}
  dies(Snake,Other,Step,Cell,Size): >
    {Snake} and {Other}, both of size {Size}, choose {Cell} at step {Step} and die
*%

% Like events, these are derived from a finished answer set.

final_size(Snake,Size) :-
    hungry_snake_name(Snake,Name),
    Size = #sum { Digit,Cell : on_snake(Name,Cell), value(Cell,Digit) }.

% "Two snakes of equal size that choose the same cell die."
death(Snake,Other,Step,Cell,Size) :-
    contests(Head,Cell), visits(Snake,Head), visits(Other,Cell), arrives(Cell,Step),
    final_size(Snake,Size).
dead(Snake;Other) :- death(Snake,Other,_,_,_).
fault(Snake,dies(Snake,Other,Step,Cell,Size)) :- death(Snake,Other,Step,Cell,Size).
fault(Other,dies(Other,Snake,Step,Cell,Size)) :- death(Snake,Other,Step,Cell,Size).

% "Neither is a grid in which a snake has nothing to eat."
fault(Snake,starves(Snake,Step+1,Head,Size)) :-
    stalled(Head), visits(Snake,Head), not dead(Snake), arrives(Head,Step), final_size(Snake,Size).

% "Its size must then be exactly `size`."
fault(Snake,wrong_size(Snake,Step,Size,Wanted)) :-
    door(Snake,Door), visits(Snake,Door), not dead(Snake), arrives(Door,Step),
    final_size(Snake,Size), hungry_snake_size(Snake,Wanted), Size != Wanted.
