title: Leap Day
author: arctan
source: https://sudokupad.app/36fnN33h7L
description: >
  Normal sudoku rules apply. Both cages and the four marked diagonals add up to 29, and their digits
  may repeat. In these sums, a 2 or a 9 counts as nothing.
size: 9
grid: |
  .........
  .29......
  .........
  .........
  .........
  .........
  .........
  .........
  .........
rules:
  modifiers: {digits: 2 9, worth: 0}
  sums:
    - {cells: r5c1 r6c1 r6c2 r7c1 r7c2 r7c3 r8c1 r8c2 r8c3 r8c4 r9c2 r9c3 r9c4 r9c5, sum: 29}
    - {cells: r3c2 r3c3 r3c4 r4c3 r4c4 r4c5 r5c4 r5c5 r5c6 r6c5 r6c6 r6c7 r7c6 r7c7 r7c8, sum: 29}
  little_killers:
    - {cell: r0c2, direction: down_right, sum: 29}
    - {cell: r1c0, direction: down_right, sum: 29}
    - {cell: r10c1, direction: up_right, sum: 29}
    - {cell: r9c0, direction: up_right, sum: 29}
solution:
  grid: |
    674589123
    529371486
    831246759
    453697812
    987412365
    216835947
    168753294
    342968571
    795124638
