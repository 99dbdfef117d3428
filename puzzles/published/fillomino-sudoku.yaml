title: Fillomino sudoku
author: Aron Lidé (Aspartagcus)
source: https://sudokupad.app/aae5b3ci1m
description: >
  Normal sudoku rules apply. Cut the grid into connected regions, so that two with the same number
  of cells never share an edge. Every region has one circle or more, and each circled digit is the
  size of its region.
size: 9
rules:
  hidden_parts: {equal_sizes: apart, circles: some}
  part_sizes: >
    r1c6 r1c8 r1c9 r2c3 r2c5 r2c6 r2c9 r3c2 r3c4 r3c5 r3c6 r3c7 r3c9 r4c1 r4c3 r4c4 r4c6 r4c7 r4c8
    r5c2 r5c3 r5c5 r5c7 r5c8 r6c4 r6c5 r6c9 r7c7 r7c8 r8c5 r8c6 r8c9 r9c1 r9c2 r9c5 r9c6 r9c9
solution:
  grid: |
    638954721
    197823564
    254761389
    582396147
    743512698
    961487253
    425178936
    376249815
    819635472
  parts:
    parts: |
      AABBBBCCD
      AAAEEFFGG
      HHAAIJFGK
      HLLMIINGK
      HOMMPIIKK
      HOOOQIKKR
      QQQQQKKRR
      QSSSSKTTT
      QUVVVTTWW
