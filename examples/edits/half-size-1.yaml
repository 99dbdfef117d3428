# Solve this beside a copy of hungry_snakes.lp that has half-size.diff applied.
size: 9
grid: |
  .......4.
  .........
  6.....8..
  .3....2.4
  ...1.9...
  .....5...
  9....1...
  4..7.892.
  ..7....1.
rules:
  stones: r2c8 r3c1 r3c2 r7c2 r8c9
  hungry_snakes:
    - {name: red, body: r3c6 r3c5 r4c5, hideout: r6c10, size: 58}
    - {name: blue, body: r2c3 r2c4 r3c4, hideout: r5c0, size: 63}
    - {name: green, body: r2c5 r2c6 r1c6, hideout: r0c1, size: 52}
    - {name: yellow, body: r6c1 r7c1 r8c1, hideout: r10c5, size: 44}
solution:
  grid: |
    798652341
    513487692
    624913875
    139876254
    845129736
    276345189
    982531467
    451768923
    367294518
  snakes:
    red: r3c6 r3c5 r4c5 r5c5 r6c5 r6c6 r5c6 r5c7 r5c8 r6c8 r6c9
    blue: r2c3 r2c4 r3c4 r4c4 r4c3 r5c3 r6c3 r6c2 r5c2 r5c1
    green: r2c5 r2c6 r1c6 r1c5 r1c4 r1c3 r1c2 r1c1
    yellow: r6c1 r7c1 r8c1 r8c2 r9c2 r9c3 r9c4 r9c5
