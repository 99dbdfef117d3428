# Chaos snakes, under the rules of "Slangen" by Nordy and Dorlir (Logic Masters Deutschland, 2024).
# The grid was made by `snakeasp generate`. It is not the published puzzle.
title: Four Diamonds
size: 9
regions: chaos
rules:
  snake_regions: true
  whisper_snakes: {difference: 4}
  diamonds:
    - {cell: r1c6, sum: 30}
    - {cell: r3c9, sum: 28}
    - {cell: r6c3, sum: 22}
    - {cell: r7c6, sum: 37}
solution:
  grid: |
    729516438
    346872951
    817394526
    453189672
    938465217
    294751863
    685237149
    162943785
    571628394
  regions: |
    AAAAAABBB
    ACCCCCBDD
    ACEFFGBBD
    ACEFHGIBD
    CCEFHGIBD
    EEEFHGIBD
    EFFFHGIDD
    EFHHHGIDI
    EHHGGGIII
