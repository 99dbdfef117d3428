# Solve this beside a copy of hungry_snakes.lp that has diagonal-moves.diff applied.
size: 9
grid: |
  .124...9.
  ........7
  ....7.51.
  .4.......
  ..1.82.7.
  .7..6....
  .6.84...9
  ......48.
  ...9.....
rules:
  stones: r1c7 r3c1 r5c8 r7c6 r9c5
  hungry_snakes:
    - {name: red, body: r5c9 r6c9 r6c8, hideout: r0c1, size: 67}
    - {name: blue, body: r2c8 r2c9 r3c9, hideout: r7c10, size: 42}
    - {name: green, body: r7c5 r7c4 r8c4, hideout: r10c7, size: 70}
    - {name: yellow, body: r3c4 r3c5 r3c6, hideout: r6c0, size: 66}
solution:
  grid: |
    712458693
    356219847
    984673512
    245397168
    631582974
    879164235
    167845329
    593726481
    428931756
  snakes:
    red: r5c9 r6c9 r6c8 r7c7 r6c6 r6c5 r5c5 r4c4 r4c3 r3c2 r2c3 r2c2 r1c1
    blue: r2c8 r2c9 r3c9 r3c8 r4c7 r5c6 r6c7 r7c8 r8c7 r8c8 r7c9
    green: r7c5 r7c4 r8c4 r8c3 r7c3 r8c2 r9c3 r9c4 r8c5 r8c6 r9c7
    yellow: r3c4 r3c5 r3c6 r3c7 r4c6 r4c5 r5c4 r6c3 r6c2 r6c1
