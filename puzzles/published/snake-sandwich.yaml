title: Snake Sandwich Sudoku
author: Ryan Oswald
source: https://cracking-the-cryptic.web.app/sudoku/h2bfTLTQ3j
description: >
  Normal sudoku rules apply. A snake runs from r1c1 to r9c9, and may run beside itself. Its digits
  count upwards in steps of one, and after 9 comes 1 again. A clue outside the grid is the sum of
  the digits between the 1 and the 9 of its row or column.
size: 9
grid: |
  1........
  .........
  .........
  .........
  .........
  .........
  .........
  .........
  ........9
rules:
  hidden_snakes: {start: r1c1, finish: r9c9}
  sandwiches:
    - {cell: r2c0, sum: 28}
    - {cell: r4c0, sum: 2}
    - {cell: r5c0, sum: 14}
    - {cell: r7c0, sum: 0}
    - {cell: r9c0, sum: 19}
    - {cell: r0c2, sum: 30}
    - {cell: r0c4, sum: 17}
    - {cell: r0c5, sum: 21}
    - {cell: r0c7, sum: 14}
    - {cell: r0c9, sum: 27}
asp: |
  %*
  summary: >
    Each digit on the snake is one more than the one before, and after 9 comes 1.
  uses: [routes, digit_pairs]
  *%
  % "Each digit is one more than the one before, and after 9 comes 1."
  pair(counting,Cell,Next) :- step(_,Cell,Next).
  allows(counting,Digit,Digit\9+1) :- digit(Digit).
solution:
  grid: |
    123967548
    794852361
    865431972
    571298436
    689345217
    342176895
    457689123
    918723654
    236514789
  routes:
    - name: snake
      cells: >
        r1c1 r1c2 r1c3 r2c3 r3c3 r3c2 r4c2 r5c2 r5c3 r4c3 r4c4 r5c4 r5c5 r5c6 r6c6 r6c5 r7c5 r7c6
        r7c7 r7c8 r7c9 r8c9 r8c8 r8c7 r9c7 r9c8 r9c9
