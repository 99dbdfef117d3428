%*
format: 2
summary: How large a hungry snake must be for its food, and which snake chooses first.
single: true
fields:
  factor:
    type: number
    min: 0
    max: 1000000
    optional: true
    about: a snake is so many times its meal; else 3
  first:
    type: choice
    options: [smaller, larger, listed]
    optional: true
    about: who chooses first; else the smaller
*%

% The logic stands in hungry_snakes.lp, which reads both fields; its format 1 did not. That rule is
% not under `needs`, since a template may leave the snakes to `generate`.
#defined food_factor/1.
#defined first_to_choose/1.
invalid(Clue,unread) :- feeding(Clue), #false : food_factor(_).
broken(Clue) :- feeding_factor(Clue,Factor), not food_factor(Factor).
broken(Clue) :- feeding_first(Clue,Order), not first_to_choose(Order).

%* header, continued
description: |
  `factor` takes the place of the three in point 3 of `hungry_snakes`: a snake must be at least so
  many times the digit that it eats. `first` takes the place of point 5's `smaller`. With `larger`,
  equal snakes still die. With `listed`, the snakes choose in the order of the file, and none dies.
works_with: [digits, shape, empty_cells, double_cells, worths]
invalid:
  unread: >
    it needs the rule hungry_snakes, and a copy of format 1 is too old for it; add snakes, or delete
    the copy
draw:
  - {phrase: times, words: "{factor}"}
  - {phrase: times, words: three}
  - {phrase: winners, words: "{first}"}
  - {phrase: winners, words: smaller}
  - words: A digit is small enough if {times} times it is at most the snake's size.
    legend: "a snake is {times} times its food; {winners} first"
  - unless: {first: listed}
    words: >
      Within a step, {winners} snakes choose first. Two snakes of equal size never choose the same
      cell.
  - {when: {first: listed}, words: "Within a step, the snakes choose in the order of the legend."}
examples:
  - grid: 1234 3412 2143 4321
    rules:
      hungry_snakes: {name: red, body: r2c2 r2c3 r3c3, hideout: r3c5, size: 12}
      feeding: {factor: 4}
    solution_count: 0
*%
