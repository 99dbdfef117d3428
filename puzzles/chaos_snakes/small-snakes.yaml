# Chaos snakes, under the rules of "Slangen" by Nordy and Dorlir (Logic Masters Deutschland, 2024).
# The grid is computer-generated. It is not the published puzzle.
title: Small Snakes
size: 6
regions: chaos                       # the regions are to be found
grid: |
  2.....
  ....3.
  ....6.
  ......
  ......
  ...2.4
rules:
  snake_regions: true                # each is a path one cell wide
  whisper_snakes: {difference: 2}    # those with a diamond whisper, and never touch
  diamonds:                          # digit = length of a straight run; sum = its total
    - {cell: r1c2, sum: 21}
    - {cell: r5c6, sum: 20}
# For `snakeasp test`; solving never reads it.
solution:
  grid: |
    264153
    412536
    541362
    325641
    136425
    653214
  regions: |
    AAAAAA
    BBBBBB
    CCCCCC
    DDDDDE
    DEEEEE
    FFFFFF
