%*
format: 1
kind: library
summary: A path for each hungry snake from its start to its door, and the step of each cell on it.
needs: [hungry_snakes]
uses: [feeding_bounds]
exports:
  link(From,To): Some snake may make this move.
  move(From,To): A head goes from one cell to the next.
  visits(Snake,Cell): The snake's head is on the cell at some time, the start included.
  eaten(Cell): Some snake eats the cell.
  reached_by(Cell,Step): A head came to the cell in this step or before. Only up to its deadline.
  stalled(Head): A waived snake ends here, short of its door.
  contests(Head,Cell): It dies there, wanting the same cell as a snake of its own size.
  arrives(Cell,Step): A head comes to the cell in this very step. Only on a full grid.
helpers: [move/2, contests/2]
*%

% The guess has no step in it, so what the solver learns about a move holds at any step.
% The ground size grows with cells x (steps + snakes).

% "In each step a snake eats one cell that shares an edge with its head."
link(From,To) :- may_move(_,From,To).
{ move(From,To) } :- link(From,To).
eaten(Cell) :- move(_,Cell).
:- link(From,_), #count { To : move(From,To) } > 1.

% "That cell becomes its head." Only snakes eat.
visits(Snake,Cell) :- start(Snake,Cell).
visits(Snake,To) :- visits(Snake,From), move(From,To), may_move(Snake,From,To).
:- eaten(Cell), not visits(Snake,Cell) : may_move(Snake,_,Cell).

% "An edible cell has never been part of any snake", and "two snakes of equal size that choose
% the same cell die": either way, no cell is eaten twice.
:- link(_,To), #count { From : move(From,To) } > 1.

% "Every snake must hide." It does so at once, as no move of its own leaves its door.
hides(Snake) :- door(Snake,Cell), visits(Snake,Cell).
broken(Snake) :- hungry_snake(Snake), not hides(Snake).

% "Time runs in steps." We read it so that all snakes move in the same step.
reached_by(Cell,0) :- start(_,Cell).
reached_by(To,Step+1) :- reached_by(From,Step), move(From,To), deadline(To,Last), Step < Last.
reached_by(Cell,Step+1) :- reached_by(Cell,Step), deadline(Cell,Last), Step < Last.
:- eaten(Cell), deadline(Cell,Last), not reached_by(Cell,Last).

% A waived snake feeds by the rules, but may stop anywhere. On a full grid, which `check` plays
% out, it stalls only when it has nothing to eat, or when it dies: one of the two equal snakes then
% stands for both and takes the cell.
played_out :- hungry_snake(Snake), relaxable(Snake), settled(Cell,_) : cell(Cell).
left(Cell) :- move(Cell,_).
stalled(Head) :- played_out, visits(Snake,Head), not door(Snake,Head), not left(Head).
{ contests(Head,Cell) : link(Head,Cell) } 1 :- stalled(Head).
arrives(Cell,Step) :- played_out, reached_by(Cell,Step), not reached_by(Cell,Step-1).
:- contests(Head,Cell), arrives(Head,Step), not arrives(Cell,Step+1).
broken(Snake) :- contests(_,Cell), visits(Snake,Cell).

% For speed only; the gains are those on hard 9x9 puzzles.

% A path that ends on the door leaves each of its other cells (about twice as fast).
broken(Snake) :- visits(Snake,Cell), not door(Snake,Cell), not left(Cell).

% The bounds are wide for a snake that may be waived, but the narrow ones hold while it is not.
on_time(Snake,Cell) :- relaxable(Snake), latest(Snake,Cell,Step), reached_by(Cell,Step).
broken(Snake) :- relaxable(Snake), visits(Snake,Cell), not on_time(Snake,Cell).

% At most one move enters a cell, so it has one visitor (about 1.5 times as fast) ...
:- link(_,Cell), #count { Snake : visits(Snake,Cell) } > 1.

% ... and no link is used both ways (a tenth fewer conflicts).
:- move(From,To), move(To,From), From < To.
