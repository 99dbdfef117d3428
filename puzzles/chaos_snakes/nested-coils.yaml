# Chaos snakes, under the rules of "Slangen" by Nordy and Dorlir (Logic Masters Deutschland, 2024).
# The grid was made by `snakeasp generate`. It is not the published puzzle.
title: Nested Coils
size: 9
regions: chaos                       # the regions are to be found
grid: |
  .........
  .........
  .........
  .........
  ......3..
  .........
  .........
  .........
  .........
rules:
  snake_regions: true                # each is a path one cell wide
  whisper_snakes: {difference: 4}    # those with a diamond whisper, and never touch
  diamonds:                          # digit = length of a straight run; sum = its total
    - {cell: r2c4, sum: 21}
    - {cell: r5c9, sum: 27}
    - {cell: r9c1, sum: 31}
    - {cell: r9c4, sum: 20}
    - {cell: r9c6, sum: 29}
# For `snakeasp test`; solving never reads it.
solution:
  grid: |
    456921738
    839576214
    284137659
    573682941
    967214385
    312748596
    791853462
    145369827
    628495173
  regions: |
    ABBBBCDDD
    AAAABCDED
    FFGABCDED
    HFGABCCED
    HFGABICED
    HFGABICEE
    HFGGGICIE
    HFFFGICIE
    HHHHGIIIE
