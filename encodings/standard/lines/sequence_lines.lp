%*
format: 2
since: 2
summary: Digits along a sequence line rise or fall in equal steps, such as 2, 5, 8.
description: The step may be 0, if other rules let the digits repeat.
aliases: [arithmetic sequences, arithmetic progressions]
clue: sequence_line
uses: [worths]
works_with: [digits, shape, double_cells, worths]
speed_with: [digits, shape, double_cells, worths]
independent: true
fields:
  cells: {type: cells, steps: loose, min: 3, about: the line from end to end}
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

leg(Clue,Cell,Next) :- sequence_line_cells(Clue,Index,Cell), sequence_line_cells(Clue,Index+1,Next).
step(Clue,To-From) :- leg(Clue,Cell,Next), worth(Cell,From), worth(Next,To).

% "The steps are equal."
broken(Clue) :- sequence_line(Clue), #count { Step : step(Clue,Step) } > 1.

%% speed
% Written for the rules with the fingerprint c1ce74c0.

% Once the step is known, each cell settles the next, and the one before.
broken(Clue) :- step(Clue,Step), leg(Clue,Cell,Next), worth(Cell,From), not worth(Next,From+Step).
broken(Clue) :- step(Clue,Step), leg(Clue,Cell,Next), worth(Next,To), not worth(Cell,To-Step).
broken(Clue) :-
    step(Clue,Step), sequence_line_cells(Clue,Index,_), lowest_worth(Lowest),
    highest_worth(Highest),
    |Step|*(Index-1) > Highest-Lowest.
