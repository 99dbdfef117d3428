# Solve this beside a copy of hungry_snakes.lp that has straight-on-ties.diff applied.
size: 9
grid: |
  ...78.2..
  32...9...
  .........
  ....6..25
  .........
  6..9.5...
  ..7..3...
  ..3......
  .1..58...
rules:
  stones: r4c9 r6c3 r6c6 r7c9 r8c7
  hungry_snakes:
    - {name: red, body: r8c6 r9c6 r9c7, hideout: r10c9, size: 39}
    - {name: blue, body: r8c5 r9c5 r9c4, hideout: r6c0, size: 54}
    - {name: green, body: r5c4 r5c5 r4c5, hideout: r5c0, size: 78}
    - {name: yellow, body: r5c7 r4c7 r4c6, hideout: r0c8, size: 37}
solution:
  grid: |
    564781293
    328649157
    179532486
    781364925
    945827361
    632915874
    457293618
    893176542
    216458739
  snakes:
    red: r8c6 r9c6 r9c7 r9c8 r8c8 r8c9 r9c9
    blue: r8c5 r9c5 r9c4 r8c4 r8c3 r9c3 r9c2 r8c2 r8c1 r7c1 r6c1
    green: r5c4 r5c5 r4c5 r3c5 r3c4 r2c4 r2c3 r3c3 r3c2 r4c2 r4c1 r5c1
    yellow: r5c7 r4c7 r4c6 r3c6 r3c7 r2c7 r2c8 r1c8
