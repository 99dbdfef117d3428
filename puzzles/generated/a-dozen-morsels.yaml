# Hungry snakes, under the rules of "Four Hungry Snakes" by Mad-Tyas (Logic Masters Deutschland,
# 2021). The grid was made by `snakeasp generate`. It is not the published puzzle.
title: A Dozen Morsels
size: 9
grid: |
  ..4.7....
  .........
  ....82.1.
  ......4..
  .3....7..
  .6.......
  2........
  ...1.....
  .......8.
rules:
  stones: r1c5 r3c1 r3c5 r9c3 r9c4
  hungry_snakes:
    - {name: red, body: r6c7 r5c7 r5c8, hideout: r10c8, size: 47}
    - {name: blue, body: r1c7 r1c8 r2c8, hideout: r10c9, size: 56}
    - {name: green, body: r2c7 r3c7 r3c8, hideout: r0c3, size: 78}
    - {name: yellow, body: r6c5 r6c4 r5c4, hideout: r10c5, size: 72}
solution:
  grid: |
    814976523
    629315874
    753482916
    597238461
    132654798
    468791352
    271849635
    985163247
    346527189
  snakes:
    red: r6c7 r5c7 r5c8 r6c8 r7c8 r7c7 r8c7 r8c8 r9c8
    blue: r1c7 r1c8 r2c8 r2c9 r3c9 r4c9 r5c9 r6c9 r7c9 r8c9 r9c9
    green: r2c7 r3c7 r3c8 r4c8 r4c7 r4c6 r4c5 r4c4 r4c3 r4c2 r3c2 r3c3 r2c3 r1c3
    yellow: r6c5 r6c4 r5c4 r5c5 r5c6 r6c6 r7c6 r7c5 r7c4 r8c4 r8c5 r8c6 r9c6 r9c5
