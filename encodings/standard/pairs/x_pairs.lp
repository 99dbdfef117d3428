%*
format: 2
summary: The digits on either side of an X add up to 10.
clue: x_pair
uses: [digit_pairs, worths]
fields:
  cells: {type: cells, min: 2, max: 2, steps: edge, about: the cells on either side}
*%

relation(Clue,sum(10)) :- x_pair(Clue).
pair(Clue,Cell,Next) :- x_pair_cells(Clue,1,Cell), x_pair_cells(Clue,2,Next).

%% generate

offered((Cell,Next)) :- edge(Cell,Next), worth(Cell,Worth), worth(Next,10-Worth).
offered_cells((Cell,Next),1,Cell; (Cell,Next),2,Next) :- offered((Cell,Next)).

%* header, continued
aliases: [xv]
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
looks:
  - mark: letter
    text: X
    usual: any
    says: [x ... 10]
    covers: sums
    words: sum up amounts 2 between side either adjacent domino or 5
    wordings:
      - <joined> <mark> <sum> 10
      - <mark> (<joins> [that] | between 2 digit|cell mean they) <sum> 10
      - the digit on either side of <mark> <sum> 10
    remarks: xv
place: reading
draw: {shape: label, at: cells, label: X}
examples:
  - size: 6
    grid: 123456 456123 231564 ...... ...... ......
    rules: {x_pairs: r4c1 r4c2}
    solution_count: 4
*%
