%*
format: 1
summary: The digits on a renban line are different and consecutive, in any order.
description: A cell that the line passes twice counts once.
clue: renban
uses: [distinct_cells, digit_sets]
independent: true
fields:
  cells: {type: cells, steps: loose, min: 2, repeats: true, about: the line from end to end}
draw: {shape: line, at: cells, color: purple}
examples:
  - {size: 4, rules: {renbans: r1c2 r2c2 r2c3}, solution_count: 72}
*%

unlike(Clue,line,Cell) :- renban_cells(Clue,_,Cell).
set_run(Clue,line) :- renban(Clue).
