title: Nine Rooms
author: zetamath
source: https://sudokupad.app/38fLLNhq84
description: >
  Normal sudoku rules apply. Grey circles are odd and grey squares even. In box N, the digits that
  share an edge with the N and lie in that box add up to the number in the box's cage.
size: 9
rules:
  odd_cells: r2c8 r2c5
  even_cells: r3c3 r5c5 r8c6
asp: |
  %*
  summary: >
    In box N, the digits beside the N within that box add up to the number in its cage, read from
    left to right or downwards.
  draw:
    - shape: cage
      at: [r3c1, r1c5 r1c6, r3c8, r5c3 r6c3, r4c5, r5c7 r6c7, r9c2, r8c4 r8c5, r7c9]
      legend: the number of its box
  *%
  % The cells of each box's number, with their place values.
  number(1,1,r3c1; 3,1,r3c8; 5,1,r4c5; 7,1,r9c2; 9,1,r7c9).
  number(2,10,r1c5; 2,1,r1c6; 4,10,r5c3; 4,1,r6c3; 6,10,r5c7; 6,1,r6c7; 8,10,r8c4; 8,1,r8c5).

  % "In box N, the digits beside the N add up to the box's number."
  :- box(Box,Cell), value(Cell,Box),
      #sum {
          Digit,Next : beside(Cell,Next), box(Box,Next), value(Next,Digit);
          -Place*Digit,Part : number(Box,Place,Part), value(Part,Digit)
      } != 0.
solution:
  grid: |
    583614792
    621978453
    974253681
    367891245
    842765139
    195432867
    718549326
    439126578
    256387914
