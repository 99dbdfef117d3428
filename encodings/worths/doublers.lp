%*
format: 2
summary: One hidden cell in each row, column and box is worth twice its digit, and each digit is doubled once.
clue: doubler
single: true
uses: [scattered_cells, worth_effects]
*%

% "One cell in each row, column and box, and each digit once."
scattered(Clue,"doublers",1) :- doubler(Clue).
spread_over(Clue,(row;column;region;digit)) :- doubler(Clue).

% "It is worth twice its digit."
may_modify(Clue,Cell,times(2)) :- doubler(Clue), cell(Cell).
modifies(Clue,Cell,times(2)) :- doubler(Clue), picked(Clue,Cell).

%* header, continued
description: >
  The cells are part of the solution, as the mark "doublers". Regions count in place of boxes, and
  where there are more digits than rows, no digit is doubled twice. A cell may be both a doubler
  and a negator. For other ways to hide such cells, use `hidden_cells` with `modifiers`.
aliases: [doubler cells, doubles]
works_with: [digits, shape, empty_cells, double_cells, worths]
draw:
  legend: doublers to be found
  words: >
    One cell in each row, column and box is a doubler, and no digit is in two doublers. To clues
    that add or compare, a doubler is worth twice its digit.
looks:
  - says: [doubler]
    unless: [yin, shade]
    words: 1 9 1-9 row column box region 3x3 count double purpose once set different distinct other
      worth find
examples:
  - {size: 4, grid: 1234 3412 2143 4321, rules: {doublers: true}, solution_count: 4}
*%
