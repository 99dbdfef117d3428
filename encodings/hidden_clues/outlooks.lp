%*
format: 2
kind: library
summary: "The cells that a clue looks at: a line, a ray, or the cells around it."
uses: [inner_cells]
*%

in_line(row(Row),(Row,Column)) :- cell((Row,Column)).
in_line(column(Column),(Row,Column)) :- cell((Row,Column)).
in_line(box(Box),Cell) :- box(Box,Cell).

heads((Down,Right),(Down,Right)) :- Down = -1..1, Right = -1..1.
heads((row;cross;star),(0,(-1;1))).
heads((column;cross;star),((-1;1),0)).
heads((diagonals;star),((-1;1),(-1;1))).

ray(Clue,Direction,0,Cell) :- looks_from(Clue,Cell), looks(Clue,Way), heads(Way,Direction).
ray(Clue,(Down,Right),Distance,Cell) :-
    looks_from(Clue,(Row,Column)), looks(Clue,Way), heads(Way,(Down,Right)), (Down,Right) != (0,0),
    distance(Distance), Cell = (Row+Distance*Down,Column+Distance*Right), cell(Cell).
distance(Distance) :- row(Distance).
distance(Distance) :- column(Distance).

in_view(Clue,Cell) :- ray(Clue,_,Distance,Cell), Distance > 0.
in_view(Clue,Next) :- looks_from(Clue,Cell), looks(Clue,(beside;around)), beside(Cell,Next).
in_view(Clue,Next) :- looks_from(Clue,Cell), looks(Clue,around), corner(Cell,Next).
in_view(Clue,Next) :- looks_from(Clue,Cell), looks(Clue,around), corner(Next,Cell).
in_view(Clue,Other) :-
    looks_from(Clue,Cell), looks(Clue,box), box(Box,Cell), box(Box,Other), Other != Cell.
in_view(Clue,Other) :- looks_from(Clue,Cell), looks(Clue,grid), cell(Other), Other != Cell.

%% check

inner(Clue,Cell) :- looks_from(Clue,Cell), looks(Clue,(beside;around;box)).
area(beside;around;box;grid).
invalid(Clue,no_boxes) :- looks(Clue,box), #count { Box : box(Box,_) } = 0.
invalid(Clue,unknown(Way)) :-
    looks(Clue,Way), not area(Way), #count { Direction : heads(Way,Direction) } = 0.

%* header, continued
description: >
  A Way is a direction (Down,Right), or one of `around` (up to eight cells), `beside` (up to four),
  `row`, `column`, `cross` (both), `diagonals`, `star` (all eight directions), `box` and `grid`.
  Rays pass over holes. All that this file accepts must be facts.
works_with: [digits, shape, empty_cells, double_cells, worths]
accepts:
  looks_from(Clue,Cell): The clue's own cell.
  looks(Clue,Way): Where it looks from there.
  in_view(Clue,Cell): A cell that it looks at. Its own cell is one only if a rule says so.
exports:
  in_line(Line,Cell): The cells of row(N), column(N) and box(N), as a field of type line has them.
  ray(Clue,Direction,Distance,Cell): The cells in view in each direction; its own is at distance 0.
invalid:
  no_boxes: a grid of this size has no boxes; look at a row or column instead
  unknown(Way): "{Way} is no way to look; see 'snakeasp rules outlooks'"
draw:
  - phrase: boxed
    unless: cell
    when: {line: [b1, b2, b3, b4, b5, b6, b7, b8, b9, b10, b11, b12, b13, b14, b15, b16]}
    words: ""
  - {phrase: view, unless: [cell, boxed], when: line, words: in its row or column}
  - {phrase: view, unless: cell, words: in it}
  - {phrase: view, words: "in {line}"}
  - {phrase: view, words: "in {cells:and}"}
  - {phrase: view, when: directions, words: in the directions of its arrows}
  - {phrase: view, when: {within: [row, column, box]}, words: "in its {within}"}
  - {phrase: view, when: {within: beside}, words: next to it along an edge}
  - {phrase: view, when: {within: cross}, words: in its row and column}
  - {phrase: view, when: {within: diagonals}, words: on its diagonals}
  - {phrase: view, when: {within: star}, words: "in its row, column and diagonals"}
  - {phrase: view, when: {within: grid}, words: in the whole grid}
  - {phrase: view, when: itself, words: in the 3x3 block around it}
  - {phrase: view, words: among the eight around it}
  - {phrase: rays, when: [within], words: "{view}"}
  - {phrase: rays, when: [directions], words: "{view}"}
  - {phrase: rays, words: in its row and column}
  - {phrase: own, when: [cell, itself], words: ", its own included"}
  - {phrase: own, when: within, unless: {within: [around, beside]}, words: ", not counting its own"}
  - {phrase: own, words: ""}
  - {phrase: holder, when: line, unless: [cell, boxed], words: A number outside the grid}
  - {phrase: holder, unless: cell, words: The number of a teal cage}
*%
