title: "600,000"
author: Dorlir
source: https://sudokupad.app/MBJ89f8h9D
description: >
  Normal sudoku rules apply. A snake joins r1c6 and r5c1, and may touch itself only at corners. The
  product of its digits is 600,000. If it enters box N, it passes through the N of that box. A white
  dot joins consecutive digits, and the snake never crosses one. Not all dots are given.
size: 6
rules:
  hidden_snakes: {ends: r1c6 r5c1, touches_itself: corners}
  white_dots: [r3c3 r4c3, r5c4 r5c5]
  walls: [r3c3 r4c3, r5c4 r5c5]
asp: |
  %*
  summary: >
    The product of the snake's digits is 600,000. If it enters box N, it passes through the N of
    that box.
  uses: [routes]
  *%
  % "If the snake enters box N, it passes through the N of that box."
  entered(Box) :- box(Box,Cell), visited(Cell).
  :- entered(Box), box(Box,Cell), value(Cell,Box), not visited(Cell).

  % "The product of its digits is 600,000", which is 2^6 x 3^1 x 5^5. So count each prime factor.
  exponent(2,6; 3,1; 5,5).
  factor(Cell,Prime,Power) :-
      visited(Cell), value(Cell,Digit), exponent(Prime,_), Power = 1..2, Digit\(Prime**Power) = 0.
  :- exponent(Prime,Exponent), #count { Cell,Power : factor(Cell,Prime,Power) } != Exponent.
solution:
  grid: |
    264135
    315462
    632514
    451623
    526341
    143256
  routes:
    - name: snake
      cells: r1c6 r2c6 r3c6 r3c5 r3c4 r2c4 r2c3 r2c2 r3c2 r4c2 r5c2 r5c1
