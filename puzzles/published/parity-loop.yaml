title: Parity Loop
author: Paletron
source: https://app.crackingthecryptic.com/sudoku/LqdQnHfdnM
description: >
  Normal sudoku rules apply. Draw a loop through all the circles; it may run beside itself. Its
  digits keep their parity within a box, and change it whenever the loop enters another box. A
  circle's digit counts the loop cells in the 3x3 block centred on it. Digits at an X add up to 10,
  and at a V to 5. Not all Xs and Vs are given.
size: 9
grid: |
  ........8
  .........
  .........
  .........
  .....5...
  .........
  .........
  ....7....
  .8......7
rules:
  hidden_loops: true
  on_route: r1c1 r1c5 r2c7 r2c8 r6c3 r7c3 r7c4 r7c5 r7c7
  hidden_counts:
    - {cell: r1c1, itself: true}
    - {cell: r1c5, itself: true}
    - {cell: r2c7, itself: true}
    - {cell: r2c8, itself: true}
    - {cell: r6c3, itself: true}
    - {cell: r7c3, itself: true}
    - {cell: r7c4, itself: true}
    - {cell: r7c5, itself: true}
    - {cell: r7c7, itself: true}
  x_pairs: [r4c2 r4c3, r3c5 r3c6, r5c1 r6c1]
  v_pairs: [r3c7 r3c8]
asp: |
  %*
  summary: >
    Digits on the loop keep their parity within a box, and change it across a box border.
  uses: [routes, digit_pairs]
  *%
  % "Successive digits have the same parity within a box, and different parity across its border."
  relation(within_box,same_parity).
  relation(between_boxes,other_parity).
  pair(within_box,Cell,Next) :- edge(Cell,Next), linked(_,Cell,Next), joined(Cell,Next).
  pair(between_boxes,Cell,Next) :- edge(Cell,Next), linked(_,Cell,Next), not joined(Cell,Next).
solution:
  grid: |
    315642978
    742198536
    968537412
    691423785
    273985641
    854716293
    127864359
    539271864
    486359127
  routes:
    - name: loop
      closed: true
      cells: >
        r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r2c6 r2c7 r2c8 r3c8 r4c8 r5c8 r5c7 r6c7 r7c7 r7c6 r7c5 r6c5
        r6c4 r6c3 r7c3 r7c4 r8c4 r8c3 r8c2 r8c1 r7c1 r6c1 r5c1 r4c1 r3c1 r2c1
