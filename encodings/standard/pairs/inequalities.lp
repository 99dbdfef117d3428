%*
format: 1
summary: The first of two neighbouring cells holds the larger digit.
clue: inequality
uses: [digit_pairs]
independent: true
fields:
  cells: {type: cells, min: 2, max: 2, steps: edge, about: "the larger, then the smaller"}
draw: {shape: chevron, at: cells, words: An inequality sign points at the smaller digit.}
examples:
  - {size: 4, grid: 2... .... .... ...., rules: {inequalities: r1c1 r1c2}, solution_count: 24}
*%

relation(Clue,rising) :- inequality(Clue).
pair(Clue,Small,Large) :- inequality_cells(Clue,1,Large), inequality_cells(Clue,2,Small).
