# Hungry snakes, under the rules of "Four Hungry Snakes" by Mad-Tyas (Logic Masters Deutschland,
# 2021). The grid was made by `snakeasp generate`. It is not the published puzzle.
title: Close Quarters
size: 9
grid: |
  .8.5.34..
  .1.....2.
  ...2.7...
  .5..8....
  ......59.
  4.7...6..
  .....4..1
  .26......
  ....9...3
rules:
  # Stones hold digits, but cannot be eaten.
  stones: r2c3 r2c7 r2c9 r4c9 r6c6
  # A body runs from tail to head. Its hideout lies outside the grid, next to its door.
  hungry_snakes:
    - {name: red, body: r8c7 r8c6 r8c5, hideout: r7c10, size: 42}
    - {name: blue, body: r5c4 r4c4 r3c4, hideout: r4c0, size: 29}
    - {name: green, body: r5c1 r6c1 r6c2, hideout: r10c3, size: 56}
    - {name: yellow, body: r1c6 r1c7 r1c8, hideout: r5c10, size: 38}
# For `snakeasp test`; solving never reads it.
solution:
  grid: |
    289513476
    714968325
    563247819
    652389147
    831476592
    497125638
    975834261
    326751984
    148692753
  snakes:
    red: r8c7 r8c6 r8c5 r7c5 r7c6 r7c7 r6c7 r6c8 r6c9 r7c9
    blue: r5c4 r4c4 r3c4 r3c3 r4c3 r5c3 r5c2 r4c2 r4c1
    green: r5c1 r6c1 r6c2 r7c2 r7c1 r8c1 r8c2 r8c3 r9c3
    yellow: r1c6 r1c7 r1c8 r2c8 r3c8 r4c8 r4c7 r5c7 r5c8 r5c9
