%*
format: 1
summary: A line can be cut into pieces that each add up to its sum, by default 10.
description: Digits may repeat. On a closed line, a piece may run on past the last cell.
clue: sum_line
uses: [drawn_lines]
independent: true
helpers: [running/3]
fields:
  cells: {type: cells, steps: loose, repeats: true, about: the line from end to end}
  sum: {type: number, min: 1, max: 200, default: 10, about: the sum of each piece}
  closed: {type: flag, about: the first cell follows the last}
draw:
  - shape: line
    at: cells
    color: brown
    closed: closed
    label: "{sum}"
    words: The line can be cut into pieces that each add up to its number.
examples:
  - {size: 4, rules: {sum_lines: {cells: r1c1 r1c2 r2c3 r3c3, sum: 4}}, solution_count: 39}
*%

% The ground size grows with cells x sum x digits.

on_line(Clue,Index,Cell) :- sum_line_cells(Clue,Index,Cell).
closed_line(Clue) :- sum_line_closed(Clue).

% What the current piece has come to before each cell. After a complete piece it is 0.
{ running(Clue,Index,0..Sum-1) } = 1 :- sum_line_cells(Clue,Index,_), sum_line_sum(Clue,Sum).
adding(Sum,Before,Digit,(Before+Digit)\Sum) :-
    sum_line_sum(_,Sum), digit(Digit), Before = 0..Sum-Digit.

% The last cell leads back to the first, where an open line starts a piece.
leg(Clue,Sum,Index,Cell,Index\Length+1) :-
    sum_line_cells(Clue,Index,Cell), sum_line_sum(Clue,Sum), line_length(Clue,Length).
broken(Clue) :- sum_line(Clue), not sum_line_closed(Clue), not running(Clue,1,0).

% "Each digit is added to its piece, and never overshoots the sum."
broken(Clue) :-
    leg(Clue,Sum,Index,Cell,Next), running(Clue,Index,Before), value(Cell,Digit),
    not running(Clue,Next,After) : adding(Sum,Before,Digit,After).

% For speed only: any two of the three numbers settle the third.
broken(Clue) :-
    leg(Clue,Sum,Index,Cell,Next), running(Clue,Next,After), value(Cell,Digit),
    not running(Clue,Index,Before) : adding(Sum,Before,Digit,After).
broken(Clue) :-
    leg(Clue,Sum,Index,Cell,Next), running(Clue,Index,Before), running(Clue,Next,After),
    not value(Cell,Digit) : adding(Sum,Before,Digit,After).
