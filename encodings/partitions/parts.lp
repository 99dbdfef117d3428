%*
format: 2
kind: library
summary: The parts of a hidden partition, or the pieces of a hidden set, and their sizes.
uses: [board, borders, divisions, hidden_sets]
*%

% The ground size grows with traced cells x cells.

% "A clue is about what it names; or else about the parts, the routes or the shading."
usual_parts(Name) :- partition(Name).
usual(1,Name) :- usual_parts(Name).
usual(2,Name) :- default_set(Name).
usual(3,Name) :- fallback_set(Name).
names_one(Clue) :- looks_at(Clue,_).
meant(Clue,Name) :- about_parts(Clue,_), looks_at(Clue,Name).
meant(Clue,Name) :-
    about_parts(Clue,_), not names_one(Clue), usual(Rank,Name), Rank <= Other : usual(Other,_).
subject(Clue,Name) :- meant(Clue,Name), about_parts(Clue,on).
subject(Clue,rest(Name)) :- meant(Clue,Name), about_parts(Clue,off).

% Which cells lie in a part.
wanted(Name) :- subject(_,Name).
wanted(Name) :- partition(Name).
wanted(Name) :- wanted(rest(Name)).
taken(Name,Cell) :- partition(Name), part_member(Name,Cell).
taken(Name,Cell) :- wanted(Name), in_set(Name,Cell).
in_part(Name,Cell) :- taken(Name,Cell).
in_part(rest(Name),Cell) :- wanted(rest(Name)), cell(Cell), not taken(Name,Cell).
in_part(rest(rest(Name)),Cell) :- wanted(rest(rest(Name))), taken(Name,Cell).
in_part(segments(Name),Cell) :- segmented(Name), in_part(Name,Cell).

% Which neighbours share one.
#defined route/2.
#defined linked/3.
is_route(Name) :- route(_,Name).
bonded(Name,Cell,Next; Name,Next,Cell) :- partition(Name), part_link(Name,Cell,Next).
bonded(Name,Cell,Next) :- wanted(Name), is_route(Name), linked(Name,Cell,Next).
bonded(Name,Cell,Next) :-
    wanted(Name), not partition(Name), not is_route(Name), beside(Cell,Next),
    in_part(Name,Cell), in_part(Name,Next).
bonded(segments(Name),Cell,Next) :-
    segmented(Name), bonded(Name,Cell,Next), box_of(Box,Cell), box_of(Box,Next).

laid_out :- layout(_,_).
box_of(Box,Cell) :- layout(Box,Cell).
box_of(Box,Cell) :- box(Box,Cell), not laid_out.

% "A part is all that its bonds connect."
mate(Name,Cell,Cell) :- traced(Name,Cell), in_part(Name,Cell).
mate(Name,Cell,Next) :- mate(Name,Cell,Other), bonded(Name,Other,Next), not too_far(Name,Cell,Next).
follows(Name,Cell) :- mate(Name,Cell,Other), Other < Cell.
leads(Name,Cell) :- mate(Name,Cell,Cell), not follows(Name,Cell).
holds(Name,Cell,Digit) :- inventoried(Name), in_part(Name,Cell), value(Cell,Digit).
holds(Name,Next,Digit) :- holds(Name,Cell,Digit), bonded(Name,Cell,Next).

% "Its size is the number of its cells."
traced(Name,Cell) :- measured(Name,Cell), not outdone.
part_size(Name,Cell,Size) :-
    measured(Name,Cell), Size = #count { Other : mate(Name,Cell,Other) }, Size > 0, not outdone.

measured(Name,Cell) :- smallest(_,Name,_), cell(Cell).
measured(Name,Cell) :- largest(_,Name,_), cell(Cell).
broken(Clue) :- smallest(Clue,Name,Least), part_size(Name,_,Size), Size < Least.
broken(Clue) :- largest(Clue,Name,Most), part_size(Name,_,Size), Size > Most.

% The clues that count, add up or see can look at a partition.
division(Name) :- partition(Name).
in_division(Name,Cell) :- partition(Name), in_part(Name,Cell).
traced(Name,Cell) :- partition(Name), compared(Name,Cell,_).
alike(Name,Cell,Other) :- partition(Name), compared(Name,Cell,Other), mate(Name,Cell,Other).

%% check

