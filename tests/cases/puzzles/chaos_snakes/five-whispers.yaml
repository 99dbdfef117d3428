# Chaos snakes, under the rules of "Slangen" by Nordy and Dorlir (Logic Masters Deutschland, 2024).
# The grid is computer-generated. It is not the published puzzle.
title: Five Whispers
size: 9
regions: chaos                       # the regions are to be found
grid: |
  .........
  .........
  .........
  ...6.....
  .........
  .........
  .2.......
  .........
  .........
rules:
  snake_regions: true                # each is a path one cell wide
  whisper_snakes: {difference: 4}    # those with a diamond whisper, and never touch
  diamonds:                          # digit = length of a straight run; sum = its total
    - {cell: r1c1, sum: 45}
    - {cell: r2c9, sum: 1}
    - {cell: r5c3, sum: 45}
    - {cell: r5c7, sum: 25}
    - {cell: r7c5, sum: 25}
# For `snakeasp test`; solving never reads it.
solution:
  grid: |
    934185726
    498537261
    841372695
    375624189
    789261534
    253716948
    627859413
    162493857
    516948372
  regions: |
    ABCDEFGGG
    ABCDEFFFG
    ABCDEEEFG
    ABCDHHEFG
    ABCDIHEFG
    ABCDIHEFG
    ABCDIHEFG
    ABCDIHHHH
    ABCDIIIII
