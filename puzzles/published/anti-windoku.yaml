title: Anti-Windoku
author: Italy
source: https://app.crackingthecryptic.com/bBrphQNn66
description: >
  Normal sudoku rules apply. Each of the four windows holds just four different digits.
size: 9
grid: |
  8...4...2
  42..9..1.
  ..7.3..8.
  .........
  21..8..43
  .........
  .4....3..
  .6..5..9.
  5.2.6...4
rules:
  distinct_counts:
    - {cells: "r2c2:r4c4", count: 4}
    - {cells: "r2c6:r4c8", count: 4}
    - {cells: "r6c2:r8c4", count: 4}
    - {cells: "r6c6:r8c8", count: 4}
solution:
  grid: |
    891546732
    423798615
    657231489
    975324168
    216987543
    384615927
    149872356
    768453291
    532169874
