title: "5/13/23: Knapp Daneben Killer"
author: clover!
description: >
  Normal sudoku rules apply. The digits of a cage differ, and their sum misses the cage's number by
  exactly one. Here each cage lists the two sums that this leaves.
size: 9
grid: |
  .........
  ....7....
  .........
  .........
  .8.....7.
  .........
  .........
  ....6....
  .........
rules:
  killer_cages:
    - {cells: r1c1 r1c2, sum: 1 or 3}
    - {cells: r1c3 r1c4, sum: 5 or 7}
    - {cells: r1c5 r1c6, sum: 9 or 11}
    - {cells: r1c7 r1c8, sum: 13 or 15}
    - {cells: r1c9 r2c9, sum: 8 or 10}
    - {cells: r3c9 r4c9, sum: 3 or 5}
    - {cells: r9c8 r9c9, sum: 8 or 10}
    - {cells: r9c6 r9c7, sum: 2 or 4}
    - {cells: r9c4 r9c5, sum: 7 or 9}
    - {cells: r9c2 r9c3, sum: 11 or 13}
    - {cells: r8c1 r9c1, sum: 9 or 11}
    - {cells: r6c1 r7c1, sum: 5 or 7}
    - {cells: r4c1 r5c1, sum: 9 or 11}
    - {cells: r2c1 r3c1, sum: 13 or 15}
    - {cells: r7c3, sum: 2 or 4}
    - {cells: r3c3, sum: 4 or 6}
    - {cells: r3c7, sum: 1 or 3}
    - {cells: r7c7, sum: 3 or 5}
    - {cells: r3c4 r3c5, sum: 9 or 11}
    - {cells: r7c5 r7c6, sum: 9 or 11}
    - {cells: r5c9 r6c9, sum: 7 or 9}
    - {cells: r7c9 r8c9, sum: 11 or 13}
solution:
  grid: |
    123456789
    895372641
    746189352
    572694813
    681235974
    439718265
    314827596
    258961437
    967543128
