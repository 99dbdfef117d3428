%*
format: 2
summary: A minimum cell is smaller than each cell beside it that is no minimum cell.
clue: minimum
uses: [digit_pairs]
fields:
  cell: {type: cell, inside: true, about: the marked cell}
*%

marked(Cell) :- minimum_cell(_,Cell).
relation(Clue,rising) :- minimum(Clue).
pair(Clue,Cell,Next) :- minimum_cell(Clue,Cell), beside(Cell,Next), not marked(Next).

%* header, continued
aliases: [min cells, reverse fortress]
works_with: [digits, shape, double_cells, worths]
may_lie: true
draw:
  shape: minimum
  at: cell
  words: >
    A cell with chevrons that point in is a minimum: its digit is smaller than its neighbour on each
    side that has one.
looks:
  - mark: inward shading
    names: [minimum, min]
    says: [smaller than & adjacent, surrounded by larger]
    words: orthogonal facing pointing inward perimeter outside 4
  - {mark: inward, usual: any}
examples:
  - {size: 4, rules: {minimum_cells: r2c2 r2c3}, solution_count: 12}
*%
