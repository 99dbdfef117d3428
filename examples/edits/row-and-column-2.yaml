# Solve this beside a copy of diamonds.lp that has row-and-column.diff applied.
size: 9
regions: chaos
grid: |
  .........
  .........
  ......4..
  .........
  .........
  .........
  .........
  ......7..
  .........
rules:
  snake_regions: true
  whisper_snakes: true
  diamonds:
    - {cell: r1c8, sum: 27}
    - {cell: r1c9, sum: 45}
    - {cell: r4c4, sum: 24}
    - {cell: r6c2, sum: 23}
    - {cell: r9c2, sum: 45}
solution:
  grid: |
    623748159
    471952683
    835126497
    769483512
    312579846
    948261375
    287615934
    156394728
    594837261
  regions: |
    AABBCCCCC
    DAABEEEEC
    DDABBBBEC
    FDAAAABEC
    FDDDDDBEC
    FFFFGGGEG
    HHHFFFGEG
    HIHHHHGGG
    HIIIIIIII
