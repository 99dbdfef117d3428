title: Horseshoe Toss
author: Teal
source: https://app.crackingthecryptic.com/k1i7tx72h1
description: >
  Normal sudoku rules apply. Each line is a renban, and none of its digits occurs on a diagonal that
  one of its arrowheads points along. An inequality sign points at the smaller digit.
size: 9
rules:
  renbans:
    - r2c3 r1c2 r1c1 r2c1 r3c2
    - r4c5 r5c4 r6c5 r5c6
    - r2c7 r1c8 r2c9 r3c8
    - r7c8 r8c7 r9c8 r8c9
    - r5c9 r4c9 r5c8 r6c7
    - r6c3 r7c2 r7c3 r8c2
    - r1c4 r2c5
    - r5c2 r4c3 r3c4
  inequalities:
    [r7c6 r7c7, r1c1 r1c2, r9c4 r8c4]
  unshared_digits:  # each line, and the cells that its arrowheads point at
    - groups: [r2c3 r1c2 r1c1 r2c1 r3c2, r4c3 r5c4 r6c5 r7c6 r8c7 r9c8 r3c4 r4c5 r5c6 r6c7 r7c8 r8c9]
    - groups: [r4c5 r5c4 r6c5 r5c6, r3c6 r2c7 r1c8 r4c7 r3c8 r2c9]
    - groups: [r2c7 r1c8 r2c9 r3c8, r4c7 r5c6 r6c5 r7c4 r8c3 r9c2]
    - groups: [r7c8 r8c7 r9c8 r8c9, r6c9]
    - groups: [r5c9 r4c9 r5c8 r6c7, r7c6 r8c5 r9c4]
    - groups: [r6c3 r7c2 r7c3 r8c2, r5c4 r4c5 r3c6 r2c7 r1c8]
    - groups: [r1c4 r2c5, r3c6 r4c7 r5c8 r6c9]
    - groups: [r5c2 r4c3 r3c4, r2c5 r1c6 r6c1]
publish:
  rules: >
    Normal sudoku rules apply. Each line is a renban, and none of its digits occurs on a diagonal
    that one of its arrowheads points along. An inequality sign points at the smaller digit.
  hide: unshared_digits
  cosmetics:
    - {shape: arrow, at: r2c3 r2.4c3.4, color: purple}
    - {shape: arrow, at: r3c2 r3.4c2.4, color: purple}
    - {shape: arrow, at: r4c5 r3.6c5.4, color: purple}
    - {shape: arrow, at: r5c6 r4.6c6.4, color: purple}
    - {shape: arrow, at: r3c8 r3.4c7.6, color: purple}
    - {shape: arrow, at: r7c8 r6.6c8.4, color: purple}
    - {shape: arrow, at: r6c7 r6.4c6.6, color: purple}
    - {shape: arrow, at: r6c3 r5.6c3.4, color: purple}
    - {shape: arrow, at: r2c5 r2.4c5.4, color: purple}
    - {shape: arrow, at: r5c2 r5.4c1.6, color: purple}
    - {shape: arrow, at: r3c4 r2.6c4.4, color: purple}
solution:
  grid: |
    547391628
    291648375
    836752941
    729584136
    183926457
    654173892
    375819264
    468235719
    912467583
