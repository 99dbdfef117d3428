%*
format: 2
summary: The digits along a line lie strictly between those in the two circles at its ends.
clue: between_line
uses: [digit_order, drawn_lines, worths]
fields:
  cells: {type: cells, steps: loose, min: 3, repeats: true, about: from one circle to the other}
*%

on_line(Clue,Index,Cell) :- between_line_cells(Clue,Index,Cell).

% Each cell on the line has a larger one in one circle, and a smaller one in the other.
broken(Clue) :-
    between_line(Clue), line_ends(Clue,First,Last), line_inside(Clue,_,Cell),
    worth_at_least(Cell,Level), not worth_at_least(First,Level+1), not worth_at_least(Last,Level+1).
broken(Clue) :-
    between_line(Clue), line_ends(Clue,First,Last), line_inside(Clue,_,Cell),
    worth_at_least(First,Level), worth_at_least(Last,Level), not worth_at_least(Cell,Level+1).

%* header, continued
works_with: [digits, shape, double_cells, worths]
independent: true
draw:
  - shape: line
    at: cells
    color: grey
    width: thin
    words: The digits on a thin grey line lie strictly between those in the circles at its ends.
  - {shape: circle, at: cells, part: ends, color: grey}
looks:
  - mark: circled_line
    usual: grey
    names: [between line]
    says: [value|lie|be|numerically|strictly|are ... between]
    unless: [sum]
    words: end either 2 numerically repeatable larger smaller than 1 other
    wordings:
      - <digits> on <mark> (is|lie | has value) [strictly] between (the digit|value | those) in the
        [attached] circle [at its|the end]
examples:
  - {size: 4, rules: {between_lines: r1c1 r1c2 r1c3}, solution_count: 96}
*%
