%*
format: 1
summary: All white dots are given, so neighbours without a dot between them are not consecutive.
description: >
  A dot of either colour exempts its edge, so 1 and 2 may stand by a black dot. With
  `negative_black_dots` too, all Kropki dots are given. For no exemptions, see `non_consecutive`.
clue: no_white_dot
uses: [digit_pairs]
independent: true
fields:
  difference: {type: number, min: 1, max: 15, default: 1, about: the difference that needs a dot}
draw: {words: "Neighbours without a dot between them never differ by {difference}."}
examples:
  - {size: 4, rules: {negative_white_dots: 2, white_dots: r1c1 r1c2}, solution_count: 6}
*%

#defined white_dot_cells/3.
#defined black_dot_cells/3.
dotted(Cell,Next) :- white_dot_cells(Dot,_,Cell), white_dot_cells(Dot,_,Next).
dotted(Cell,Next) :- black_dot_cells(Dot,_,Cell), black_dot_cells(Dot,_,Next).

relation(Clue,never(difference(Gap))) :- no_white_dot_difference(Clue,Gap).
pair(Clue,Cell,Next) :- no_white_dot(Clue), edge(Cell,Next), not dotted(Cell,Next).
