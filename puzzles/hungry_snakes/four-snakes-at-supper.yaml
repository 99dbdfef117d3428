# Hungry snakes, under the rules of "Four Hungry Snakes" by Mad-Tyas (Logic Masters Deutschland,
# 2021). The grid is computer-generated. It is not the published puzzle.
title: Four Snakes at Supper
size: 9
grid: |
  ........1
  .9.......
  .3..19...
  .........
  ....3....
  58.7.....
  367.2....
  .1.3.5.2.
  .2.....13
rules:
  # Stones hold digits, but cannot be eaten.
  stones: r1c6 r1c9 r4c8 r6c5 r7c5
  # A body runs from tail to head. Its hideout lies outside the grid, next to its door.
  hungry_snakes:
    - {name: red, body: r5c9 r4c9 r3c9, hideout: r0c2, size: 78}
    - {name: blue, body: r3c8 r3c7 r4c7, hideout: r10c7, size: 64}
    - {name: green, body: r4c2 r4c1 r3c1, hideout: r2c0, size: 76}
    - {name: yellow, body: r5c3 r5c4 r6c4, hideout: r10c6, size: 61}
# For `snakeasp test`; solving never reads it.
solution:
  grid: |
    854673291
    791582436
    632419785
    276158349
    149236578
    583794162
    367821954
    918345627
    425967813
  snakes:
    red: r5c9 r4c9 r3c9 r2c9 r2c8 r1c8 r1c7 r2c7 r2c6 r2c5 r1c5 r1c4 r1c3 r1c2
    blue: r3c8 r3c7 r4c7 r5c7 r5c8 r6c8 r7c8 r7c7 r8c7 r9c7
    green: r4c2 r4c1 r3c1 r3c2 r3c3 r4c3 r4c4 r4c5 r4c6 r3c6 r3c5 r3c4 r2c4 r2c3 r2c2 r2c1
    yellow: r5c3 r5c4 r6c4 r6c3 r7c3 r7c4 r8c4 r9c4 r9c5 r9c6
