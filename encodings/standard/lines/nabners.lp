%*
format: 1
summary: No two digits anywhere on a nabner line are equal or consecutive.
description: A cell that the line passes twice counts once.
clue: nabner
uses: [digit_groups]
independent: true
fields:
  cells: {type: cells, steps: loose, min: 2, repeats: true, about: the line from end to end}
draw: {shape: line, at: cells, color: yellow}
examples:
  - {size: 4, rules: {nabners: r1c2 r2c3}, solution_count: 72}
*%

member(Clue,line,Cell) :- nabner_cells(Clue,_,Cell).
distinct(Clue,line) :- nabner(Clue).
broken(Clue) :- nabner(Clue), present(Clue,line,Digit), present(Clue,line,Digit+1).
