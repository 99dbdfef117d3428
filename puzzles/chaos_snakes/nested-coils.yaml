# Chaos snakes, under the rules of "Slangen" by Nordy and Dorlir (Logic Masters Deutschland, 2024).
# The grid was made by `snakeasp generate`. It is not the published puzzle.
# It is hard: some of its steps need a search.
title: Nested Coils
size: 9
regions: chaos                       # the regions are to be found
rules:
  snake_regions: true                # each is a path one cell wide
  whisper_snakes: {difference: 4}    # those with a diamond whisper, and never touch
  diamonds:                          # digit = length of a straight run; sum = its total
    - {cell: r1c2, sum: 8}
    - {cell: r6c9, sum: 24}
    - {cell: r7c1, sum: 30}
    - {cell: r7c6, sum: 26}
# For `snakeasp test`; solving never reads it.
solution:
  grid: |
    427381569
    361275948
    896713254
    938462175
    549836721
    154927386
    673594812
    285149637
    712658493
  regions: |
    ABBBBBBCC
    ABAAAABBC
    AAACCCCCC
    DDDDEEEFG
    DEEEEHIFG
    DEHHHHIFG
    DEHIIIIFG
    DHHIFFFFG
    DHIIFGGGG
