# Solve this beside a copy of hungry_snakes.lp that has smallest-food.diff applied.
size: 9
grid: |
  3...4....
  ...9.....
  .....34..
  ..4..251.
  7........
  ...5..3.7
  ..3....5.
  .8.......
  ..6...2..
rules:
  stones: r2c6 r4c4 r6c1 r6c9 r8c8
  hungry_snakes:
    - {name: red, body: r4c5 r5c5 r5c6, hideout: r0c2, size: 47}
    - {name: blue, body: r9c7 r9c8 r9c9, hideout: r10c6, size: 72}
    - {name: green, body: r6c5 r7c5 r8c5, hideout: r3c0, size: 58}
    - {name: yellow, body: r3c9 r4c9 r4c8, hideout: r5c10, size: 48}
solution:
  grid: |
    319245876
    842967135
    567813429
    634792518
    758631942
    921584367
    293178654
    185426793
    476359281
  snakes:
    red: r4c5 r5c5 r5c6 r4c6 r3c6 r3c5 r2c5 r1c5 r1c4 r2c4 r2c3 r2c2 r1c2
    blue: r9c7 r9c8 r9c9 r8c9 r7c9 r7c8 r6c8 r6c7 r6c6 r7c6 r7c7 r8c7 r8c6 r9c6
    green: r6c5 r7c5 r8c5 r8c4 r7c4 r7c3 r6c3 r6c2 r5c2 r4c2 r4c3 r3c3 r3c2 r3c1
    yellow: r3c9 r4c9 r4c8 r3c8 r2c8 r2c7 r3c7 r4c7 r5c7 r5c8 r5c9
