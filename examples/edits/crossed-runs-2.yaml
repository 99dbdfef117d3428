# Solve this beside a copy of diamonds.lp that has crossed-runs.diff applied.
size: 9
regions: chaos
grid: |
  ....4....
  .....124.
  .........
  .........
  .........
  8...3....
  .9.......
  .........
  .........
rules:
  snake_regions: true
  whisper_snakes: true
  diamonds:
    - {cell: r3c2, sum: 4}
    - {cell: r6c9, sum: 4}
    - {cell: r7c5, sum: 6}
    - {cell: r9c5, sum: 8}
solution:
  grid: |
    162548397
    573891246
    948357621
    631729485
    284613579
    827935164
    495162738
    359476812
    716284953
  regions: |
    AABBBBBBB
    ACCCCCCDB
    AAAAEECDB
    FFFAAECDG
    FEEEEECDG
    FEFDDDDDG
    FFFGGGGGG
    HIIIIIIII
    HHHHHHHHI
