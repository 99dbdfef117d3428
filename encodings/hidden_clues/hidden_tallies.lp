%*
format: 2
kind: library
summary: What the clues that count, add up or see hidden cells have in common.
uses: [hidden_sets, outlooks, tallies, divisions, inner_cells]
*%

matters(Clue,Cell) :- seeks(Clue,_), in_view(Clue,Cell).

% "It is after the cells on a hidden set, off it, or on its own cell's side."
in_sets(Clue,Side) :- seeks(Clue,Side), not by_parts(Clue).
about_sets(Clue) :- in_sets(Clue,_).
sought(Clue,Cell) :- in_sets(Clue,on), matters(Clue,Cell), covered(Clue,Cell).
sought(Clue,Cell) :- in_sets(Clue,off), matters(Clue,Cell), not covered(Clue,Cell).
sought(Clue,Cell) :-
    in_sets(Clue,own), looks_from(Clue,Own), matters(Clue,Cell),
    covered(Clue,Own), covered(Clue,Cell).
sought(Clue,Cell) :-
    in_sets(Clue,own), looks_from(Clue,Own), matters(Clue,Cell),
    not covered(Clue,Own), not covered(Clue,Cell).

% "It is about a division if it names one, or if nothing else is hidden."
names_one(Clue) :- looks_at(Clue,_).
divides(Clue,Name) :- seeks(Clue,_), looks_at(Clue,Name), division(Name).
divides(Clue,Name) :-
    seeks(Clue,_), not names_one(Clue), division(Name),
    #count { Other : division(Other); Other : default_set(Other); Other : fallback_set(Other) } = 1.
by_parts(Clue) :- divides(Clue,_).

% "It is then after the cells of its own cell's part", or from outside those of the nearest cell's.
home(Clue,Cell) :- by_parts(Clue), looks_from(Clue,Cell), cell(Cell).
home(Clue,Cell) :- by_parts(Clue), looks_from(Clue,Place), not cell(Place), ray(Clue,_,1,Cell).
compared(Name,Home,Cell) :- divides(Clue,Name), home(Clue,Home), matters(Clue,Cell).
ours(Clue,Cell) :- divides(Clue,Name), home(Clue,Home), matters(Clue,Cell), alike(Name,Home,Cell).
ours(Clue,Cell) :- divides(Clue,Name), not placed(Clue), matters(Clue,Cell), in_division(Name,Cell).
placed(Clue) :- looks_from(Clue,_).
sought(Clue,Cell) :- seeks(Clue,(on;own)), ours(Clue,Cell).
sought(Clue,Cell) :- seeks(Clue,off), by_parts(Clue), matters(Clue,Cell), not ours(Clue,Cell).

%% check

% An outside cell is in no hidden set, and on no side of one.
inner(Clue,Cell) :- matters(Clue,Cell).
inner(Clue,Cell) :- in_sets(Clue,own), looks_from(Clue,Cell).

side(on;off;own).
invalid(Clue,unknown(Side)) :- seeks(Clue,Side), not side(Side).
invalid(Clue,no_cell) :- seeks(Clue,own), not placed(Clue).
invalid(Clue,no_cell) :- seeks(Clue,_), looks(Clue,_), not placed(Clue).
invalid(Clue,no_cell) :- seeks(Clue,_), digit_is(Clue,_), not placed(Clue).

%* header, continued
works_with: [digits, shape, worths]
accepts:
  seeks(Clue,Side): The clue is after the cells `on` its set, `off` it, or on its `own` cell's side.
invalid:
  no_cell: "this needs a cell to look from; add 'cell: ...'"
  unknown(Side): a side is on, off or own, not {Side}
*%
