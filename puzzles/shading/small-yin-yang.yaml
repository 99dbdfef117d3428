# Computer-generated.
title: Small Yin-Yang
description: >
  Normal sudoku rules apply. Shade some cells, r1c1 among them, so that each colour is connected and
  no 2x2 block is all of one colour. The digit in a square counts the cells of its own colour that
  it sees along its row and column, itself included. The other colour blocks the view.
size: 6
grid: |
  ......
  ......
  ..1...
  5.....
  ..4..6
  ....1.
rules:
  shading: {connected: both, no_blocks: both}
  shaded_cells: r1c1
  hidden_sight:
    - {cell: r1c1, side: own}
    - {cell: r1c3, side: own}
    - {cell: r2c2, side: own}
    - {cell: r3c2, side: own}
    - {cell: r4c5, side: own}
    - {cell: r5c2, side: own}
    - {cell: r5c5, side: own}
solution:
  grid: |
    315624
    426531
    241365
    563142
    134256
    652413
  marks:
    shaded: >
      r1c1 r1c2 r1c3 r2c3 r2c4 r2c5 r3c2 r3c3 r3c5 r4c2 r4c5 r5c2 r5c4 r5c5
