%*
format: 1
summary: All Xs and Vs are given, so neighbours without one between them add up to neither 10 nor 5.
clue: no_xv
uses: [digit_pairs]
single: true
independent: true
fields:
  only: {type: choice, options: [x, v], optional: true, about: only these are all given}
draw:
  - {unless: {only: v}, words: Neighbours without an X or V between them never add up to 10.}
  - {unless: {only: x}, words: Neighbours without an X or V between them never add up to 5.}
examples:
  - size: 4
    rules: {negative_xv: true, v_pairs: [r1c2 r1c3, r2c2 r2c3, r3c2 r3c3, r4c2 r4c3]}
    solution_count: 8
*%

#defined x_pair_cells/3.
#defined v_pair_cells/3.
marked(Cell,Next) :- x_pair_cells(Mark,_,Cell), x_pair_cells(Mark,_,Next).
marked(Cell,Next) :- v_pair_cells(Mark,_,Cell), v_pair_cells(Mark,_,Next).

relation(Clue,never(sum(10))) :- no_xv(Clue), not no_xv_only(Clue,v).
relation(Clue,never(sum(5))) :- no_xv(Clue), not no_xv_only(Clue,x).
pair(Clue,Cell,Next) :- no_xv(Clue), edge(Cell,Next), not marked(Cell,Next).
