%*
format: 2
summary: The digits on either side of a V add up to 5.
clue: v_pair
uses: [digit_pairs, worths]
fields:
  cells: {type: cells, min: 2, max: 2, steps: edge, about: the cells on either side}
*%

relation(Clue,sum(5)) :- v_pair(Clue).
pair(Clue,Cell,Next) :- v_pair_cells(Clue,1,Cell), v_pair_cells(Clue,2,Next).

%% generate

offered((Cell,Next)) :- edge(Cell,Next), worth(Cell,Worth), worth(Next,5-Worth).
offered_cells((Cell,Next),1,Cell; (Cell,Next),2,Next) :- offered((Cell,Next)).

%* header, continued
aliases: [xv]
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
looks:
  - mark: letter
    text: V
    usual: any
    says: [v ... 5]
    covers: sums
    words: sum up amounts 2 between side either adjacent domino or 10
    wordings:
      - <joined> <mark> <sum> 5
      - <mark> (<joins> [that] | between 2 digit|cell mean they) <sum> 5
      - the digit on either side of <mark> <sum> 5
    remarks: xv
place: reading
draw: {shape: label, at: cells, label: V}
examples:
  - {size: 4, rules: {v_pairs: r1c2 r1c3}, solution_count: 96}
*%
