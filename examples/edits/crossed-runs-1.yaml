# Solve this beside a copy of diamonds.lp that has crossed-runs.diff applied.
size: 9
regions: chaos
grid: |
  .........
  .........
  ......5..
  .........
  .........
  .........
  .........
  .........
  .........
rules:
  snake_regions: true
  whisper_snakes: true
  diamonds:
    - {cell: r1c5, sum: 37}
    - {cell: r3c4, sum: 4}
    - {cell: r4c1, sum: 30}
    - {cell: r8c1, sum: 6}
    - {cell: r8c8, sum: 3}
    - {cell: r9c4, sum: 3}
solution:
  grid: |
    849516273
    365127948
    738469512
    153682794
    514738629
    972841365
    286973451
    691254837
    427395186
  regions: |
    ABBBBBBBB
    AAAAAAAAB
    CCCCDDDDD
    CEEEDFFFF
    CEDDDFGGG
    CEHHHFFFG
    CEHIIIGFG
    CEHIHIGGG
    EEHHHIIII
