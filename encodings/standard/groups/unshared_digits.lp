%*
format: 2
summary: No digit occurs in two of the groups. Within a group, digits may repeat.
clue: unshared
fields:
  groups: {type: groups, min: 2, about: the groups of cells}
*%

occurs(Clue,Group,Digit) :- unshared_groups(Clue,Group,_,Cell), value(Cell,Digit).
broken(Clue) :- unshared(Clue), digit(Digit), #count { Group : occurs(Clue,Group,Digit) } > 1.

%* header, continued
aliases: [disjoint digits, no common digits]
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
draw:
  - shape: cage
    at: groups
    color: grey
    label: "≠{letter}"
    words: Grey cages with the same letter after a ≠ have no digit in common.
  - {words: "Those of {letter} are {groups:and}."}
examples:
  - {size: 4, rules: {unshared_digits: {groups: [r1c1 r2c3, r3c2 r4c4]}}, solution_count: 120}
*%
