title: SVS (307) - Sum Snake Sudoku
author: Richard Stolk
source: https://app.crackingthecryptic.com/sudoku/QTJhB83Bfh
description: >
  Normal sudoku rules apply. A snake joins r6c3 and r5c9 and never touches itself, not even at a
  corner. A clue outside the grid is the sum of the snake's digits in its row or column.
size: 9
rules:
  hidden_snakes: {ends: r6c3 r5c9, touches_itself: never}
  hidden_sums:
    - {line: r1, sum: 13}
    - {line: r2, sum: 12}
    - {line: r3, sum: 20}
    - {line: r4, sum: 15}
    - {line: r5, sum: 27}
    - {line: r6, sum: 30}
    - {line: r7, sum: 41}
    - {line: r8, sum: 5}
    - {line: r9, sum: 33}
    - {line: c1, sum: 22}
    - {line: c2, sum: 15}
    - {line: c3, sum: 13}
    - {line: c4, sum: 22}
    - {line: c5, sum: 17}
    - {line: c6, sum: 38}
    - {line: c7, sum: 42}
    - {line: c8, sum: 7}
    - {line: c9, sum: 20}
solution:
  grid: |
    289513467
    654972381
    731846529
    163795248
    925468713
    847321956
    492187635
    578634192
    316259874
  routes:
    - name: snake
      cells: >
        r6c3 r7c3 r7c2 r7c1 r6c1 r5c1 r4c1 r4c2 r4c3 r3c3 r3c4 r2c4 r1c4 r1c5 r1c6 r1c7 r2c7 r3c7
        r3c6 r4c6 r5c6 r5c7 r6c7 r7c7 r7c6 r7c5 r8c5 r9c5 r9c6 r9c7 r9c8 r9c9 r8c9 r7c9 r6c9 r5c9
