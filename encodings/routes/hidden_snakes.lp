%*
format: 2
summary: A snake is to be found, a chain of different cells that each share an edge with the next.
clue: hidden_snake
uses: [routes, outlooks, board]
fields:
  name: {type: name, default: snake, repeats: true, about: what other clues call it}
  ends: {type: cells, inside: true, max: 2, optional: true, about: "its two ends, or one of them"}
  start: {type: cells, inside: true, optional: true,
    about: "its first cell, or several to choose from"}
  finish: {type: cells, inside: true, optional: true,
    about: "its last cell, or several to choose from"}
  start_in: {type: line, optional: true, about: "the row, column or box of its first cell"}
  finish_in: {type: line, optional: true, about: "the row, column or box of its last cell"}
  first_step: {type: direction, optional: true, about: the way it leaves its first cell}
  count: {type: number, min: 1, max: 64, default: 1, about: how many such snakes there are}
  length: {type: number, min: 1, optional: true, open: true, each: snake,
    about: its number of cells}
  min_length: {type: number, min: 1, optional: true, about: the fewest cells that it may have}
  max_length: {type: number, min: 1, optional: true, about: the most cells that it may have}
  length_in: {type: cell, optional: true, about: the cell whose digit is its length}
  touches_itself: {type: choice, options: [anywhere, corners, never], default: anywhere}
  touches_others: {type: choice, options: [anywhere, corners, never, overlap], default: anywhere}
  diagonal: {type: flag, about: it may also step to a cell that touches at a corner}
  crossing: {type: flag, about: its diagonal steps may cross}
  directed: {type: flag, about: its direction is part of the solution}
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

%* header, continued
description: >
  Give its `ends` if it has no direction, or else its `start` and `finish`; what is left out is
  free. With `touches_itself: corners`, two of its cells share an edge only if they follow each
  other; with `never`, they also touch at a corner only round a bend. `touches_others` says the
  same of other routes, with which it shares no cell unless both say `overlap` and their names
  differ. It has two cells or more, unless a length allows one. Snakes of one name are
  interchangeable: which is which makes no second solution.
aliases: [snake, path, rat run, hidden line, hidden thermo]
works_with: [digits, shape, empty_cells, double_cells, worths]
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
  # Snakes that are known by a start or by both ends are told together, and tied by letters.
  - {phrase: single, when: {count: 1}, words: ""}
  - {phrase: alike, when: {clues: several, name: snake, count: 1}, words: ""}
  - {phrase: alone, when: [alike, start], unless: {start: several, finish: several}, words: ""}
  - {phrase: each, when: alone, unless: ends, words: ""}
  - {phrase: pair, when: {name: snake, ends: several}, unless: [start, finish], words: "{alike}"}
  - {phrase: shared, when: each, words: ""}
  - {phrase: shared, when: pair, words: ""}
  - {phrase: tie, when: [each, finish], words: "{letter}"}
  - {phrase: tie, when: [each, length_in], words: "{letter}"}
  - {phrase: tie, when: pair, words: "{letter}"}
  - {phrase: title, when: alike, words: "snake {letter}: a path"}
  - {phrase: title, when: {name: snake}, words: "a snake: a path"}
  - {phrase: title, words: "the {name} path: a snake"}
  - {phrase: more, when: {clues: several, name: snake}, words: "snakes ({letter})"}
  - {phrase: more, words: "snakes{routes.named}"}
  - {phrase: of, when: {name: snake}, words: a snake}
  - {phrase: of, words: "the {name} path"}
  - {phrase: start_key, when: {start: several, count: 1}, words: "possible start of {of}"}
  - {phrase: start_key, words: "start of {of}"}
  - {phrase: finish_key, when: {finish: several, count: 1}, words: "possible finish of {of}"}
  - {phrase: finish_key, words: "finish of {of}"}
  - {phrase: from, when: {start: several, clues: one}, words: a green circle}
  - {phrase: from, when: {start: several}, words: "{start:or}"}
  - {phrase: from, words: "the green circle in {start}"}
  - {phrase: from, words: "{start_in}"}
  - {phrase: to, when: {finish: several, clues: one}, words: a green diamond}
  - {phrase: to, when: {finish: several}, words: "{finish:or}"}
  - {phrase: to, when: [each, finish], words: the green diamond with the same letter}
  - {phrase: to, words: "the green diamond in {finish}"}
  - {phrase: to, words: "{finish_in}"}
  - {phrase: runs, unless: each, words: "runs from {from} to {to}"}
  - {phrase: runs, unless: each, words: "starts in {from}"}
  - {phrase: runs, words: "finishes in {to}"}
  - {phrase: spanned, when: [start, finish], unless: {start: several, finish: several}, words: ""}
  - {phrase: cell_count, when: tie, words: "L{tie}"}
  - {phrase: cell_count, words: L}
  - {when: {count: 1}, unless: shared, words: "Draw {title} through {routes.steps}."}
  - {unless: {count: 1}, words: "Draw {count} {more}: paths through {routes.steps}."}
  - shape: circle
    at: ends
    when: pair
    color: green
    label: "{tie}"
    legend: "end of {of}"
    words: "A snake joins two green circles with the same letter: a path through {routes.steps}."
  - shape: circle
    at: start
    when: each
    color: green
    label: "{tie}"
    legend: "{start_key}"
    words: "A snake starts in each green circle: a path through {routes.steps}."
  - {shape: circle, at: ends, unless: pair, color: green, legend: "end of {of}"}
  - {shape: circle, at: start, unless: each, color: green, legend: "{start_key}"}
  - {shape: diamond, at: finish, color: green, label: "{tie}", legend: "{finish_key}"}
  - {shape: tint, at: start_in, color: cyan, legend: "{of} starts in {start_in}"}
  - {shape: tint, at: finish_in, color: yellow, legend: "{of} finishes in {finish_in}"}
  - {when: {ends: several}, unless: pair, words: "Its ends are the green circles in {ends:and}."}
  - {unless: {ends: several}, words: "One of its ends is the green circle in {ends}."}
  - {words: "{routes.it} {runs}."}
  - {shape: pointer, at: start, toward: first_step, when: first_step, legend: first step}
  - {when: [each, first_step], words: "Its first step, if it takes one, follows the small arrow."}
  - {unless: each, words: "Its first step, if it takes one, goes {first_step}."}
  - unless: [length, min_length, length_in, ends, spanned]
    words: "{routes.it} has two cells or more."
  - {phrase: measured, when: [shared, length], words: ""}
  - {shape: label, at: start, when: measured, label: "{length}", legend: length}
  - {shape: label, at: ends, part: first, when: measured, label: "{length}", legend: length}
  - {when: measured, words: Its length is the number at its circle.}
  - {unless: measured, words: "{routes.long}"}
  - {shape: label, at: length_in, label: "{cell_count}", legend: length}
  - {when: [shared, length_in], words: Its length is the digit that is marked L and its letter.}
  - {unless: shared, words: "The digit in {length_in}, marked L, is its length."}
  - {words: "{routes.crosses}"}
  - {words: "{routes.self}"}
  - {words: "{routes.others}"}
  - {when: {count: 1}, unless: [ends, start, finish], legend: a snake to be found}
  - {unless: [single, ends, start, finish], legend: "{count} snakes to be found"}
examples:
  - size: 4
    grid: 1234 3412 2143 4321
    rules: {hidden_snakes: {ends: r1c1 r4c4}}
    solution_count: 184
*%
