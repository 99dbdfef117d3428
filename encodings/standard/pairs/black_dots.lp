%*
format: 1
summary: The digits on either side of a black dot have the ratio 2, or that of the dot's number.
clue: black_dot
uses: [digit_pairs]
independent: true
place: reading
fields:
  cells: {type: cells, min: 2, max: 2, steps: edge, about: the cells on either side}
  ratio: {type: number, min: 2, max: 16, optional: true, about: 2 if it is left out}
invalid:
  too_far(Ratio): no digit of this grid is {Ratio} times another
draw: {shape: dot, at: cells, solid: true, label: "{ratio}"}
examples:
  - {size: 4, rules: {black_dots: [r1c1 r1c2, {cells: r2c2 r3c2, ratio: 3}]}, solution_count: 30}
*%

numbered(Clue) :- black_dot_ratio(Clue,_).
relation(Clue,ratio(2)) :- black_dot(Clue), not numbered(Clue).
relation(Clue,ratio(Ratio)) :- black_dot_ratio(Clue,Ratio).
pair(Clue,Cell,Next) :- black_dot_cells(Clue,1,Cell), black_dot_cells(Clue,2,Next).

invalid(Clue,too_far(Ratio)) :- black_dot_ratio(Clue,Ratio), not digit(Ratio).

% For `generate`: offer a dot between any digit and its double.
offered((Cell,Next)) :- edge(Cell,Next), value(Cell,Digit), value(Next,2*Digit).
offered((Cell,Next)) :- edge(Cell,Next), value(Next,Digit), value(Cell,2*Digit).
offered_cells((Cell,Next),1,Cell; (Cell,Next),2,Next) :- offered((Cell,Next)).
