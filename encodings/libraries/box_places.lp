%*
format: 1
kind: library
summary: The shape of the default boxes, and the place of each cell in its box.
accepts:
  needs_boxes(Clue): The clue is invalid on a grid without default boxes.
exports:
  box_shape(Height,Width): The rows and columns of a box.
  box_place(Box,Place,Cell): The cells of a box, counted in reading order.
invalid:
  no_boxes(Size): a grid of the prime size {Size} has no boxes; leave the rule out
*%

box_shape(Height,Width) :- box(1,(Height,Width)), size(Height*Width).
box_place(Box,((Row-1)\Height)*Width+(Column-1)\Width+1,(Row,Column)) :-
    box(Box,(Row,Column)), box_shape(Height,Width).

has_boxes :- box(_,_).
invalid(Clue,no_boxes(Size)) :- needs_boxes(Clue), size(Size), not has_boxes.
