%*
format: 1
summary: The digits on either side of a white dot are consecutive, or differ by the dot's number.
clue: white_dot
uses: [digit_pairs]
independent: true
place: reading
fields:
  cells: {type: cells, min: 2, max: 2, steps: edge, about: the cells on either side}
  difference: {type: number, min: 1, max: 15, optional: true, about: 1 if it is left out}
invalid:
  too_far(Gap): no two digits of this grid differ by {Gap}
draw: {shape: dot, at: cells, label: "{difference}"}
examples:
  - size: 4
    rules: {white_dots: [r1c1 r1c2, {cells: r2c2 r3c2, difference: 2}]}
    solution_count: 36
*%

numbered(Clue) :- white_dot_difference(Clue,_).
relation(Clue,difference(1)) :- white_dot(Clue), not numbered(Clue).
relation(Clue,difference(Gap)) :- white_dot_difference(Clue,Gap).
pair(Clue,Cell,Next) :- white_dot_cells(Clue,1,Cell), white_dot_cells(Clue,2,Next).

invalid(Clue,too_far(Gap)) :- white_dot_difference(Clue,Gap), not digit(Gap+1).

% For `generate`: offer a dot between any consecutive neighbours.
offered((Cell,Next)) :- edge(Cell,Next), value(Cell,Digit), value(Next,(Digit-1;Digit+1)).
offered_cells((Cell,Next),1,Cell; (Cell,Next),2,Next) :- offered((Cell,Next)).
