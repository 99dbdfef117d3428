title: Loopy Circles
author: Scojo
source: https://sudokupad.app/2vyqqhy6ky
description: >
  Normal sudoku rules apply. Draw a loop that never touches itself, not even at a corner. A circled
  digit on the loop says how many circles on the loop hold that digit, and one off the loop says the
  same of the circles off it. A white dot joins consecutive digits that are both on the loop or both
  off it. A black dot joins a digit and its double, of which exactly one is on the loop. Not all
  dots are given.
size: 9
rules:
  hidden_loops: {touches_itself: never}
  white_dots:
    [r1c3 r2c3, r5c3 r5c4, r9c2 r9c3, r9c3 r9c4, r9c5 r9c6, r2c9 r3c9, r3c5 r4c5, r6c7 r6c8,
     r8c1 r9c1]
  black_dots: [r3c1 r3c2, r8c5 r9c5, r3c2 r4c2, r1c8 r1c9, r7c8 r7c9]
  loop_circles:  # loop_circles.lp, beside this file
    cells: >
      r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9 r2c1 r2c2 r2c4 r2c5 r2c6 r2c9 r3c1 r3c3 r3c6 r3c8
      r3c9 r4c1 r4c5 r4c7 r4c9 r5c1 r5c2 r5c3 r5c4 r5c6 r5c9 r6c1 r6c5 r6c7 r6c9 r7c1 r7c2 r7c3 r7c4
      r7c9 r8c1 r8c5 r8c7 r8c8 r8c9 r9c1 r9c2 r9c3 r9c4 r9c5 r9c6 r9c7 r9c8 r9c9
asp: |
  %*
  summary: >
    The loop has both cells of a white dot or neither, and exactly one cell of a black dot.
  uses: [routes]
  *%
  % "The loop has both cells of a white dot or neither, and exactly one cell of a black dot."
  broken(Dot) :- white_dot(Dot), #count { Cell : white_dot_cells(Dot,_,Cell), visited(Cell) } = 1.
  broken(Dot) :- black_dot(Dot), #count { Cell : black_dot_cells(Dot,_,Cell), visited(Cell) } != 1.
solution:
  grid: |
    193765842
    562498137
    847123596
    925631478
    678954213
    431872659
    789516324
    316247985
    254389761
  routes:
    - name: loop
      closed: true
      cells: >
        r1c1 r1c2 r1c3 r2c3 r2c4 r2c5 r2c6 r1c6 r1c7 r1c8 r2c8 r3c8 r4c8 r4c9 r5c9 r6c9 r7c9 r8c9
        r8c8 r8c7 r8c6 r9c6 r9c5 r9c4 r9c3 r9c2 r8c2 r7c2 r7c3 r7c4 r6c4 r5c4 r5c3 r4c3 r4c2 r4c1
        r3c1 r2c1
