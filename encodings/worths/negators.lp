%*
format: 2
summary: One hidden cell in each row, column and box is worth minus its digit, and each digit is negated once.
clue: negator
single: true
uses: [scattered_cells, worth_effects]
*%

% "One cell in each row, column and box, and each digit once."
scattered(Clue,"negators",1) :- negator(Clue).
spread_over(Clue,(row;column;region;digit)) :- negator(Clue).

% "It is worth minus its digit."
may_modify(Clue,Cell,times(-1)) :- negator(Clue), cell(Cell).
modifies(Clue,Cell,times(-1)) :- negator(Clue), picked(Clue,Cell).

%* header, continued
description: >
  The cells are part of the solution, as the mark "negators". Regions count in place of boxes, and
  where there are more digits than rows, no digit is negated twice. A cell may be both a doubler
  and a negator. For other ways to hide such cells, use `hidden_cells` with `modifiers`.
aliases: [negator cells, negatives]
works_with: [digits, shape, empty_cells, double_cells, worths]
draw:
  legend: negators to be found
  words: >
    One cell in each row, column and box is a negator, and no digit is in two negators. To clues
    that add or compare, a negator is worth minus its digit.
looks:
  - says: [negator]
    words: 1 9 1-9 row column box region 3x3 count negative minus purpose once set different
      distinct other worth find
examples:
  - {size: 4, grid: 1234 3412 2143 4321, rules: {negators: true}, solution_count: 4}
*%
