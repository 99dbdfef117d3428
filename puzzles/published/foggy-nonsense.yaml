title: Foggy Nonsense
author: Oddlyeven
source: https://sudokupad.app/lvxh3flv0i
description: >
  Each row, column and box holds the digits 0 to 8 and one doubler, and each digit is doubled once.
  Worths add up to 10 across an X, to 5 across a V, and to its sum in a cage, whose digits differ.
  The original is played under fog.
size: 9
digits: 0-8
rules:
  doublers: true
  killer_cages:
    - {cells: r1c3 r1c4 r2c4 r2c5 r2c6, sum: 21}
    - {cells: r3c5 r3c6 r4c5 r4c6, sum: 14}
    - {cells: r6c1 r6c2 r6c3, sum: 12}
    - {cells: r7c5 r8c5, sum: 11}
    - {cells: r9c1 r9c2 r9c3, sum: 15}
    - {cells: r4c7 r4c8, sum: 8}
    - {cells: r1c7 r1c8 r1c9 r2c8, sum: 13}
  x_pairs: [r1c1 r1c2, r3c1 r3c2, r3c3 r3c4, r4c2 r5c2, r5c8 r5c9, r6c4 r7c4, r6c5 r6c6, r7c9 r8c9]
  v_pairs: [r1c1 r2c1, r2c2 r3c2, r2c3 r3c3, r5c3 r5c4, r6c6 r6c7, r8c2 r8c3]
solution:
  grid: |
    467183052
    135024768
    820576431
    786401325
    012357846
    354862170
    578240613
    241638507
    603715284
