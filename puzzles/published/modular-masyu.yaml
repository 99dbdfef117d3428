title: Modular Masyu
author: yttrio
source: https://sudokupad.app/6me9411h8m
description: >
  Normal sudoku rules apply. Draw a loop through all the circles; it may run beside itself. Any
  three successive digits on it leave different remainders when divided by 3. The loop bends in a
  black circle and runs straight through the cells before and after it. It runs straight through a
  white circle and bends in at least one of the cells before and after it. A circle's digit counts
  the cells of the straight stretches that meet in it.
size: 9
grid: |
  .........
  .........
  .........
  .9.......
  .........
  .........
  .........
  .........
  .........
rules:
  hidden_loops: true
  along_routes: {modular: 3}
  counting_pearls:  # counting_pearls.lp, beside this file
    - {cell: r2c2, colour: white}
    - {cell: r3c2, colour: white}
    - {cell: r1c6, colour: white}
    - {cell: r2c9, colour: white}
    - {cell: r8c3, colour: white}
    - {cell: r2c5, colour: black}
    - {cell: r3c1, colour: black}
    - {cell: r6c9, colour: black}
    - {cell: r6c6, colour: black}
solution:
  grid: |
    321657984
    759184236
    846239715
    695478321
    178326459
    234915678
    912563847
    483791562
    567842193
  routes:
    - name: loop
      closed: true
      cells: >
        r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r2c7 r3c7 r4c7 r4c8 r3c8 r2c8 r1c8 r1c9 r2c9 r3c9 r4c9
        r5c9 r6c9 r6c8 r6c7 r7c7 r7c8 r8c8 r8c7 r8c6 r7c6 r6c6 r6c5 r6c4 r7c4 r8c4 r8c3 r8c2 r7c2
        r7c1 r6c1 r5c1 r4c1 r3c1 r3c2 r3c3 r3c4 r4c4 r5c4 r5c5 r4c5 r3c5 r2c5 r2c4 r2c3 r2c2 r2c1
