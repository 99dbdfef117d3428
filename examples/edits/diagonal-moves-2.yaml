# Solve this beside a copy of hungry_snakes.lp that has diagonal-moves.diff applied.
size: 9
grid: |
  ....4....
  ..23.....
  .1.2....5
  .........
  .5....3..
  ..4..5.62
  ..9.3....
  2......9.
  ..39.2.14
rules:
  stones: r2c7 r2c9 r4c6 r6c6 r7c1
  hungry_snakes:
    - {name: red, body: r8c6 r8c7 r8c8, hideout: r10c2, size: 69}
    - {name: blue, body: r5c5 r5c4 r6c4, hideout: r10c4, size: 39}
    - {name: green, body: r5c2 r5c3 r6c3, hideout: r4c0, size: 46}
    - {name: yellow, body: r3c3 r2c3 r2c4, hideout: r3c0, size: 74}
solution:
  grid: |
    395648271
    472351986
    618279435
    921463857
    856127349
    734895162
    149736528
    287514693
    563982714
  snakes:
    red: r8c6 r8c7 r8c8 r7c7 r7c6 r6c5 r7c4 r7c3 r8c2 r9c2
    blue: r5c5 r5c4 r6c4 r7c5 r8c5 r8c4 r9c3 r8c3 r9c4
    green: r5c2 r5c3 r6c3 r7c2 r6c2 r6c1 r5c1 r4c1
    yellow: r3c3 r2c3 r2c4 r1c5 r2c5 r3c5 r3c6 r4c7 r5c6 r4c5 r4c4 r3c4 r4c3 r4c2 r3c1
