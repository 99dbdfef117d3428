title: Modularrows
author: Michael Lefkowitz
source: https://sudokupad.app/nozibzvmcc
description: >
  Normal sudoku rules apply. The digit at an arrow tells how many digits, from its own cell on in
  the arrow's direction, leave the same remainder as it does when divided by 3.
size: 9
rules:
  digit_kinds: modular
  hidden_counts:
    - {cell: r1c1, directions: down_right, itself: true}
    - {cell: r3c3, directions: right, itself: true}
    - {cell: r3c4, directions: down_left, itself: true}
    - {cell: r3c8, directions: down, itself: true}
    - {cell: r3c9, directions: down, itself: true}
    - {cell: r4c4, directions: down_right, itself: true}
    - {cell: r5c5, directions: down_right, itself: true}
    - {cell: r5c7, directions: up_left, itself: true}
    - {cell: r6c1, directions: down_right, itself: true}
    - {cell: r6c4, directions: up_right, itself: true}
    - {cell: r6c6, directions: down_right, itself: true}
    - {cell: r6c8, directions: up_left, itself: true}
    - {cell: r8c9, directions: up_left, itself: true}
    - {cell: r9c1, directions: up_right, itself: true}
    - {cell: r9c2, directions: right, itself: true}
solution:
  grid: |
    645281937
    291357684
    783496521
    327168495
    518924376
    469573218
    972615843
    154839762
    836742159
