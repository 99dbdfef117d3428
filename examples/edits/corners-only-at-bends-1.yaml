# Solve this beside a copy of snake_regions.lp that has corners-only-at-bends.diff applied.
size: 9
regions: chaos
grid: |
  .........
  .........
  .........
  .........
  .........
  ..5......
  .........
  .........
  .........
rules:
  snake_regions: true
  whisper_snakes: true
  diamonds:
    - {cell: r1c6, sum: 33}
    - {cell: r1c7, sum: 15}
    - {cell: r5c1, sum: 8}
    - {cell: r5c6, sum: 1}
    - {cell: r9c9, sum: 41}
solution:
  grid: |
    592617384
    739164825
    627385419
    156948273
    264891537
    985432761
    418273956
    843756192
    371529648
  regions: |
    AAAAAAABB
    CCCCCCABD
    EEEEECABD
    FFFFECCBD
    GGHFEEEBD
    GIHFFFFBD
    GIHHHHBBD
    GIIIIHHHD
    GGGGIIIDD
