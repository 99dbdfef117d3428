%*
format: 2
summary: The default boxes hold each digit once, beside chaos regions or a given layout.
uses: [board]
*%

% "Each box holds each digit once." In one that is too small for that, none repeats.
whole(Box) :- box(Box,_), house_size(Size), #count { Cell : box(Box,Cell) } >= Size.
house(box(Box),Cell) :- boxes(Clue), box(Box,Cell), whole(Box), not relaxable(Clue).
no_repeats(box(Box),Cell) :- boxes(Clue), box(Box,Cell), not whole(Box), not relaxable(Clue).

has_boxes :- box(_,_).
invalid(Clue,no_boxes(Size)) :- boxes(Clue), size(Size), not has_boxes, not own_houses.
invalid(Clue,no_box_shape) :- boxes(Clue), not has_boxes, own_houses.

%% check

% A house cannot be waived, so for the workbench the rule is spelt out.
broken(Clue) :-
    boxes(Clue), relaxable(Clue), whole(Box), digit(Digit),
    #count { Cell : box(Box,Cell), value(Cell,Digit) } != 1.
broken(Clue) :-
    boxes(Clue), relaxable(Clue), box(Box,_), not whole(Box), digit(Digit),
    #count { Cell : box(Box,Cell), value(Cell,Digit) } > 1.

%* header, continued
works_with: [digits, shape, empty_cells, double_cells, worths]
invalid:
  no_boxes(Size): a grid of the prime size {Size} has no boxes; leave the rule out
  no_box_shape: this board has no boxes; give their shape under 'boxes', or leave the rule out
draw: {shape: cage, grid: boxes, color: blue, words: Each blue cage holds every digit once.}
examples:
  - {size: 4, regions: none, rules: {boxes: true}, solution_count: 288}
  - {size: 4, regions: chaos, rules: {boxes: true}, solution_count: 8688}
*%
