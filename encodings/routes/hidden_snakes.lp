%*
format: 2
summary: A snake is to be found, a chain of different cells that each share an edge with the next.
description: >
  Give its `ends` if it has no direction, or else its `start` and `finish`; what is left out is
  free. With `touches_itself: corners`, two of its cells share an edge only if they follow each
  other; with `never`, they also touch at a corner only round a bend. `touches_others` says the
  same of other routes, with which it shares no cell unless both say `overlap` and their names
  differ. It has two cells or more, unless a length allows one. Snakes of one name are
  interchangeable: which is which makes no second solution.
aliases: [snake, path, rat run, hidden line, hidden thermo]
clue: hidden_snake
uses: [routes, outlooks, board]
works_with: [digits, shape, empty_cells, double_cells, worths]
fields:
  name: {type: name, default: snake, repeats: true, about: what other clues call it}
  ends: {type: cells, max: 2, optional: true, about: "its two ends, or one of them"}
  start: {type: cells, optional: true, about: "its first cell, or several to choose from"}
  finish: {type: cells, optional: true, about: "its last cell, or several to choose from"}
  start_in: {type: line, optional: true, about: "the row, column or box of its first cell"}
  finish_in: {type: line, optional: true, about: "the row, column or box of its last cell"}
  first_step: {type: direction, optional: true, about: the way it leaves its first cell}
  count: {type: number, min: 1, max: 64, default: 1, about: how many such snakes there are}
  length: {type: number, min: 1, optional: true, open: true, about: its number of cells}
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
  lone_overlap: "routes share cells only if their names differ and both say 'touches_others:
    overlap'; write a clue for each, with a name of its own"
  twice(End): the {End} is given as cells and as a line; keep one of them
  not_diagonal: "the first step is diagonal; add 'diagonal: true'"
  shared_end: "snakes of one name share no cell, so these have too few ends to choose from; list
    more cells under start and finish, or write a clue for each snake"
draw:
  - {phrase: title, when: {clues: several}, words: "snake ({letter}){routes.named}"}
  - {phrase: title, words: "snake{routes.named}"}
  - {when: {count: 1}, words: "Find a {title}: a chain of {routes.steps}."}
  - unless: {count: 1}
    words: "Find {count} snakes{routes.named}: chains of {routes.steps}."
  - {phrase: one, when: {name: snake}, words: a snake}
  - {phrase: one, words: "snake “{name}”"}
  - {phrase: which, when: {start: several}, words: "possible start of {one}"}
  - {phrase: which, words: "start of {one}"}
  - {phrase: goal, when: {finish: several}, words: "possible finish of {one}"}
  - {phrase: goal, words: "finish of {one}"}
  - {shape: circle, at: ends, color: green, legend: "end of {one}"}
  - {when: {ends: several}, words: "Its ends are {ends:and}."}
  - {unless: {ends: several}, words: "One of its ends is {ends}."}
  - {shape: circle, at: start, color: green, legend: "{which}"}
  - {shape: tint, at: start_in, color: cyan, legend: "{one} starts in {start_in}"}
  - {words: "{routes.it} starts in {start:or}."}
  - {words: "{routes.it} starts in {start_in}."}
  - {shape: pointer, at: start, toward: first_step, when: first_step, legend: first step}
  - {words: "Its first step, if it takes one, goes {first_step}."}
  - {shape: diamond, at: finish, color: green, legend: "{goal}"}
  - {shape: tint, at: finish_in, color: yellow, legend: "{one} finishes in {finish_in}"}
  - {words: "{routes.it} finishes in {finish:or}."}
  - {words: "{routes.it} finishes in {finish_in}."}
  - {unless: [length, min_length, length_in, ends], words: "{routes.it} has two cells or more."}
  - {words: "{routes.long}"}
  - shape: label
    at: length_in
    label: L
    legend: "length of {one}"
    words: "The digit in {length_in}, marked L, is its number of cells."
  - {words: "{routes.crosses}"}
  - {words: "{routes.self}"}
  - {words: "{routes.others}"}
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

least(Clue,Length) :- hidden_snake_length(Clue,Length), not open_number(Clue).
least(Clue,Length) :- hidden_snake_min_length(Clue,Length).
most(Clue,Length) :- hidden_snake_length(Clue,Length), not open_number(Clue).
most(Clue,Length) :- hidden_snake_max_length(Clue,Length).
shortest(Route,Length) :- copy(Clue,Route), least(Clue,Length).
longest(Route,Length) :- copy(Clue,Route), most(Clue,Length).
length_in(Route,Cell) :- copy(Clue,Route), hidden_snake_length_in(Clue,Cell).

% The library takes known lengths only.
broken(Clue) :-
    open_number(Clue), hidden_snake_length(Clue,Length), copy(Clue,Route),
    #count { Cell : part_of(Route,Cell) } != Length.

% "It has two cells or more, unless a length allows one."
sized(Clue) :- least(Clue,_).
sized(Clue) :- open_number(Clue).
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

%% check

possible_length(Clue,1..Cells) :- hidden_snake(Clue), Cells = #count { Cell : cell(Cell) }.

invalid(Clue,lengths(Least,Most)) :- least(Clue,Least), most(Clue,Most), Least > Most.
invalid(Clue,cannot_cross) :- hidden_snake_crossing(Clue), not hidden_snake_diagonal(Clue).
invalid(Clue,lone_overlap) :- copy(Clue,Route), touches_others(Route,overlap), not may_share(Route).
invalid(Clue,twice(start)) :- hidden_snake_start(Clue,_,_), hidden_snake_start_in(Clue,_).
invalid(Clue,twice(finish)) :- hidden_snake_finish(Clue,_,_), hidden_snake_finish_in(Clue,_).
invalid(Clue,not_diagonal) :-
    hidden_snake_first_step(Clue,(Down,Right)), Down*Right != 0, not hidden_snake_diagonal(Clue).
invalid(Clue,shared_end) :- hidden_snake_ends(Clue,_,_), hidden_snake_count(Clue,Count), Count > 1.
invalid(Clue,shared_end) :-
    among(Clue,End,_), hidden_snake_count(Clue,Count),
    #count { Cell : among(Clue,End,Cell) } < Count.
