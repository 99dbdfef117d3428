%*
format: 2
since: 2
summary: How large a hungry snake must be for its food, and which snake chooses first.
description: |
  `factor` takes the place of the three in point 3 of `hungry_snakes`: a snake must be at least so
  many times the digit that it eats. `first` takes the place of point 5's `smaller`. With `larger`,
  equal snakes still die. With `listed`, the snakes choose in the order of the file, and none dies.
single: true
needs: [hungry_snakes]
fields:
  factor: {type: number, min: 0, max: 1000000, optional: true, about: a snake is so many times its meal; else 3}
  first:
    type: choice
    options: [smaller, larger, listed]
    optional: true
    about: who chooses first; else the smaller
invalid:
  old_snakes: this copy of hungry_snakes.lp is too old for it; delete the copy, or leave feeding out
draw:
  - {phrase: times, words: "{factor}"}
  - {phrase: times, words: three}
  - {phrase: winners, words: "{first}"}
  - {phrase: winners, words: smaller}
  - words: A digit is small enough if {times} times it is at most the snake's size.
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

% The logic stands in hungry_snakes.lp, which reads both fields. Its format 1 did not.
#defined food_factor/1.
invalid(Clue,old_snakes) :- feeding(Clue), #false : food_factor(_).
