%*
format: 2
summary: A digit in a circle says how many circles hold that digit.
clue: circles
fields:
  cells: {type: cells, about: all the circles of the set}
*%

circled(Clue,Digit) :- circles_cells(Clue,_,Cell), value(Cell,Digit).
broken(Clue) :-
    circled(Clue,Digit), #count { Cell : circles_cells(Clue,_,Cell), value(Cell,Digit) } != Digit.

%* header, continued
description: One clue lists all the circles that count each other. Another clue is another set.
aliases: [circles]
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
draw:
  - {shape: circle, at: cells, unless: {clues: several}}
  - shape: circle
    at: cells
    when: {clues: several}
    label: "{letter}"
    words: A digit in a circle says how many circles with the same letter hold that digit.
looks:
  - mark: circle
    gather: all
    names: [counting circle]
    says:
      - how many ... that digit
      - that digit & how many|time
      - digit of ... containing|contain that digit
      - n ... circle & digit n
      - that many
    unless: [loop, snake, colour, coloured]
    words: time instance count amounts
    wordings: a digit in <mark> indicate|show|say [exactly] how many circle contain|hold that digit
examples:
  - {size: 4, rules: {counting_circles: r1c1 r2c3 r3c2 r4c3}, solution_count: 12}
*%
