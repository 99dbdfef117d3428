%*
format: 2
summary: Cells that share an edge never hold consecutive digits.
uses: [digit_pairs]
*%

relation(Clue,never(difference(1))) :- non_consecutive(Clue).
pair(Clue,Cell,Next) :- non_consecutive(Clue), edge(Cell,Next).

%* header, continued
description: No dot makes an exception. Where dots do, use `negative_white_dots`.
aliases: [anti consecutive]
works_with: [digits, shape, double_cells, worths]
independent: true
looks:
  - says:
      - adjacent ... not ... consecutive
      - not ... adjacent|domino ... consecutive
      - adjacent ... nonconsecutive
      - consecutive ... not ... adjacent
      - nonconsecutive sudoku|rule
    unless: [line, diagonal, diagonally, row, loop, cage, box, dot, snake, path]
    words: orthogonal may can 2 other
    wordings:
      - <neighbours> (not is | is not) consecutive | <neighbours> not contain|hold consecutive digit
examples:
  - size: 5
    regions: none
    grid: 13524 ..... ..... ..... .....
    rules: {non_consecutive: true}
    solution_count: 2
*%
