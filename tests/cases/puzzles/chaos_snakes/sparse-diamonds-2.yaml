# Chaos snakes, under the rules of "Slangen" by Nordy and Dorlir (Logic Masters Deutschland, 2024).
# The grid is computer-generated. It is not the published puzzle.
title: Sparse Diamonds 2
size: 9
regions: chaos                       # the regions are to be found
grid: |
  ...2.....
  .........
  ........3
  .........
  .........
  .........
  .........
  .........
  .........
rules:
  snake_regions: true                # each is a path one cell wide
  whisper_snakes: {difference: 4}    # those with a diamond whisper, and never touch
  diamonds:                          # digit = length of a straight run; sum = its total
    - {cell: r1c1, sum: 45}
    - {cell: r3c3, sum: 1}
    - {cell: r4c7, sum: 1}
    - {cell: r7c5, sum: 23}
# For `snakeasp test`; solving never reads it.
solution:
  grid: |
    913284756
    467538219
    851472693
    385749162
    729863541
    274615938
    638951427
    142396875
    596127384
  regions: |
    ABCDEFFFF
    ABCDEFGGF
    ABCDEEEGF
    ABCDHHEGF
    ABCDIHEGF
    ABCDIHEGG
    ABCDIHEHG
    ABCDIHHHG
    ABCDIIIII
