%*
format: 2
summary: No two digits anywhere on a nabner line are equal or consecutive.
clue: nabner
uses: [worths]
fields:
  cells: {type: cells, steps: loose, min: 2, repeats: true, about: the line from end to end}
  closed: {type: flag, about: the first cell follows the last}
*%

held(Clue,Worth) :- nabner_cells(Clue,_,Cell), worth(Cell,Worth).

broken(Clue) :-
    nabner(Clue), any_worth(Worth),
    #count { Cell : nabner_cells(Clue,_,Cell), worth(Cell,Worth) } > 1.
broken(Clue) :- held(Clue,Worth), held(Clue,Worth+1).

%* header, continued
description: A cell that the line passes twice counts once.
aliases: [nabner lines, anti renban]
works_with: [digits, shape, double_cells, worths]
independent: true
draw:
  shape: line
  at: cells
  color: yellow
  closed: closed
  words: "A yellow line is a nabner: no two digits anywhere on it are equal or consecutive."
looks:
  - mark: line
    usual: gold yellow
    gather: connected
    names: [nabner]
    says: [not 2 ... consecutive & anywhere|regardless, distinct & not ... consecutive]
    covers: renbans extra_regions
    words: set other position may can or same their
    wordings: '[<mark> is a nabner :] no 2 digit anywhere on (<mark> | it) is equal or consecutive'
examples:
  - {size: 4, rules: {nabners: r1c2 r2c3}, solution_count: 72}
*%
