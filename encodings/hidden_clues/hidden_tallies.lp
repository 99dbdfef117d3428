%*
format: 2
kind: library
summary: What the clues that count, add up or see a route or shading have in common.
uses: [hidden_sets, outlooks, tallies]
accepts:
  seeks(Clue,Side): The clue is after the cells `on` its set, `off` it, or on its `own` cell's side.
invalid:
  no_cell: "this needs a cell to look from; add 'cell: ...'"
  unknown(Side): a side is on, off or own, not {Side}
*%

about_sets(Clue) :- seeks(Clue,_).

matters(Clue,Cell) :- seeks(Clue,_), in_view(Clue,Cell).
sought(Clue,Cell) :- seeks(Clue,on), matters(Clue,Cell), covered(Clue,Cell).
sought(Clue,Cell) :- seeks(Clue,off), matters(Clue,Cell), not covered(Clue,Cell).
sought(Clue,Cell) :-
    seeks(Clue,own), looks_from(Clue,Own), matters(Clue,Cell),
    covered(Clue,Own), covered(Clue,Cell).
sought(Clue,Cell) :-
    seeks(Clue,own), looks_from(Clue,Own), matters(Clue,Cell),
    not covered(Clue,Own), not covered(Clue,Cell).

%% check

side(on;off;own).
placed(Clue) :- looks_from(Clue,_).
invalid(Clue,unknown(Side)) :- seeks(Clue,Side), not side(Side).
invalid(Clue,no_cell) :- seeks(Clue,own), not placed(Clue).
invalid(Clue,no_cell) :- seeks(Clue,_), looks(Clue,_), not placed(Clue).
invalid(Clue,no_cell) :- seeks(Clue,_), digit_is(Clue,_), not placed(Clue).
