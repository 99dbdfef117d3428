# Hungry snakes, under the rules of "Four Hungry Snakes" by Mad-Tyas (Logic Masters Deutschland,
# 2021). The grid is computer-generated. It is not the published puzzle.
title: Two Snakes at Lunch
size: 6
grid: |
  ...3..
  ...4..
  .....3
  ......
  ......
  ......
rules:
  # Stones hold digits, but cannot be eaten.
  stones: r2c5 r5c1
  # A body runs from tail to head. Its hideout lies outside the grid, next to its door.
  hungry_snakes:
    - {name: red, body: r4c4 r3c4, hideout: r5c7, size: 37}
    - {name: blue, body: r2c2 r2c3, hideout: r7c1, size: 47}
# For `snakeasp test`; solving never reads it.
solution:
  grid: |
    241356
    356421
    512643
    463215
    134562
    625134
  snakes:
    red: r4c4 r3c4 r3c3 r4c3 r5c3 r5c4 r5c5 r6c5 r6c6 r5c6
    blue: r2c2 r2c3 r1c3 r1c2 r1c1 r2c1 r3c1 r4c1 r4c2 r5c2 r6c2 r6c1
