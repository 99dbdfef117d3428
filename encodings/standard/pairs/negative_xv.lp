%*
format: 2
summary: All Xs and Vs are given, so neighbours without one between them add up to neither 10 nor 5.
clue: no_xv
single: true
uses: [bare_edges, digit_pairs]
fields:
  only: {type: choice, options: [x, v], optional: true, about: only these are all given}
*%

relation(Clue,never(sum(10))) :- no_xv(Clue), not no_xv_only(Clue,v).
relation(Clue,never(sum(5))) :- no_xv(Clue), not no_xv_only(Clue,x).
negative(Clue) :- no_xv(Clue).

#defined x_pair_cells/3.
#defined v_pair_cells/3.
exempt(Clue,Cell,Next) :- no_xv(Clue), x_pair_cells(Mark,1,Cell), x_pair_cells(Mark,2,Next).
exempt(Clue,Cell,Next) :- no_xv(Clue), v_pair_cells(Mark,1,Cell), v_pair_cells(Mark,2,Next).

%* header, continued
aliases: [strict xv]
works_with: [digits, shape, double_cells, worths]
independent: true
draw:
  - {phrase: given, when: {only: x}, words: Xs}
  - {phrase: given, when: {only: v}, words: Vs}
  - {phrase: given, words: Xs and Vs}
  - {phrase: sums, when: {only: x}, words: "10"}
  - {phrase: sums, when: {only: v}, words: "5"}
  - {phrase: sums, words: 10 or 5}
  - unless: {rules: negative_lines}
    words: All {given} are given, so unmarked neighbours never add up to {sums}.
    legend: all {given} are given
  - {when: {rules: negative_lines}, words: "Unmarked neighbours never add up to {sums}."}
looks:
  - says: [x & v & allgiven]
    words: possible
    wordings: all [possible] (x and v | v and x) <given>
  - says: [x ... allgiven]
    unless: [v]
    set: {only: x}
    words: possible
    wordings: all [possible] x <given>
  - says: [v ... allgiven]
    unless: [x]
    set: {only: v}
    words: possible
    wordings: all [possible] v <given>
  - says: [adjacent|domino & not & sum to 5 or 10, adjacent|domino & not & sum to 10 or 5]
    unless: [line, diagonal, diagonally, cage, knight, 15]
    words: orthogonal may can 2
    wordings: (<neighbours> not | no <neighbours>) sum to (5 or 10 | 10 or 5)
  - says: [adjacent|domino & not & sum to 10]
    unless: [line, diagonal, diagonally, cage, knight, or]
    set: {only: x}
    words: orthogonal may can 2
    wordings: (<neighbours> not | no <neighbours>) sum to 10
  - says: [adjacent|domino & not & sum to 5]
    unless: [line, diagonal, diagonally, cage, knight, or]
    set: {only: v}
    words: orthogonal may can 2
    wordings: (<neighbours> not | no <neighbours>) sum to 5
examples:
  - size: 4
    rules: {negative_xv: true, v_pairs: [r1c2 r1c3, r2c2 r2c3, r3c2 r3c3, r4c2 r4c3]}
    solution_count: 8
*%
