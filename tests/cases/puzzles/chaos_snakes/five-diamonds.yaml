# Chaos snakes, under the rules of "Slangen" by Nordy and Dorlir (Logic Masters Deutschland, 2024).
# The grid was made by `snakeasp generate`. It is not the published puzzle.
title: Five Diamonds
size: 9
regions: chaos
rules:
  snake_regions: true
  whisper_snakes: {difference: 4}
  diamonds:
    - {cell: r1c9, sum: 8}
    - {cell: r3c7, sum: 8}
    - {cell: r6c7, sum: 1}
    - {cell: r7c1, sum: 8}
    - {cell: r9c3, sum: 40}
solution:
  grid: |
    194837562
    456321987
    987456213
    715943628
    321675894
    832794156
    263589471
    679218345
    548162739
  regions: |
    ABBBBBCDD
    ABAAABCCD
    AAAEABBCD
    EEEECCCCD
    EFFFCFFDD
    EFGFFFDDG
    EEGGGGGGG
    HHHHHHHHI
    HIIIIIIII
