# Chaos snakes, under the rules of "Slangen" by Nordy and Dorlir (Logic Masters Deutschland, 2024).
# The grid is computer-generated. It is not the published puzzle.
title: Five Clues
size: 9
regions: chaos                       # the regions are to be found
grid: |
  .........
  .........
  .........
  .........
  .........
  .........
  .........
  .......2.
  .........
rules:
  snake_regions: true                # each is a path one cell wide
  whisper_snakes: {difference: 4}    # those with a diamond whisper, and never touch
  diamonds:                          # digit = length of a straight run; sum = its total
    - {cell: r2c5, sum: 22}
    - {cell: r4c3, sum: 22}
    - {cell: r7c7, sum: 45}
    - {cell: r9c6, sum: 1}
# For `snakeasp test`; solving never reads it.
solution:
  grid: |
    261593748
    596148372
    315724869
    924837156
    859472613
    647359281
    482615937
    173986425
    738261594
  regions: |
    AAAAABBBB
    CCCCAAAAB
    CDDCCCCBB
    DDEEEEBBF
    DEEFFEEEF
    DDDDFFFFF
    GGGGGGGGG
    HHHHHHHHH
    IIIIIIIII
