# Solve this beside a copy of hungry_snakes.lp that has no-touching.diff applied.
size: 9
grid: |
  .......4.
  36..1.28.
  .........
  ..3.....5
  ...2..1..
  .15.3.4..
  ....5..6.
  ......8..
  ...4.....
rules:
  stones: r2c5 r5c4 r7c2 r7c6 r8c7
  hungry_snakes:
    - {name: red, body: r2c9 r2c8 r3c8, hideout: r10c8, size: 79}
    - {name: blue, body: r5c1 r4c1 r3c1, hideout: r0c7, size: 69}
    - {name: green, body: r4c2 r5c2 r6c2, hideout: r8c0, size: 37}
    - {name: yellow, body: r7c5 r8c5 r8c4, hideout: r10c1, size: 32}
solution:
  grid: |
    521783946
    369514287
    748692513
    283149675
    974265138
    615837429
    892351764
    437926851
    156478392
  snakes:
    red: r2c9 r2c8 r3c8 r3c7 r4c7 r4c6 r5c6 r6c6 r6c7 r7c7 r7c8 r8c8 r9c8
    blue: r5c1 r4c1 r3c1 r3c2 r2c2 r2c3 r2c4 r1c4 r1c5 r1c6 r1c7
    green: r4c2 r5c2 r6c2 r6c3 r7c3 r8c3 r8c2 r8c1
    yellow: r7c5 r8c5 r8c4 r9c4 r9c3 r9c2 r9c1
