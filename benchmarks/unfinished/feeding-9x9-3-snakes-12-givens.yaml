size: 9
grid: |
  .........
  ...7..2..
  .6..5...3
  ......8..
  .8.......
  ......35.
  .2.......
  .........
  ..6..7...
rules:
  stones: r2c3 r4c6
  hungry_snakes:
    - {name: red, body: r3c9 r4c9 r5c9, hideout: r10c8, size: 56}
    - {name: blue, body: r5c4 r5c5 r5c6, hideout: r2c10, size: 54}
    - {name: green, body: r7c4 r7c5 r8c5, hideout: r7c0, size: 51}
notes:
  one_solution: 175238946 493716285 268459173 637524819 581973624 942681357 729165438 354892761 816347592