invalid(Clue,nothing_hidden) :- about_parts(Clue,_), #count { Name : meant(Clue,Name) } = 0.
invalid(Clue,several) :- about_parts(Clue,_), #count { Name : meant(Clue,Name) } > 1.
invalid(Clue,unknown(Name)) :-
    about_parts(Clue,_), looks_at(Clue,Name), not hidden_set(Name), not partition(Name).

%* header, continued
description: >
  A Name is that of a partition, whose borders come from the library `borders`, or that of a hidden
  set, whose parts are its connected pieces; those of routes are the routes. `rest(Name)` has the
  pieces of all other cells, and `segments(Name)` the parts as the boxes cut them. A part has no
  label: each of its cells stands for it. All that this file accepts must be facts.
works_with: [digits, shape, empty_cells, double_cells, worths]
may_lie: true
accepts:
  partition(Name): There is a partition of this name in `borders`.
  usual_parts(Name): What a clue without a name is about. Any partition is.
  about_parts(Clue,Side): The clue is about what it names with looks_at/2 (`on`), or the rest
    (`off`).
  segmented(Name): There is a use for segments(Name).
  traced(Name,Cell): There is a use for the cell's mates.
  measured(Name,Cell): There is a use for the size of its part.
  inventoried(Name): There is a use for holds/3.
  marked(Name,Cell): A clue about its own part stands in this cell.
  smallest(Clue,Name,Size): The clue wants each part to have this many cells or more.
  largest(Clue,Name,Size): The clue wants none to have more.
  size_limit(Name,Cell,Size): For speed, other rules keep the cell's part to this many cells.
  seeded(Name): For speed, other rules put a marked cell in each part.
  digits_differ(Name): For speed, other rules give each cell one digit, and repeat none in a part.
exports:
  subject(Clue,Name): The parts that a clue with about_parts/2 is about.
  in_part(Name,Cell): The cell lies in some part.
  bonded(Name,Cell,Next): Neighbours in one part, in both orders.
  mate(Name,Cell,Other): A traced cell, and each cell of its part, itself included.
  leads(Name,Cell): A traced cell that is the first of its part in reading order.
  part_size(Name,Cell,Size): A measured cell, and how many cells its part has.
  holds(Name,Cell,Digit): The digit occurs in the cell's part.
  box_of(Box,Cell): The regions if they are given, and otherwise the boxes.
invalid:
  nothing_hidden: there is nothing to look at; add hidden_parts, shading, hidden_snakes or
    hidden_loops
  several: "several things are hidden; say which it is about, as in 'of: parts'"
  unknown(Name): there are no parts named {Name}; use the name of hidden parts, of a route or of one
    kind of digit, or with shading 'shaded' or 'unshaded'
draw:
  - {phrase: routed, when: {rules: routes}, words: ""}
  - phrase: path
    when: {rules: hidden_loops}
    unless: {rules: [hidden_snakes, snake_heads]}
    words: loop
  - {phrase: path, unless: {rules: hidden_loops}, words: snake}
  - {phrase: path, words: snake or loop}
  - {phrase: divided, when: {rules: hidden_parts}, words: ""}
  - {phrase: kind, when: {of: parts}, words: in a region}
  - {phrase: kind, when: {of: [shaded, unshaded]}, words: "{of}"}
  - {phrase: kind, when: {of: [odd, even, low, middle, high]}, words: "{of}"}
  - {phrase: kind, when: {of: [snake, loop]}, words: "on a {of}"}
  - {phrase: kind, words: "of “{of}”"}
  - {phrase: kind, when: divided, words: in a region}
  - {phrase: kind, when: routed, words: "on a {path}"}
  - {phrase: kind, words: shaded}
  - {phrase: cells, when: {side: off}, words: "cells that are not {kind}"}
  - {phrase: cells, words: "cells that are {kind}"}
  - {phrase: part, when: {side: off}, words: "connected area of {cells}"}
  - {phrase: part, when: {of: parts}, words: region}
  - {phrase: part, when: {of: [shaded, unshaded]}, words: "connected {of} area"}
  - {phrase: part, when: {of: [odd, even, low, middle, high]},
     words: "connected area of {of} digits"}
  - {phrase: part, when: {of: [snake, loop]}, words: "{of}"}
  - {phrase: part, words: "connected piece of “{of}”"}
  - {phrase: part, when: divided, words: region}
  - {phrase: part, when: routed, words: "{path}"}
  - {phrase: part, words: connected shaded area}
*%
