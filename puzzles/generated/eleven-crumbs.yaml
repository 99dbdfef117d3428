# Hungry snakes, under the rules of "Four Hungry Snakes" by Mad-Tyas (Logic Masters Deutschland,
# 2021). The grid was made by `snakeasp generate`. It is not the published puzzle.
title: Eleven Crumbs
size: 9
grid: |
  .5...8...
  6.....2..
  .......4.
  .....5...
  ..9......
  ...2...8.
  .........
  .6......5
  .........
rules:
  stones: r1c6 r2c6 r3c5 r3c6 r9c5
  hungry_snakes:
    - {name: red, body: r5c3 r4c3 r3c3, hideout: r6c0, size: 58}
    - {name: blue, body: r6c9 r6c8 r5c8, hideout: r10c9, size: 63}
    - {name: green, body: r7c2 r7c3 r7c4, hideout: r10c8, size: 58}
    - {name: yellow, body: r5c4 r4c4 r3c4, hideout: r5c0, size: 53}
solution:
  grid: |
    452318769
    631497258
    798526341
    186745932
    329681574
    574239186
    245963817
    863172495
    917854623
  snakes:
    red: r5c3 r4c3 r3c3 r2c3 r2c2 r3c2 r4c2 r5c2 r6c2 r6c1
    blue: r6c9 r6c8 r5c8 r5c7 r6c7 r6c6 r7c6 r7c7 r7c8 r7c9 r8c9 r9c9
    green: r7c2 r7c3 r7c4 r7c5 r8c5 r8c6 r9c6 r9c7 r8c7 r8c8 r9c8
    yellow: r5c4 r4c4 r3c4 r2c4 r1c4 r1c3 r1c2 r1c1 r2c1 r3c1 r4c1 r5c1
