title: Killer cages dead end
author: Patrick Junke
source: https://sudokupad.app/mvjp2dw24q
description: >
  Normal sudoku and killer rules apply. Five of the digits, to be found, make a labyrinth: all their
  cells form one connected area. Every labyrinth cell that has just one neighbour in the labyrinth
  has a small 1, and that neighbour has a grey circle. The white dot joins consecutive digits; not
  all dots are given.
size: 9
rules:
  killer_cages:
    - r1c4 r1c5 r2c5 r3c1 r3c2 r3c3 r3c4 r3c5 r4c2
    - r3c6 r3c7 r3c9 r4c7 r4c8 r4c9 r5c7 r6c6 r6c7
    - {cells: r7c8 r8c8 r9c8, sum: 6}
    - {cells: r7c3 r8c2 r8c3 r9c2 r9c3, sum: 15}
    - {cells: r6c3 r6c4 r6c5 r7c5 r7c6 r7c7 r8c5, sum: 28}
    - {cells: r5c1 r5c2 r5c3 r6c2, sum: 24}
    - {cells: r9c5 r9c6 r9c7, sum: 14}
  white_dots: r8c1 r9c1
  shading: {connected: shaded}
  hidden_counts:
    - {cell: r1c2, within: beside, count: 1}
    - {cell: r1c5, within: beside, count: 1}
    - {cell: r1c7, within: beside, count: 1}
    - {cell: r5c1, within: beside, count: 1}
    - {cell: r5c7, within: beside, count: 1}
    - {cell: r7c8, within: beside, count: 1}
    - {cell: r8c3, within: beside, count: 1}
    - {cell: r8c7, within: beside, count: 1}
    - {cell: r8c9, within: beside, count: 1}
    - {cell: r9c1, within: beside, count: 1}
  shaded_cells: >
    r1c2 r1c3 r1c5 r1c7 r1c8 r2c5 r4c1 r5c1 r5c6 r5c7 r7c8 r7c9 r8c1 r8c3 r8c4 r8c7 r8c9 r9c1 r9c7
asp: |
  %*
  summary: >
    The shaded cells are all the cells of five digits. Every shaded cell with just one shaded
    neighbour has a small number.
  *%
  % "All cells of five digits make the labyrinth."
  open(Digit) :- shaded(Cell), value(Cell,Digit).
  :- open(Digit), value(Cell,Digit), not shaded(Cell).
  :- #count { Digit : open(Digit) } != 5.

  % "Every dead end has a small number."
  numbered(Cell) :- counter_cell(_,Cell).
  :- shaded(Cell), not numbered(Cell), #count { Next : beside(Cell,Next), shaded(Next) } = 1.
solution:
  grid: |
    418593672
    529617483
    367428195
    184359267
    735286941
    296174358
    673842519
    941735826
    852961734
