title: "RAT RUN 16: Schrödinger's Rat"
author: Marty Sears
source: https://sudokupad.app/fi311m5b4u
description: >
  Each row, column and box holds the digits 0 to 9, so one of its cells holds two and is worth their
  sum. A rat runs from r9c1 to r1c9 without visiting a cell twice, crossing its own path or passing
  a wall, and may step diagonally where no wall is in the way. Across a black dot, one worth is
  twice the other. An inequality sign points at the smaller worth, and the rat passes it only that
  way. Box borders cut the path into pieces of two cells or more. Along each piece, successive
  worths differ by one amount, which no other piece has.
size: 9
digits: 0-9
double_cells: true
rules:
  hidden_snakes: {name: rat, start: r9c1, finish: r1c9, diagonal: true}
  walls:
    [r1c3 r1c4, r1c5 r1c6, r2c1 r2c2, r2c3 r3c3, r2c4 r2c5, r2c4 r3c4, r2c5 r2c6, r2c6 r2c7,
     r3c1 r3c2, r3c2 r4c2, r3c3 r4c3, r3c5 r4c5, r3c6 r3c7, r3c6 r4c6, r3c7 r4c7, r4c1 r4c2,
     r4c3 r4c4, r4c7 r5c7, r4c8 r4c9, r4c8 r5c8, r5c1 r5c2, r5c2 r5c3, r5c3 r5c4, r5c5 r5c6,
     r5c7 r5c8, r5c9 r6c9, r6c2 r6c3, r6c2 r7c2, r6c3 r7c3, r6c4 r7c4, r6c6 r6c7, r6c6 r7c6,
     r7c1 r7c2, r7c3 r7c4, r7c6 r7c7, r8c1 r9c1, r8c2 r8c3, r8c2 r9c2, r8c3 r8c4, r8c4 r8c5,
     r8c5 r8c6, r9c3 r9c4, r9c6 r9c7, r5c1 r6c2, r4c2 r5c3, r5c3 r6c4, r1c1 r2c2, r2c2 r3c3,
     r1c3 r2c4, r1c4 r2c5, r2c5 r3c6, r2c4 r3c5, r1c6 r2c7, r3c7 r4c8, r3c4 r4c5, r3c3 r4c4,
     r4c5 r5c6, r5c5 r6c6, r5c6 r6c7, r4c6 r5c7, r5c7 r6c8, r4c8 r5c9, r3c8 r4c9, r5c8 r6c9,
     r7c6 r8c7, r8c6 r9c7, r8c5 r9c6, r7c5 r8c6, r6c5 r7c6, r6c4 r7c5, r7c4 r8c5, r8c4 r9c5,
     r8c2 r9c3, r7c2 r8c3, r7c1 r8c2, r6c1 r7c2]
  black_dots:
    [r1c1 r2c1, r5c2 r6c2, r4c4 r5c4, r4c5 r4c6, r2c7 r2c8, r3c8 r3c9, r7c7 r7c8, r7c9 r8c9,
     r9c5 r9c6, r3c9 r4c9]
  inequalities: [r2c2 r3c2, r3c6 r2c6]
  doors: [r2c2 r3c2, r3c6 r2c6]
  hidden_groups: {each: segment, min_size: 2, differences: different}
solution:
  grid: |
    6   9   1   2   4   3   5   0   7/8
    3   7   4/8 0   6   5   1   2   9
    0   5   2   1/9 8   7   4   3   6
    5/7 6   0   8   1   2   9   4   3
    8   1   3   4   0   9   2/6 7   5
    4   2   9   7   3/5 6   8   1   0
    1   4   5   3   9   0   7   6/8 2
    2   3   6   5   7   1/8 0   9   4
    9   0/8 7   6   2   4   3   5   1
