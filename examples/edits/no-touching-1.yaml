# Solve this beside a copy of hungry_snakes.lp that has no-touching.diff applied.
size: 9
grid: |
  .8.......
  1........
  7...94.1.
  ........3
  .....5.7.
  52......9
  .1....9..
  ..2..14..
  ...6.....
rules:
  stones: r2c4 r6c7 r9c3 r9c4 r9c8
  hungry_snakes:
    - {name: red, body: r1c7 r1c6 r2c6, hideout: r2c10, size: 33}
    - {name: blue, body: r7c6 r7c5 r7c4, hideout: r5c0, size: 37}
    - {name: green, body: r4c2 r3c2 r3c3, hideout: r0c1, size: 35}
    - {name: yellow, body: r7c8 r7c7 r8c7, hideout: r7c0, size: 54}
solution:
  grid: |
    285716394
    194523768
    736894215
    471269853
    869345172
    523187649
    317458926
    652931487
    948672531
  snakes:
    red: r1c7 r1c6 r2c6 r3c6 r3c7 r3c8 r2c8 r2c9
    blue: r7c6 r7c5 r7c4 r6c4 r6c3 r6c2 r5c2 r5c1
    green: r4c2 r3c2 r3c3 r2c3 r1c3 r1c2 r1c1
    yellow: r7c8 r7c7 r8c7 r9c7 r9c6 r9c5 r8c5 r8c4 r8c3 r7c3 r7c2 r7c1
