%*
format: 2
summary: A maximum cell is larger than each cell beside it that is no maximum cell.
clue: maximum
uses: [digit_pairs]
fields:
  cell: {type: cell, inside: true, about: the marked cell}
*%

marked(Cell) :- maximum_cell(_,Cell).
relation(Clue,rising) :- maximum(Clue).
pair(Clue,Next,Cell) :- maximum_cell(Clue,Cell), beside(Cell,Next), not marked(Next).

%* header, continued
aliases: [fortress, max cells]
works_with: [digits, shape, double_cells, worths]
may_lie: true
draw:
  shape: maximum
  at: cell
  words: >
    A cell with chevrons that point out is a maximum: its digit is larger than those that they
    point at.
looks:
  - mark: outward shading
    names: [maximum, max]
    says: [larger than & adjacent, surrounded by smaller]
    words: orthogonal facing pointing outward perimeter outside 4
  - {mark: outward, usual: any}
examples:
  - {size: 4, rules: {maximum_cells: r1c1 r1c2}, solution_count: 66}
*%
