# Solve this beside a copy of whisper_snakes.lp that has whispers-touch-at-corners.diff applied.
size: 9
regions: chaos
grid: |
  .........
  .........
  .........
  .........
  .........
  ...9.1...
  .........
  .........
  .7.......
rules:
  snake_regions: true
  whisper_snakes: true
  diamonds:
    - {cell: r1c2, sum: 21}
    - {cell: r5c1, sum: 28}
    - {cell: r9c4, sum: 1}
    - {cell: r9c8, sum: 41}
solution:
  grid: |
    951627843
    584213967
    739568421
    195834672
    628479315
    263941758
    847352196
    412786539
    376195284
  regions: |
    ABBBBBCDD
    AAAAABCED
    FFFFABCED
    FGGGABCED
    FGHHABCED
    FGHIIICED
    FGHICCCED
    FGHIIIIED
    GGHHHHIEE
