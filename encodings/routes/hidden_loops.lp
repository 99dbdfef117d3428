%*
format: 2
summary: A loop is to be found, a ring of different cells that each share an edge with the next.
clue: hidden_loop
uses: [routes, board]
fields:
  name: {type: name, default: loop, repeats: true, about: what other clues call it}
  count: {type: number, min: 1, max: 64, default: 1, about: how many such loops there are}
  length: {type: number, min: 3, optional: true, open: true, each: loop, about: its number of cells}
  min_length: {type: number, min: 3, optional: true, about: the fewest cells that it may have}
  max_length: {type: number, min: 3, optional: true, about: the most cells that it may have}
  length_in: {type: cell, optional: true, about: the cell whose digit is its length}
  touches_itself: {type: choice, options: [anywhere, corners, never], default: anywhere}
  touches_others: {type: choice, options: [anywhere, corners, never, overlap], default: anywhere}
  diagonal: {type: flag, about: it may also step to a cell that touches at a corner}
  crossing: {type: flag, about: its diagonal steps may cross}
  directed: {type: flag, about: its direction is part of the solution}
*%

closed(Route) :- copy(_,Route).

copy(Clue,(Clue,1..Count)) :- hidden_loop_count(Clue,Count).
twin((Clue,Index),(Clue,Index+1)) :- copy(Clue,(Clue,Index)), copy(Clue,(Clue,Index+1)).
route(Route,Name) :- copy(Clue,Route), hidden_loop_name(Clue,Name).
directed(Route) :- copy(Clue,Route), hidden_loop_directed(Clue).
diagonal(Route) :- copy(Clue,Route), hidden_loop_diagonal(Clue).
may_cross(Route) :- copy(Clue,Route), hidden_loop_crossing(Clue).
touches_itself(Route,Where) :- copy(Clue,Route), hidden_loop_touches_itself(Clue,Where).
touches_others(Route,Where) :- copy(Clue,Route), hidden_loop_touches_others(Clue,Where).

least(Clue,Length) :- hidden_loop_length(Clue,Length), not open_number(Clue).
least(Clue,Length) :- hidden_loop_min_length(Clue,Length).
most(Clue,Length) :- hidden_loop_length(Clue,Length), not open_number(Clue).
most(Clue,Length) :- hidden_loop_max_length(Clue,Length).
shortest(Route,Length) :- copy(Clue,Route), least(Clue,Length).
longest(Route,Length) :- copy(Clue,Route), most(Clue,Length).
length_in(Route,Cell) :- copy(Clue,Route), hidden_loop_length_in(Clue,Cell).

% The library takes known lengths only.
broken(Clue) :-
    open_number(Clue), hidden_loop_length(Clue,Length), copy(Clue,Route),
    #count { Cell : part_of(Route,Cell) } != Length.

%% check

possible_length(Clue,1..Cells) :- hidden_loop(Clue), Cells = #count { Cell : cell(Cell) }.

invalid(Clue,lengths(Least,Most)) :- least(Clue,Least), most(Clue,Most), Least > Most.
invalid(Clue,cannot_cross) :- hidden_loop_crossing(Clue), not hidden_loop_diagonal(Clue).
invalid(Clue,lone_overlap) :- copy(Clue,Route), touches_others(Route,overlap), not may_share(Route).

%* header, continued
description: >
  It need not cover the grid. With `touches_itself: corners`, two of its cells share an edge only
  if they follow each other; with `never`, they also touch at a corner only round a bend.
  `touches_others` says the same of other routes, with which it shares no cell unless both say
  `overlap` and their names differ. Loops of one name are interchangeable: which is which makes no
  second solution.
aliases: [loop, closed loop]
works_with: [digits, shape, empty_cells, double_cells, worths]
invalid:
  odd(Length): without diagonal steps a loop has an even number of cells, not {Length}
  lengths(Least,Most): no length is at least {Least} and at most {Most}; change one of them
  cannot_cross: "only diagonal steps can cross; add 'diagonal: true', or delete crossing"
  lone_overlap: "routes share cells only if their names differ and both say 'touches_others:
    overlap'; write a clue for each, with a name of its own"
draw:
  - {phrase: title, when: {clues: several, name: loop}, words: "loop {letter}"}
  - {phrase: title, when: {name: loop}, words: a loop}
  - {phrase: title, words: "the {name} path: a loop"}
  - {phrase: more, when: {clues: several, name: loop}, words: "loops ({letter})"}
  - {phrase: more, words: "loops{routes.named}"}
  - {when: {count: 1}, words: "Draw {title} through {routes.steps}."}
  - {unless: {count: 1}, words: "Draw {count} {more}: closed paths through {routes.steps}."}
  - {words: "{routes.long}"}
  - shape: label
    at: length_in
    label: L
    legend: length
    words: "The digit in {length_in}, marked L, is its length."
  - {words: "{routes.crosses}"}
  - {words: "{routes.self}"}
  - {words: "{routes.others}"}
  - {when: {count: 1}, legend: a loop to be found}
  - {unless: {count: 1}, legend: "{count} loops to be found"}
examples:
  - {size: 4, grid: 1234 3412 2143 4321, rules: {hidden_loops: true}, solution_count: 213}
*%
