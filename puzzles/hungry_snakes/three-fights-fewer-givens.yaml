# Hungry snakes, under the rules of "Four Hungry Snakes" by Mad-Tyas (Logic Masters Deutschland,
# 2021). The grid is computer-generated. It is not the published puzzle.
title: Three Fights, Fewer Givens
size: 9
grid: |
  2...1....
  .41..8...
  .........
  ........1
  ..82.....
  ..3.842..
  .....1...
  .1....7..
  ....3...2
rules:
  # Stones hold digits, but cannot be eaten.
  stones: r3c2 r4c5 r4c9 r5c3 r6c4
  # A body runs from tail to head. Its hideout lies outside the grid, next to its door.
  hungry_snakes:
    - {name: red, body: r2c8 r2c7 r1c7, hideout: r3c10, size: 46}
    - {name: blue, body: r8c4 r8c5 r7c5, hideout: r6c0, size: 46}
    - {name: green, body: r5c5 r5c4 r4c4, hideout: r2c0, size: 67}
    - {name: yellow, body: r6c8 r7c8 r7c7, hideout: r8c10, size: 77}
# For `snakeasp test`; solving never reads it.
solution:
  grid: |
    235916847
    741328659
    896457123
    624795381
    178263594
    953184276
    462571938
    319842765
    587639412
  snakes:
    red: r2c8 r2c7 r1c7 r1c6 r2c6 r3c6 r3c7 r3c8 r3c9
    blue: r8c4 r8c5 r7c5 r7c4 r7c3 r7c2 r6c2 r6c1
    green: r5c5 r5c4 r4c4 r4c3 r3c3 r3c4 r3c5 r2c5 r2c4 r1c4 r1c3 r1c2 r2c2 r2c1
    yellow: r6c8 r7c8 r7c7 r6c7 r5c7 r5c6 r4c6 r4c7 r4c8 r5c8 r5c9 r6c9 r7c9 r8c9
