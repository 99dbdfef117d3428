title: Black mamba
author: Lithium-Ion
source: https://sudokupad.app/f8ndB28nDT
description: >
  Normal sudoku rules apply. A snake runs from box 5 to box 9 and never touches itself, not even at
  a corner. Its successive digits are consecutive. It passes through the 1 of box 1, the 2 of box 2,
  and so on. A black dot joins a digit and its double, and all such dots are given.
size: 9
rules:
  hidden_snakes: {start_in: b5, finish_in: b9, touches_itself: never}
  along_routes: {consecutive: true}
  black_dots:
    [r3c1 r3c2, r3c1 r4c1, r3c3 r4c3, r4c3 r4c4, r5c2 r5c3, r8c1 r9c1, r1c6 r1c7, r1c7 r2c7,
     r3c8 r3c9, r4c6 r4c7, r6c6 r6c7, r7c9 r8c9, r6c8 r7c8]
  negative_black_dots: true
asp: |
  %*
  summary: >
    The snake passes through the 1 of box 1, the 2 of box 2, and so on.
  uses: [routes]
  *%
  % "The snake passes through the N of box N."
  :- box(Box,Cell), value(Cell,Box), not visited(Cell).
solution:
  grid: |
    685432197
    794186235
    123597648
    276318459
    348259761
    951764823
    567823914
    419675382
    832941576
  routes:
    - name: snake
      cells: >
        r5c5 r6c5 r6c4 r7c4 r7c3 r7c2 r6c2 r5c2 r5c1 r4c1 r3c1 r3c2 r3c3 r2c3 r1c3 r1c4 r1c5 r1c6
        r1c7 r2c7 r2c8 r3c8 r4c8 r5c8 r5c7 r6c7 r7c7
