%*
format: 1
summary: The default boxes hold each digit once, beside chaos regions or a given layout.
invalid:
  no_boxes(Size): a grid of the prime size {Size} has no boxes; leave the rule out
draw: {shape: cage, grid: boxes, color: blue, words: Each blue cage holds every digit once.}
examples:
  - {size: 4, regions: none, rules: {boxes: true}, solution_count: 288}
  - {size: 4, regions: chaos, rules: {boxes: true}, solution_count: 8688}
*%

house(box(Box),Cell) :- boxes(Clue), box(Box,Cell), not relaxable(Clue).

% A house cannot be waived, so for the workbench the rule is spelt out.
broken(Clue) :-
    boxes(Clue), relaxable(Clue), box(Box,_), digit(Digit),
    #count { Cell : box(Box,Cell), value(Cell,Digit) } != 1.

has_boxes :- box(_,_).
invalid(Clue,no_boxes(Size)) :- boxes(Clue), size(Size), not has_boxes.
