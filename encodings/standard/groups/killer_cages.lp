%*
format: 1
summary: The digits in a cage are all different, and add up to its sum if it has one.
clue: cage
uses: [distinct_cells, digit_sets, house_sums]
independent: true
fields:
  cells: {type: cells, about: the cells of the cage}
  sum: {type: number, min: 1, optional: true, about: "without it, the digits only differ"}
draw: {shape: cage, at: cells, label: "{sum}"}
examples:
  - {size: 4, rules: {killer_cages: {cells: r1c2 r2c2 r2c3, sum: 7}}, solution_count: 36}
*%

unlike(Clue,cage,Cell) :- cage_cells(Clue,_,Cell).
set_total(Clue,cage,Sum) :- cage_sum(Clue,Sum).

% For speed only: the cages' sums tell what the rest of a house adds up to.
known_cell(Clue,Cell) :- cage_cells(Clue,_,Cell).
known_sum(Clue,Sum) :- cage_sum(Clue,Sum).
