title: Transmission
author: Qodec
source: https://sudokupad.app/pn2nbdselm
description: >
  Normal sudoku rules apply. One end of each line counts the line's odd digits and the other end its
  even digits, both ends included. White dots join consecutive digits; not all are given.
size: 9
grid: |
  .........
  .........
  .........
  .........
  .........
  .........
  .........
  .........
  ........2
rules:
  white_dots:
    - r4c1 r5c1
    - r7c2 r8c2
    - r1c2 r1c3
    - r1c4 r1c5
    - r2c7 r2c8
  # The first cell counts either the odd digits or the others, and the last cell the rest.
  digit_kinds: odd
  hidden_counts:
    - {cell: r1c3, of: odd, side: "on", cells: r1c3 r1c4 r1c5 r2c5 r2c4 r2c3}
    - {cell: r1c3, of: odd, side: "off", cells: r1c3 r1c4 r1c5 r2c5 r2c4 r2c3}
    - {cell: r1c6, of: odd, side: "on", cells: r1c6 r1c7 r1c8 r1c9 r2c9 r2c8 r2c7 r2c6}
    - {cell: r1c6, of: odd, side: "off", cells: r1c6 r1c7 r1c8 r1c9 r2c9 r2c8 r2c7 r2c6}
    - {cell: r3c2, of: odd, side: "on", cells: r3c2 r4c2 r5c2 r5c1 r4c1 r3c1}
    - {cell: r3c2, of: odd, side: "off", cells: r3c2 r4c2 r5c2 r5c1 r4c1 r3c1}
    - {cell: r3c3, of: odd, side: "on", cells: r3c3 r3c4 r4c3 r4c4 r4c5 r5c4 r5c5}
    - {cell: r3c3, of: odd, side: "off", cells: r3c3 r3c4 r4c3 r4c4 r4c5 r5c4 r5c5}
    - {cell: r3c7, of: odd, side: "on", cells: r3c7 r4c6 r5c6 r6c5 r6c4 r7c3}
    - {cell: r3c7, of: odd, side: "off", cells: r3c7 r4c6 r5c6 r6c5 r6c4 r7c3}
    - {cell: r4c7, of: odd, side: "on", cells: r4c7 r5c7 r6c7 r6c6 r7c6 r7c5 r7c4}
    - {cell: r4c7, of: odd, side: "off", cells: r4c7 r5c7 r6c7 r6c6 r7c6 r7c5 r7c4}
    - {cell: r4c8, of: odd, side: "on", cells: r4c8 r5c8 r6c8 r7c8 r7c7 r8c7 r8c6 r8c5 r8c4}
    - {cell: r4c8, of: odd, side: "off", cells: r4c8 r5c8 r6c8 r7c8 r7c7 r8c7 r8c6 r8c5 r8c4}
    - {cell: r6c2, of: odd, side: "on", cells: r6c2 r7c2 r8c2 r9c2 r9c1 r8c1 r7c1 r6c1}
    - {cell: r6c2, of: odd, side: "off", cells: r6c2 r7c2 r8c2 r9c2 r9c1 r8c1 r7c1 r6c1}
  either: hidden_counts
  sums:
    - {cells: r1c3 r2c3, sum: 6}
    - {cells: r1c6 r2c6, sum: 8}
    - {cells: r3c2 r3c1, sum: 6}
    - {cells: r3c3 r5c5, sum: 7}
    - {cells: r3c7 r7c3, sum: 6}
    - {cells: r4c7 r7c4, sum: 7}
    - {cells: r4c8 r8c4, sum: 9}
    - {cells: r6c2 r6c1, sum: 8}
publish:
  rules: >
    Normal sudoku rules apply. One end of each line counts the line's odd digits and the other end
    its even digits, both ends included. White dots join consecutive digits; not all are given.
  hide: [hidden_counts, either, digit_kinds, sums]
  cosmetics:
    - {shape: line, at: r1c3 r1c4 r1c5 r2c5 r2c4 r2c3, color: teal}
    - {shape: line, at: r1c6 r1c7 r1c8 r1c9 r2c9 r2c8 r2c7 r2c6, color: teal}
    - {shape: line, at: r3c2 r4c2 r5c2 r5c1 r4c1 r3c1, color: teal}
    - {shape: line, at: r3c3 r3c4 r4c3 r4c4 r4c5 r5c4 r5c5, color: teal}
    - {shape: line, at: r3c7 r4c6 r5c6 r6c5 r6c4 r7c3, color: teal}
    - {shape: line, at: r4c7 r5c7 r6c7 r6c6 r7c6 r7c5 r7c4, color: teal}
    - {shape: line, at: r4c8 r5c8 r6c8 r7c8 r7c7 r8c7 r8c6 r8c5 r8c4, color: teal}
    - {shape: line, at: r6c2 r7c2 r8c2 r9c2 r9c1 r8c1 r7c1 r6c1, color: teal}
solution:
  grid: |
    734895216
    982163457
    156724389
    417932568
    398516724
    625478193
    873259641
    269341875
    541687932
