# Solve this beside a copy of hungry_snakes.lp that has half-size.diff applied.
size: 9
grid: |
  ....1....
  ...3.....
  ...72....
  ......8.6
  3.1......
  .6.5.4..3
  ...9..2..
  .........
  6.5...48.
rules:
  stones: r3c8 r4c5 r5c7 r7c1 r9c2
  hungry_snakes:
    - {name: red, body: r8c6 r9c6 r9c7, hideout: r5c10, size: 60}
    - {name: blue, body: r4c2 r4c3 r3c3, hideout: r0c4, size: 66}
    - {name: green, body: r6c5 r6c6 r6c7, hideout: r10c5, size: 58}
    - {name: yellow, body: r2c6 r1c6 r1c7, hideout: r4c10, size: 45}
solution:
  grid: |
    526419378
    789365142
    143728695
    457193826
    391682754
    268574913
    834957261
    912846537
    675231489
  snakes:
    red: r8c6 r9c6 r9c7 r8c7 r8c8 r9c8 r9c9 r8c9 r7c9 r7c8 r6c8 r5c8 r5c9
    blue: r4c2 r4c3 r3c3 r3c4 r2c4 r2c3 r2c2 r2c1 r1c1 r1c2 r1c3 r1c4
    green: r6c5 r6c6 r6c7 r7c7 r7c6 r7c5 r7c4 r8c4 r8c5 r9c5
    yellow: r2c6 r1c6 r1c7 r1c8 r1c9 r2c9 r3c9 r4c9
