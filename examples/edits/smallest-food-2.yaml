# Solve this beside a copy of hungry_snakes.lp that has smallest-food.diff applied.
size: 9
grid: |
  31.....82
  .........
  7...29.4.
  24..6..7.
  ........8
  ...2.....
  6........
  .9.......
  1.....8..
rules:
  stones: r1c1 r3c6 r3c9 r5c7 r6c9
  hungry_snakes:
    - {name: red, body: r9c8 r9c7 r9c6, hideout: r10c4, size: 45}
    - {name: blue, body: r5c3 r5c2 r5c1, hideout: r0c6, size: 48}
    - {name: green, body: r6c5 r6c6 r5c6, hideout: r7c0, size: 42}
    - {name: yellow, body: r2c4 r2c3 r1c3, hideout: r2c0, size: 42}
solution:
  grid: |
    319674582
    824531796
    765829143
    241968375
    576143928
    983257614
    638712459
    497385261
    152496837
  snakes:
    red: r9c8 r9c7 r9c6 r8c6 r8c7 r7c7 r7c6 r7c5 r7c4 r8c4 r9c4
    blue: r5c3 r5c2 r5c1 r4c1 r4c2 r4c3 r3c3 r3c4 r3c5 r2c5 r2c6 r1c6
    green: r6c5 r6c6 r5c6 r5c5 r5c4 r6c4 r6c3 r7c3 r7c2 r7c1
    yellow: r2c4 r2c3 r1c3 r1c2 r2c2 r3c2 r3c1 r2c1
