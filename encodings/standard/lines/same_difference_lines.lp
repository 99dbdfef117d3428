%*
format: 2
summary: All successive digits on a line differ by the same amount, up or down.
clue: same_difference
uses: [drawn_lines, worths]
fields:
  cells: {type: cells, steps: loose, min: 3, repeats: true, about: the line from end to end}
  closed: {type: flag, about: the first cell follows the last}
*%

on_line(Clue,Index,Cell) :- same_difference_cells(Clue,Index,Cell).
closed_line(Clue) :- same_difference_closed(Clue).

leg(Clue,Cell,Next) :- same_difference(Clue), ahead(Clue,1,Cell,Next).
gap(Clue,|To-From|) :- leg(Clue,Cell,Next), worth(Cell,From), worth(Next,To).

% "The differences are the same."
broken(Clue) :- same_difference(Clue), #count { Gap : gap(Clue,Gap) } > 1.

%* header, continued
description: Each line has its own difference, which may be 0 if other rules let the digits repeat.
aliases: [constant difference lines, equal difference lines]
works_with: [digits, shape, double_cells, worths]
independent: true
draw:
  - shape: line
    at: cells
    color: cyan
    closed: closed
    words: >
      Each pair of successive digits on a cyan line has the same difference. It may vary from
      line to line.
looks:
  - mark: line
    usual: turquoise
    names: [same difference]
    says: [adjacent & same difference|amount]
    unless: [not]
    words: differ determined deduced different may can
    wordings: <successive> on <mark> has the same difference
    remarks: it may vary from line to line
examples:
  - {size: 4, rules: {same_difference_lines: r1c2 r2c2 r2c3 r3c3}, solution_count: 54}
*%
