title: Rising Tide
author: Nordy
source: https://sudokupad.app/fB4rmjbndh
description: >
  Normal sudoku rules apply. Neighbours on a green line differ by 5 or more. The digits 5 to 9 are
  coral and form one connected area. The digits 1 to 4 are water, and every body of water reaches
  the edge of the grid. No 2x2 block is all coral or all water.
size: 9
rules:
  whispers:
    - r8c1 r9c1 r9c2 r9c3 r8c3
    - r6c1 r6c2 r6c3 r7c3
    - r8c5 r9c5
    - r7c6 r8c6 r9c6
    - r4c5 r5c5 r6c5
    - r8c7 r7c7 r6c7 r5c7 r5c8 r4c8
    - r7c8 r6c8 r6c9 r5c9
    - r2c9 r3c9
    - r2c5 r2c6
  shading: {connected: shaded, reach_edge: unshaded, no_blocks: both}
  hidden_groups:
    - {of: shaded, digits: 5 6 7 8 9}
    - {of: unshaded, digits: 1 2 3 4}
solution:
  grid: |
    168953427
    439172658
    275468931
    793214586
    524689713
    816735249
    641327895
    957841362
    382596174
