title: Mountain and Valley
author: Aad van de Wetering
source: https://app.crackingthecryptic.com/q6kayoiu83
description: >
  Normal sudoku rules apply, and no digit repeats on a long diagonal. Each cell of the top three and
  the bottom three rows is larger than all cells beside it, or smaller than all of them.
size: 9
grid: |
  41.......
  .....6..2
  6........
  .........
  .........
  .........
  .........
  ..825....
  .......7.
rules:
  diagonals: true
  peaks_or_valleys: r1 r2 r3 r7 r8 r9
solution:
  grid: |
    419582637
    385746192
    627391548
    152978364
    973465821
    846123759
    594617283
    738254916
    261839475
