%*
format: 2
summary: A marked cell's digit names the place where its box holds the cell's own place number.
clue: box_indexer
uses: [box_places]
fields:
  cell: {type: cell, inside: true, about: the marked cell}
*%

needs_boxes(Clue) :- box_indexer(Clue).
broken(Clue) :-
    box_indexer_cell(Clue,Cell), box_place(Box,Place,Cell), value(Cell,Digit),
    not value(Target,Place) : box_place(Box,Digit,Target).

%* header, continued
description: >
  The places of a box are counted in reading order. A 7 in the marked second cell of a box
  puts a 2 in its seventh.
aliases: [box indexing]
works_with: [digits, shape, worths]
independent: true
draw:
  - shape: tint
    at: cell
    color: green
    words: >
      Green cells are box indexers. Number the cells of a box in reading order: if the Nth is green
      and holds X, the Xth holds N.
examples:
  - {size: 4, rules: {box_indexers: r1c2 r3c3}, solution_count: 78}
*%
