title: Beaded Thread
author: saltviolet
source: https://sudokupad.app/by5mckerp5
description: >
  Normal sudoku rules apply, with modular lines, entropic lines, and one line that is both a renban
  and a region sum line. White dots join consecutive digits and black dots a digit and its double.
  Along the lines, all dots are given.
size: 9
rules:
  entropic_lines:
    - r4c1 r4c2 r4c3 r4c4 r4c5
    - r6c9 r5c9 r4c9 r3c9 r2c9 r1c9
    - r9c6 r9c5 r9c4 r9c3 r9c2 r9c1
    - r8c7 r8c8 r8c9
  modular_lines:
    - r6c5 r6c6 r6c7 r6c8 r6c9
    - r1c4 r1c5 r1c6 r1c7 r1c8 r1c9
    - r9c1 r8c1 r7c1 r6c1 r5c1 r4c1
    - r2c3 r2c2 r2c1
  white_dots:
    [r6c1 r5c1, r9c1 r8c1, r1c6 r2c6, r1c7 r1c6, r8c8 r8c7, r6c5 r6c6, r6c7 r6c6, r6c9 r6c8]
  black_dots:
    [r5c9 r4c9, r1c9 r2c9, r4c3 r4c4, r5c1 r4c1, r9c3 r9c4, r8c4 r9c4]
  renbans:
    - r9c4 r8c4 r7c4 r6c5 r5c5 r4c5 r3c6 r2c6 r1c6
  region_sum_lines:
    - r9c4 r8c4 r7c4 r6c5 r5c5 r4c5 r3c6 r2c6 r1c6
  negative_white_dots: true
  negative_black_dots: true
  negative_lines:
    - r4c1 r4c2 r4c3 r4c4 r4c5
    - r6c9 r5c9 r4c9 r3c9 r2c9 r1c9
    - r9c6 r9c5 r9c4 r9c3 r9c2 r9c1
    - r8c7 r8c8 r8c9
    - r6c5 r6c6 r6c7 r6c8 r6c9
    - r1c4 r1c5 r1c6 r1c7 r1c8 r1c9
    - r9c1 r8c1 r7c1 r6c1 r5c1 r4c1
    - r2c3 r2c2 r2c1
    - r9c4 r8c4 r7c4 r6c5 r5c5 r4c5 r3c6 r2c6 r1c6
solution:
  grid: |
    249186753
    318547296
    756932148
    473698512
    825713964
    961254387
    187365429
    534829671
    692471835
