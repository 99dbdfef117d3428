# Solve this beside a copy of snake_regions.lp that has corners-only-at-bends.diff applied.
size: 9
regions: chaos
grid: |
  .........
  .........
  ......5..
  ..2......
  ..9......
  .........
  ...3.....
  ......7..
  .........
rules:
  snake_regions: true
  whisper_snakes: true
  diamonds:
    - {cell: r2c9, sum: 33}
    - {cell: r3c4, sum: 22}
    - {cell: r6c6, sum: 38}
    - {cell: r9c6, sum: 41}
solution:
  grid: |
    617592483
    246953817
    738416592
    362785149
    189274635
    594837261
    875341926
    423169758
    951628374
  regions: |
    AABBBBCCC
    ABBAABBBC
    AAAADDDDC
    EEDDDEEDC
    FEEEEEFDC
    FFFFFFFGC
    GGGGGGGGC
    HIIIIIIII
    HHHHHHHHI
