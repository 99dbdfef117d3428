title: Nordschleife
author: Qodec
source: https://sudokupad.app/0pshsj5ykr
description: >
  Normal sudoku rules apply. Draw a loop through r6c1 that never touches itself, not even at a
  corner. Of two successive digits on it, one is a multiple of the other. Circles are off the loop,
  and a circle's digit counts the loop cells among the eight around it.
size: 9
rules:
  hidden_loops: {touches_itself: never}
  on_route: r6c1
  off_route: r2c8 r1c2 r2c1 r1c6 r2c6 r4c2 r8c7 r9c4
  hidden_counts:
    - {cell: r2c8}
    - {cell: r1c2}
    - {cell: r2c1}
    - {cell: r1c6}
    - {cell: r2c6}
    - {cell: r4c2}
    - {cell: r8c7}
    - {cell: r9c4}
asp: |
  %*
  summary: >
    Of two successive digits on the loop, one is a multiple of the other.
  uses: [routes, digit_pairs]
  *%
  % "Of two successive digits on the loop, one is a multiple of the other."
  pair(multiples,Cell,Next) :- linked(_,Cell,Next), Cell < Next.
  allows(multiples,Digit,Other) :- digit(Digit), digit(Other), (Digit\Other)*(Other\Digit) = 0.
solution:
  grid: |
    526973148
    384165972
    917824356
    145782693
    279436581
    638519724
    793648215
    852391467
    461257839
  routes:
    - name: loop
      closed: true
      cells: >
        r1c7 r1c8 r1c9 r2c9 r3c9 r4c9 r5c9 r6c9 r6c8 r7c8 r7c7 r7c6 r8c6 r8c5 r8c4 r7c4 r7c3 r7c2
        r6c2 r6c1 r5c1 r4c1 r3c1 r3c2 r2c2 r2c3 r2c4 r2c5 r3c5 r4c5 r4c6 r4c7 r3c7 r2c7
