# Hungry snakes, under the rules of "Four Hungry Snakes" by Mad-Tyas (Logic Masters Deutschland,
# 2021). The grid was made by `snakeasp generate`. It is not the published puzzle.
title: Close Quarters
size: 9
grid: |
  .....2..7
  .........
  ..5....9.
  .........
  61.9.....
  ....137..
  3........
  ..45.....
  ....8...1
rules:
  # Stones hold digits, but cannot be eaten.
  stones: r3c9 r4c9 r5c9 r6c9 r9c3
  # A body runs from tail to head. Its hideout lies outside the grid, next to its door.
  hungry_snakes:
    - {name: red, body: r3c6 r3c7 r3c8, hideout: r8c10, size: 40}
    - {name: blue, body: r7c4 r7c5 r7c6, hideout: r8c0, size: 44}
    - {name: green, body: r6c5 r6c6 r6c7, hideout: r10c9, size: 27}
    - {name: yellow, body: r3c4 r3c3 r3c2, hideout: r5c0, size: 29}
# For `snakeasp test`; solving never reads it.
solution:
  grid: |
    136892547
    479135682
    825674193
    743268915
    612957834
    598413726
    381746259
    964521378
    257389461
  snakes:
    red: r3c6 r3c7 r3c8 r4c8 r5c8 r6c8 r7c8 r8c8 r8c9
    blue: r7c4 r7c5 r7c6 r8c6 r8c5 r8c4 r8c3 r8c2 r8c1
    green: r6c5 r6c6 r6c7 r7c7 r8c7 r9c7 r9c8 r9c9
    yellow: r3c4 r3c3 r3c2 r4c2 r4c3 r5c3 r5c2 r5c1
