%*
format: 2
summary: The first of two neighbouring cells holds the larger digit.
clue: inequality
uses: [digit_pairs, worths]
fields:
  cells: {type: cells, min: 2, max: 2, steps: edge, about: "the larger, then the smaller"}
*%

relation(Clue,rising) :- inequality(Clue).
pair(Clue,Small,Large) :- inequality_cells(Clue,1,Large), inequality_cells(Clue,2,Small).

%% generate

offered((Cell,Next)) :- beside(Cell,Next), worth(Next,Worth), worth_at_least(Cell,Worth+1).
offered_cells((Cell,Next),1,Cell; (Cell,Next),2,Next) :- offered((Cell,Next)).

%* header, continued
aliases: [greater than, less than, futoshiki]
works_with: [digits, shape, double_cells, worths]
independent: true
looks:
  - mark: chevron
    usual: any
    says: [point|pointing ... smaller, open ... larger, larger than]
    words: toward 2 between side surrounding adjacent 1 abide
    wordings:
      - <mark> [between 2 cell] point to|at|towards the smaller (digit|cell | of the 2 [digit])
place: reading
draw: {shape: chevron, at: cells, words: An inequality sign points at the smaller digit.}
examples:
  - {size: 4, grid: 2... .... .... ...., rules: {inequalities: r1c1 r1c2}, solution_count: 24}
*%
