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

% The logic stands in hungry_snakes.lp, which reads both fields. That rule is not under `needs`,
% since a template may leave the snakes to `generate`.
#defined food_factor/1.
#defined first_to_choose/1.
invalid(Clue,unread) :- feeding(Clue), #false : food_factor(_).
broken(Clue) :- feeding_factor(Clue,Factor), not food_factor(Factor).
broken(Clue) :- feeding_first(Clue,Order), not first_to_choose(Order).

%* header, continued
description: >
  `factor` takes the place of the 3 in `hungry_snakes`: a snake must be at least so many times the
  digit that it eats. `first` takes the place of its `smaller`. With `larger`, equal snakes still
  die. With `listed`, the snakes choose in the order of the file, and none dies.
works_with: [digits, shape, empty_cells, double_cells, worths]
invalid:
  unread: it needs the rule hungry_snakes; add snakes, or leave it out
draw:
  - {words: ""}
  - {legend: "a snake is {factor} times its food"}
  - {legend: "{first} snakes first"}
examples:
  - grid: 1234 3412 2143 4321
    rules:
      hungry_snakes: {name: red, body: r2c2 r2c3 r3c3, hideout: r3c5, size: 12}
      feeding: {factor: 4}
    solution_count: 0
*%
