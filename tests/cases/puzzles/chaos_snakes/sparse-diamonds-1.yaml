# Chaos snakes, under the rules of "Slangen" by Nordy and Dorlir (Logic Masters Deutschland, 2024).
# The grid is computer-generated. It is not the published puzzle.
title: Sparse Diamonds 1
size: 9
regions: chaos                       # the regions are to be found
grid: |
  .........
  .........
  ....3....
  .........
  .........
  .........
  ..48.....
  .......3.
  .........
rules:
  snake_regions: true                # each is a path one cell wide
  whisper_snakes: {difference: 4}    # those with a diamond whisper, and never touch
  diamonds:                          # digit = length of a straight run; sum = its total
    - {cell: r1c3, sum: 38}
    - {cell: r2c9, sum: 1}
    - {cell: r6c7, sum: 1}
    - {cell: r9c4, sum: 1}
# For `snakeasp test`; solving never reads it.
solution:
  grid: |
    617384925
    249673581
    821435796
    156948372
    538297614
    483726159
    974851263
    762519438
    395162847
  regions: |
    AAAAAAABC
    ADDDDDABC
    DDBBBBBBC
    DEBCCCCCC
    DEEEEEEEE
    FFFFFFFFF
    GGGGGGGGG
    HIIIIIIII
    HHHHHHHHI
