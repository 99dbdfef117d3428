# Chaos snakes, under the rules of "Slangen" by Nordy and Dorlir (Logic Masters Deutschland, 2024).
# The grid was made by `snakeasp generate`. It is not the published puzzle.
title: First Coils
size: 6
regions: chaos                       # the regions are to be found
grid: |
  ......
  ...3..
  ......
  .....1
  ......
  ......
rules:
  snake_regions: true                # each is a path one cell wide
  whisper_snakes: {difference: 2}    # those with a diamond whisper, and never touch
  diamonds:                          # digit = length of a straight run; sum = its total
    - {cell: r1c4, sum: 14}
    - {cell: r3c3, sum: 10}
    - {cell: r4c5, sum: 10}
# For `snakeasp test`; solving never reads it.
solution:
  grid: |
    136425
    561342
    253164
    425631
    342516
    614253
  regions: |
    AAAABC
    ADDBBC
    ADEBCC
    DDEBCF
    DEEBCF
    EEFFFF
