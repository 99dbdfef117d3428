title: Snake Sudoku
author: Tsunami
source: https://app.crackingthecryptic.com/sudoku/3HRPmtLJNF
description: >
  Normal sudoku rules apply. A snake of odd digits joins r2c3 and r6c1, and may touch itself only at
  corners. Of the two cells in a cage, exactly one is on the snake.
size: 9
grid: |
  7.6..2...
  ...4..5..
  ....19...
  8.57....3
  .6..5..2.
  34.......
  ..9....12
  ....95...
  18.......
rules:
  hidden_snakes: {ends: r2c3 r6c1, touches_itself: corners}
  along_routes: {parity: odd}
  hidden_counts:
    - {cells: r1c7 r2c7, count: 1}
    - {cells: r3c6 r4c6, count: 1}
    - {cells: r3c2 r3c3, count: 1}
    - {cells: r4c3 r5c3, count: 1}
    - {cells: r6c7 r6c8, count: 1}
    - {cells: r8c5 r9c5, count: 1}
    - {cells: r7c2 r8c2, count: 1}
solution:
  grid: |
    756832149
    291467538
    438519276
    815726493
    967354821
    342981657
    579648312
    623195784
    184273965
  routes:
    - name: snake
      cells: >
        r2c3 r2c2 r3c2 r4c2 r4c3 r4c4 r3c4 r3c5 r3c6 r2c6 r2c7 r2c8 r3c8 r4c8 r4c9 r5c9 r6c9 r6c8
        r7c8 r7c7 r8c7 r8c6 r8c5 r8c4 r8c3 r7c3 r7c2 r7c1 r6c1
