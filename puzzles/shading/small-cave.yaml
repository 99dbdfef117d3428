# Computer-generated.
title: Small Cave
description: >
  Normal sudoku rules apply. Shade some cells as walls, so that the unshaded cave is connected and
  every wall reaches the edge of the grid. Squares are in the cave, and the digit in a square counts
  the cave cells that it sees along its row and column, itself included.
size: 6
grid: |
  ..6...
  4...1.
  ....4.
  34..51
  ..5...
  1.....
rules:
  shading: {connected: unshaded, reach_edge: shaded}
  hidden_sight:
    - {cell: r1c6, of: unshaded}
    - {cell: r2c3, of: unshaded}
    - {cell: r3c1, of: unshaded}
    - {cell: r3c4, of: unshaded}
    - {cell: r4c4, of: unshaded}
    - {cell: r6c4, of: unshaded}
solution:
  grid: |
    216435
    453216
    561342
    342651
    635124
    124563
  marks:
    shaded: >
      r1c1 r1c2 r1c4 r1c5 r2c2 r2c5 r3c2 r3c3 r3c5 r4c2 r5c2 r5c3 r5c4 r6c6
