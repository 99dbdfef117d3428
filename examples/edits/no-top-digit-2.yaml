# Solve this beside a copy of hungry_snakes.lp that has no-top-digit.diff applied.
size: 9
grid: |
  4.5..2.1.
  .37......
  8.......6
  .........
  .1......7
  .2.7.....
  1..6.....
  ....1.8..
  3.....6..
rules:
  stones: r3c3 r6c3 r8c6 r9c3 r9c7
  hungry_snakes:
    - {name: red, body: r5c7 r5c6 r6c6, hideout: r5c10, size: 39}
    - {name: blue, body: r2c1 r3c1 r4c1, hideout: r10c4, size: 67}
    - {name: green, body: r5c5 r6c5 r7c5, hideout: r10c8, size: 44}
    - {name: yellow, body: r4c8 r3c8 r3c9, hideout: r0c6, size: 42}
solution:
  grid: |
    465982713
    237156984
    891347256
    673521498
    518469327
    924738165
    189674532
    756213849
    342895671
  snakes:
    red: r5c7 r5c6 r6c6 r6c7 r6c8 r6c9 r5c9
    blue: r2c1 r3c1 r4c1 r5c1 r5c2 r4c2 r4c3 r5c3 r5c4 r6c4 r7c4 r8c4 r9c4
    green: r5c5 r6c5 r7c5 r7c6 r7c7 r8c7 r8c8 r9c8
    yellow: r4c8 r3c8 r3c9 r2c9 r2c8 r1c8 r1c7 r1c6
