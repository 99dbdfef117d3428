title: Little Wonder
author: Michael Lefkowitz
source: https://sudokupad.app/objjs2ndf1
description: >
  Two 4x4 sudokus, with the digits 1 to 4, overlap the corners of a 6x6. The three diagonals in
  purple cages have the same sum.
grids:
  - {at: r1c1, size: 4}
  - {at: r2c3, size: 6}
  - {at: r5c7, size: 4}
rules:
  equal_sums:
    groups: [r1c4 r2c3 r3c2 r4c1, r2c6 r3c5 r4c4 r5c3, r5c10 r6c9 r7c8 r8c7]
solution:
  grid: |
    3214
    14326145
    23415362
    41231456
      56423124
      15362431
      64251342
          4213
