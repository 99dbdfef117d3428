%*
format: 2
kind: library
summary: The shape of the boxes, and the place of each cell in its box.
uses: [board]
*%

box_shape(Height,Width) :-
    Height = #count { Row : box(1,(Row,Column)) }, Width = #count { Column : box(1,(Row,Column)) },
    Height > 0.
box_place(Box,((Row-1)\Height)*Width+(Column-1)\Width+1,(Row,Column)) :-
    box(Box,(Row,Column)), box_shape(Height,Width).

has_boxes :- box(_,_).
irregular :- hole(_).
irregular :- subgrid(2,_).
irregular :- not has_boxes, own_houses.
invalid(Clue,irregular) :- needs_boxes(Clue), irregular.
invalid(Clue,no_boxes(Size)) :- needs_boxes(Clue), size(Size), not has_boxes, not irregular.

%* header, continued
works_with: [digits, shape, empty_cells, double_cells, worths]
accepts:
  needs_boxes(Clue): The clue is invalid on a grid without boxes of one shape.
exports:
  box_shape(Height,Width): The rows and columns of a box.
  box_place(Box,Place,Cell): The cells of a box, counted in reading order.
invalid:
  no_boxes(Size): a grid of the prime size {Size} has no boxes; leave the rule out
  irregular: this needs one grid that is made of whole boxes; leave the rule out
*%
