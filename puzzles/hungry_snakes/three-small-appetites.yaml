# Hungry snakes, under the rules of "Four Hungry Snakes" by Mad-Tyas (Logic Masters Deutschland,
# 2021). The grid was made by `snakeasp generate`. It is not the published puzzle.
title: Three Small Appetites
size: 6
grid: |
  ....6.
  .5....
  ...2..
  ..4...
  1.....
  ......
rules:
  # Stones hold digits, but cannot be eaten.
  stones: r4c3 r5c3
  # A body runs from tail to head. Its hideout lies outside the grid, next to its door.
  hungry_snakes:
    - {name: red, body: r6c2 r6c1 r5c1, hideout: r3c0, size: 22}
    - {name: blue, body: r1c2 r1c3 r1c4, hideout: r2c0, size: 26}
    - {name: green, body: r4c5 r4c4 r3c4, hideout: r2c7, size: 17}
# For `snakeasp test`; solving never reads it.
solution:
  grid: |
    341562
    652341
    536214
    214635
    123456
    465123
  snakes:
    red: r6c2 r6c1 r5c1 r5c2 r4c2 r3c2 r3c1
    blue: r1c2 r1c3 r1c4 r2c4 r2c3 r2c2 r2c1
    green: r4c5 r4c4 r3c4 r3c5 r2c5 r2c6
