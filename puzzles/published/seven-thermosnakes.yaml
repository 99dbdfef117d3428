title: 7 Thermosnakes
author: Nordy
source: https://sudokupad.app/u9azfq7eta
description: >
  Normal sudoku rules apply. A snake of seven cells starts in each of seven marked cells, and its
  digits rise from there. No snake touches itself, not even at a corner. Snakes may touch each
  other, but share no cell.
size: 9
grid: |
  ........1
  .........
  .........
  .......2.
  .........
  .........
  ........3
  .........
  .........
rules:
  hidden_snakes:
    count: 7
    start: r1c1 r1c3 r3c1 r2c6 r2c8 r4c5 r9c3
    length: 7
    touches_itself: never
  along_routes: {rising: true}
solution:
  grid: |
    283459761
    457162839
    169873245
    378914526
    594326187
    612587394
    725648913
    836791452
    941235678
  routes:
    - {name: snake, cells: r1c1 r2c1 r2c2 r3c2 r4c2 r4c3 r4c4}
    - {name: snake, cells: r1c3 r1c4 r1c5 r2c5 r3c5 r3c4 r3c3}
    - {name: snake, cells: r2c6 r3c6 r4c6 r5c6 r6c6 r7c6 r7c7}
    - {name: snake, cells: r2c8 r3c8 r3c9 r4c9 r5c9 r5c8 r6c8}
    - {name: snake, cells: r3c1 r4c1 r5c1 r6c1 r7c1 r8c1 r9c1}
    - {name: snake, cells: r4c5 r5c5 r5c4 r6c4 r7c4 r8c4 r8c5}
    - {name: snake, cells: r9c3 r9c4 r9c5 r9c6 r9c7 r9c8 r9c9}
