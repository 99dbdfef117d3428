title: Specimens
author: snakeasp
grid: |
  1........
  .........
  .........
  .........
  ....5....
  .........
  .........
  .........
  ........9
rules:
  specimens:
    - {kind: whisper, cells: r1c2 r1c3 r2c4 r2c5}
    - {kind: renban, cells: r1c4 r1c5 r1c6 r2c6}
    - {kind: loop, cells: r1c8 r1c9 r2c9 r2c8}
    - {kind: thermometer, cells: r2c1 r3c1 r4c2}
    - {kind: slow, cells: r4c1 r5c1 r6c1}
    - {kind: arrow, cells: r3c3 r3c4 r4c5}
    - {kind: arrow, pill: r3c6 r3c7, cells: r3c8 r3c9 r4c9}
    - {kind: between, cells: r5c2 r5c3 r5c4}
    - {kind: lockout, cells: r6c2 r6c3 r6c4}
    - {kind: cage, cells: r4c6 r4c7 r5c7 r5c8, numbers: 23}
    - {kind: cage, cells: r1c2 r1c3 r2c3, numbers: 14}
    - {kind: cage, cells: r1c2 r2c2, numbers: 9}
    - {kind: odd, cells: r7c1}
    - {kind: even, cells: r8c1}
    - {kind: minimum, cells: r7c2 r8c2}
    - {kind: maximum, cells: r9c3}
    - {kind: pointer, cells: r7c3, direction: up}
    - {kind: pointer, cells: r7c4, direction: down_left}
    - {kind: white, cells: r6c6 r6c7}
    - {kind: black, cells: r6c7 r6c8}
    - {kind: black, cells: r6c8 r7c8, numbers: 3}
    - {kind: x, cells: r7c5 r7c6}
    - {kind: less, cells: r9c6 r9c7}
    - {kind: quadruple, cells: r8c4, numbers: 1 2 7 8}
    - {kind: quadruple, cells: r8c7, numbers: 3 4}
    - {kind: wall, cells: r7c9 r8c9}
    - {kind: outside, place: r0c3, numbers: 35, direction: down_right}
    - {kind: outside, place: r10c0, numbers: 45, direction: up_right}
    - {kind: outside, place: r4c0, numbers: 12}
    - {kind: outside, place: r4c0, numbers: 3}
    - {kind: grid}
    - {kind: nothing, cells: r9c1 r9c2}
