title: Equilibrium 2
author: GemmaOane
source: https://app.crackingthecryptic.com/sudoku/P97Nt3HLmP
description: >
  Normal sudoku rules apply. Each blue cage adds up to 15, and box borders cut each blue line into
  pieces with one sum. The digits in the grey cells of one letter differ, and with each digit these
  cells also hold 10 less that digit.
size: 9
grid: |
  .........
  .........
  .........
  .........
  .........
  .........
  .8.......
  .........
  .........
rules:
  sums:
    - {cells: r3c3 r3c4, sum: 15}
    - {cells: r4c4 r4c5, sum: 15}
    - {cells: r6c7 r6c8, sum: 15}
    - {cells: r8c6 r9c6, sum: 15}
  region_sum_lines:
    - r3c9 r3c8 r3c7 r3c6 r2c6
    - r2c2 r2c3 r2c4 r2c5
    - r3c2 r3c1 r4c1 r5c1 r6c1
    - r5c4 r6c4 r7c5 r7c6
    - r8c6 r8c7 r8c8
  extra_regions:
    - r2c7 r1c7 r1c8 r2c8 r2c9 r1c9
    - r1c3 r1c2 r1c1
    - r6c3 r6c2 r7c1 r8c1 r8c2
    - r9c4 r8c4 r8c5 r9c5
    - r8c7 r9c7
    - r7c8 r7c9 r6c9
    - r5c6 r5c5 r6c5 r6c6
    - r4c7 r4c8 r4c9 r5c9
asp: |
  %*
  summary: >
    With each digit, the grey cells of one letter also hold 10 less that digit.
  *%
  % "With each digit, the cells of one letter also hold 10 less that digit."
  holds(Line,Digit) :- extra_region_cells(Line,_,Cell), value(Cell,Digit).
  broken(Line) :- holds(Line,Digit), not holds(Line,10-Digit).
solution:
  grid: |
    825394176
    761258394
    349617582
    458961723
    296573418
    173482965
    982145637
    517836249
    634729851
