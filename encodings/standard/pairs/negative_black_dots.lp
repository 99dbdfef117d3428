%*
format: 1
summary: All black dots are given, so no digit is twice its neighbour without a dot between them.
description: >
  A dot of either colour exempts its edge, so 1 and 2 may stand by a white dot. With
  `negative_white_dots` too, all Kropki dots are given.
clue: no_black_dot
uses: [digit_pairs]
independent: true
fields:
  ratio: {type: number, min: 2, max: 16, default: 2, about: the ratio that needs a dot}
draw: {words: "Neighbours without a dot between them never have the ratio {ratio}."}
examples:
  - {size: 4, rules: {negative_black_dots: 4, black_dots: r1c1 r1c2}, solution_count: 4}
*%

#defined white_dot_cells/3.
#defined black_dot_cells/3.
dotted(Cell,Next) :- white_dot_cells(Dot,_,Cell), white_dot_cells(Dot,_,Next).
dotted(Cell,Next) :- black_dot_cells(Dot,_,Cell), black_dot_cells(Dot,_,Next).

relation(Clue,never(ratio(Ratio))) :- no_black_dot_ratio(Clue,Ratio).
pair(Clue,Cell,Next) :- no_black_dot(Clue), edge(Cell,Next), not dotted(Cell,Next).
