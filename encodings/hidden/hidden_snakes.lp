%*
format: 1
summary: A snake is to be found, a chain of different cells that each share an edge with the next.
description: >
  Give its `ends` if it has no direction, or else its `start` and `finish`; what is left out is
  free. With `touches_itself: corners`, two of its cells share an edge only if they follow each
  other; with `never`, they also touch at a corner only round a bend. `touches_others` says the
  same of other routes, with which it shares no cell unless both say `overlap` and their names
  differ. It has two cells or more, unless a length allows one. Snakes of one name are
  interchangeable: which is which makes no second solution.
clue: hidden_snake
uses: [routes, outlooks]
fields:
  name: {type: name, default: snake, repeats: true, about: what other clues call it}
  ends: {type: cells, max: 2, optional: true, about: "its two ends, or one of them"}
  start: {type: cells, optional: true, about: "its first cell, or several to choose from"}
  finish: {type: cells, optional: true, about: "its last cell, or several to choose from"}
  start_in: {type: line, optional: true, about: "the row, column or box of its first cell"}
  finish_in: {type: line, optional: true, about: "the row, column or box of its last cell"}
  first_step: {type: direction, optional: true, about: the way it leaves its first cell}
  count: {type: number, min: 1, max: 64, default: 1, about: how many such snakes there are}
  length: {type: number, min: 1, optional: true, about: its number of cells}
  min_length: {type: number, min: 1, optional: true, about: the fewest cells that it may have}
  max_length: {type: number, min: 1, optional: true, about: the most cells that it may have}
  length_in: {type: cell, optional: true, about: the cell whose digit is its length}
  touches_itself: {type: choice, options: [anywhere, corners, never], default: anywhere}
  touches_others: {type: choice, options: [anywhere, corners, never, overlap], default: anywhere}
  diagonal: {type: flag, about: it may also step to a cell that touches at a corner}
  crossing: {type: flag, about: its diagonal steps may cross}
  directed: {type: flag, about: its direction is part of the solution}
invalid:
  lengths(Least,Most): no length is at least {Least} and at most {Most}; change one of them
  cannot_cross: "only diagonal steps can cross; add 'diagonal: true', or delete crossing"
  twice(End): the {End} is given as cells and as a line; keep one of them
  not_diagonal: "the first step is diagonal; add 'diagonal: true'"
  shared_end: "snakes of one name share no cell, so these have too few ends to choose from; list
    more cells under start and finish, or write a clue for each snake"
draw:
  - when: {count: 1}
    words: "Find a snake: a chain of different cells, each next to the one before."
  - unless: {count: 1}
    words: "Find {count} snakes: chains of different cells, each next to the one before."
  - {words: "The {name} has {length} cells."}
  - {words: "The {name} has at least {min_length} cells."}
  - {words: "The {name} has at most {max_length} cells."}
  - {when: {touches_itself: corners}, words: "The {name} touches itself only at corners."}
  - {when: {touches_itself: never}, words: "The {name} never touches itself, even at a corner."}
  - {when: {touches_others: corners}, words: "The {name} touches others only at corners."}
  - {when: {touches_others: never}, words: "The {name} never touches others, even at a corner."}
  - {when: {touches_others: overlap}, words: "The {name} may share cells with others."}
  - {when: diagonal, words: "The {name} may step diagonally."}
  - {when: crossing, words: Its diagonal steps may cross.}
  - {shape: label, at: length_in, label: L, legend: length}
  - {when: length_in, words: "A digit marked L is the length of a {name}."}
  - {shape: circle, at: ends, color: green, legend: "end of the {name}"}
  - {shape: circle, at: start, color: green, legend: "start of a {name}"}
  - {shape: diamond, at: finish, color: green, legend: "finish of a {name}"}
  - {shape: pointer, at: start, toward: first_step, when: first_step, legend: first step}
  - {words: "The {name} starts in {start_in}."}
  - {words: "The {name} finishes in {finish_in}."}
examples:
  - size: 4
    grid: 1234 3412 2143 4321
    rules: {hidden_snakes: {ends: r1c1 r4c4}}
    solution_count: 184
*%

copy(Clue,(Clue,1..Count)) :- hidden_snake_count(Clue,Count).
twin((Clue,Index),(Clue,Index+1)) :- copy(Clue,(Clue,Index)), copy(Clue,(Clue,Index+1)).
route(Route,Name) :- copy(Clue,Route), hidden_snake_name(Clue,Name).
directed(Route) :- copy(Clue,Route), hidden_snake_directed(Clue).
diagonal(Route) :- copy(Clue,Route), hidden_snake_diagonal(Clue).
may_cross(Route) :- copy(Clue,Route), hidden_snake_crossing(Clue).
touches_itself(Route,Where) :- copy(Clue,Route), hidden_snake_touches_itself(Clue,Where).
touches_others(Route,Where) :- copy(Clue,Route), hidden_snake_touches_others(Clue,Where).

least(Clue,Length) :- hidden_snake_length(Clue,Length).
least(Clue,Length) :- hidden_snake_min_length(Clue,Length).
most(Clue,Length) :- hidden_snake_length(Clue,Length).
most(Clue,Length) :- hidden_snake_max_length(Clue,Length).
shortest(Route,Length) :- copy(Clue,Route), least(Clue,Length).
longest(Route,Length) :- copy(Clue,Route), most(Clue,Length).
length_in(Route,Cell) :- copy(Clue,Route), hidden_snake_length_in(Clue,Cell).
invalid(Clue,lengths(Least,Most)) :- least(Clue,Least), most(Clue,Most), Least > Most.
invalid(Clue,cannot_cross) :- hidden_snake_crossing(Clue), not hidden_snake_diagonal(Clue).

% "It has two cells or more, unless a length allows one."
sized(Clue) :- least(Clue,_).
sized(Clue) :- hidden_snake_length_in(Clue,_).
shortest(Route,2) :- copy(Clue,Route), not sized(Clue).

% "Its ends are given, within a set of cells, or free."
among(Clue,start,Cell) :- hidden_snake_start(Clue,_,Cell).
among(Clue,start,Cell) :- hidden_snake_start_in(Clue,Line), in_line(Line,Cell).
among(Clue,finish,Cell) :- hidden_snake_finish(Clue,_,Cell).
among(Clue,finish,Cell) :- hidden_snake_finish_in(Clue,Line), in_line(Line,Cell).
may_start(Route,Cell) :- copy(Clue,Route), among(Clue,start,Cell).
may_finish(Route,Cell) :- copy(Clue,Route), among(Clue,finish,Cell).
has_end(Route,Cell) :- copy(Clue,Route), hidden_snake_ends(Clue,_,Cell).
sets_off(Route,Direction) :- copy(Clue,Route), hidden_snake_first_step(Clue,Direction).

invalid(Clue,twice(start)) :- hidden_snake_start(Clue,_,_), hidden_snake_start_in(Clue,_).
invalid(Clue,twice(finish)) :- hidden_snake_finish(Clue,_,_), hidden_snake_finish_in(Clue,_).
invalid(Clue,not_diagonal) :-
    hidden_snake_first_step(Clue,(Down,Right)), Down*Right != 0, not hidden_snake_diagonal(Clue).
invalid(Clue,shared_end) :- hidden_snake_ends(Clue,_,_), hidden_snake_count(Clue,Count), Count > 1.
invalid(Clue,shared_end) :-
    among(Clue,End,_), hidden_snake_count(Clue,Count),
    #count { Cell : among(Clue,End,Cell) } < Count.
