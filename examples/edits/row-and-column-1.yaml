# Solve this beside a copy of diamonds.lp that has row-and-column.diff applied.
size: 9
regions: chaos
grid: |
  .........
  .........
  .........
  .........
  ....5.2..
  .9.......
  ......86.
  .....2..9
  .........
rules:
  snake_regions: true
  whisper_snakes: true
  diamonds:
    - {cell: r3c1, sum: 30}
    - {cell: r6c9, sum: 9}
    - {cell: r9c2, sum: 24}
solution:
  grid: |
    738429156
    274861593
    612975348
    126534987
    967158234
    591683472
    453297861
    385742619
    849316725
  regions: |
    AAABCCCCC
    ADABEEEEC
    ADBBFFFEC
    ADBGHIFEC
    ADBGHIFEC
    ADBGHIFEE
    DDBGHIFFF
    DGBGHIIII
    DGGGHHHHI
