# Solve this beside a copy of hungry_snakes.lp that has straight-on-ties.diff applied.
size: 9
grid: |
  ........9
  ..5.6....
  17.......
  ..8.9.5..
  .4...6...
  ..9...8..
  ..6.12...
  ..16.....
  ....7....
rules:
  stones: r3c5 r3c6 r3c9 r6c3 r6c9
  hungry_snakes:
    - {name: red, body: r2c2 r2c3 r1c3, hideout: r4c0, size: 57}
    - {name: blue, body: r7c8 r7c7 r8c7, hideout: r5c0, size: 52}
    - {name: green, body: r6c8 r6c7 r5c7, hideout: r0c4, size: 59}
    - {name: yellow, body: r1c7 r1c6 r1c5, hideout: r4c10, size: 54}
solution:
  grid: |
    264138759
    895267431
    173945628
    318794562
    547826913
    629351847
    786412395
    951683274
    432579186
  snakes:
    red: r2c2 r2c3 r1c3 r1c2 r1c1 r2c1 r3c1 r3c2 r3c3 r4c3 r4c2 r4c1
    blue: r7c8 r7c7 r8c7 r8c6 r7c6 r6c6 r6c5 r6c4 r5c4 r5c3 r5c2 r5c1
    green: r6c8 r6c7 r5c7 r5c6 r4c6 r4c5 r4c4 r3c4 r2c4 r1c4
    yellow: r1c7 r1c6 r1c5 r2c5 r2c6 r2c7 r3c7 r4c7 r4c8 r4c9
