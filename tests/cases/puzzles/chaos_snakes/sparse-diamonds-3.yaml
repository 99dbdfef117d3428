# Chaos snakes, under the rules of "Slangen" by Nordy and Dorlir (Logic Masters Deutschland, 2024).
# The grid is computer-generated. It is not the published puzzle.
title: Sparse Diamonds 3
size: 9
regions: chaos                       # the regions are to be found
grid: |
  .........
  .........
  .........
  .........
  .........
  ....6....
  .........
  .........
  .........
rules:
  snake_regions: true                # each is a path one cell wide
  whisper_snakes: {difference: 4}    # those with a diamond whisper, and never touch
  diamonds:                          # digit = length of a straight run; sum = its total
    - {cell: r2c5, sum: 22}
    - {cell: r4c3, sum: 22}
    - {cell: r5c6, sum: 9}
    - {cell: r7c7, sum: 45}
    - {cell: r9c8, sum: 45}
# For `snakeasp test`; solving never reads it.
solution:
  grid: |
    763594182
    215948376
    859176423
    194837265
    936452817
    481263759
    372615948
    548729631
    627381594
  regions: |
    ABCDDEEEE
    ABCCDDDDE
    ABBCCCCDE
    AABBBBCDE
    FAAAABCDE
    FFFFFFFFE
    GGGGGGGGG
    HHHHHHHHH
    IIIIIIIII
