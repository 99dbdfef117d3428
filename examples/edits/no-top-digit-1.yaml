# Solve this beside a copy of hungry_snakes.lp that has no-top-digit.diff applied.
size: 9
grid: |
  ...2.....
  .5.......
  ..1.....3
  .........
  2........
  ...4.16..
  9......87
  .82....6.
  ..53..4.1
rules:
  stones: r2c1 r4c4 r6c1 r9c7 r9c8
  hungry_snakes:
    - {name: red, body: r6c2 r7c2 r8c2, hideout: r8c0, size: 36}
    - {name: blue, body: r7c8 r6c8 r5c8, hideout: r0c7, size: 60}
    - {name: green, body: r5c4 r6c4 r6c3, hideout: r0c2, size: 54}
    - {name: yellow, body: r3c5 r4c5 r5c5, hideout: r10c5, size: 61}
solution:
  grid: |
    379254816
    856193724
    421867953
    617938542
    294675138
    538421679
    943516287
    182749365
    765382491
  snakes:
    red: r6c2 r7c2 r8c2 r8c3 r9c3 r9c2 r9c1 r8c1
    blue: r7c8 r6c8 r5c8 r4c8 r4c7 r4c6 r3c6 r2c6 r2c7 r1c7
    green: r5c4 r6c4 r6c3 r5c3 r4c3 r4c2 r4c1 r3c1 r3c2 r2c2 r1c2
    yellow: r3c5 r4c5 r5c5 r5c6 r6c6 r6c7 r7c7 r7c6 r7c5 r7c4 r8c4 r8c5 r9c5
