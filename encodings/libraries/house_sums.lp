%*
format: 2
kind: library
summary: For speed only, what groups of known sum leave to other cells ("innies and outies").
uses: [board, digit_sets, digit_sums, distinct_cells]
works_with: [digits, shape, empty_cells, double_cells, worths]
accepts:
  known_sum(Clue,Sum): The worths in the clue's cells add up to the sum. Facts only.
  known_cell(Clue,Cell): One of those cells, each counted once. Facts only.
*%
