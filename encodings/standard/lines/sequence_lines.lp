%*
format: 2
summary: Digits along a sequence line rise or fall in equal steps, such as 2, 5, 8.
clue: sequence_line
uses: [worths]
fields:
  cells: {type: cells, steps: loose, min: 3, about: the line from end to end}
*%

leg(Clue,Cell,Next) :- sequence_line_cells(Clue,Index,Cell), sequence_line_cells(Clue,Index+1,Next).
step(Clue,To-From) :- leg(Clue,Cell,Next), worth(Cell,From), worth(Next,To).

% "The steps are equal."
broken(Clue) :- sequence_line(Clue), #count { Step : step(Clue,Step) } > 1.

%* header, continued
description: The step may be 0, if other rules let the digits repeat.
aliases: [arithmetic sequences, arithmetic progressions]
works_with: [digits, shape, double_cells, worths]
independent: true
draw:
  - shape: line
    at: cells
    color: black
    width: thin
    words: >
      Digits along a thin black line rise or fall in equal steps from one end to the other. The step
      may be 0.
looks:
  - mark: line
    names: [sequence line]
    says: [arithmetic sequence|progression, increase & same amount]
    covers: same_difference_lines
    words: 1 end other or decrease constant differ
examples:
  - {size: 4, rules: {sequence_lines: r1c2 r2c3 r3c2}, solution_count: 12}
*%
