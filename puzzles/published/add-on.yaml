title: Add On
author: James Kopp
source: https://sudokupad.app/s22t2sbanr
description: >
  Normal sudoku rules apply. Each box has one circled cell, and the nine circled digits differ. A
  cell is worth its digit plus the circled digit of its box. Across a black dot, one worth is twice
  the other. Box borders cut each line into pieces whose worths have the same sum.
size: 9
rules:
  extra_regions: r3c1 r3c5 r1c8 r6c1 r4c4 r5c7 r9c3 r9c5 r8c7
  modifiers:
    - {cells: b1, plus_cell: r3c1}
    - {cells: b2, plus_cell: r3c5}
    - {cells: b3, plus_cell: r1c8}
    - {cells: b4, plus_cell: r6c1}
    - {cells: b5, plus_cell: r4c4}
    - {cells: b6, plus_cell: r5c7}
    - {cells: b7, plus_cell: r9c3}
    - {cells: b8, plus_cell: r9c5}
    - {cells: b9, plus_cell: r8c7}
  black_dots: [r7c2 r7c3, r7c3 r7c4]
  region_sum_lines:
    - r5c7 r5c6 r6c6 r6c5 r6c4 r6c3 r5c3 r4c3 r3c3 r2c3 r1c3
    - r5c8 r6c7 r7c6 r7c5 r7c4 r7c3 r7c2
    - r7c7 r8c6
    - r3c7 r4c6
    - r3c6 r2c7 r3c8 r4c9
solution:
  grid: |
    965231748
    184567329
    273984516
    752198463
    841673952
    396425187
    619342875
    528719634
    437856291
