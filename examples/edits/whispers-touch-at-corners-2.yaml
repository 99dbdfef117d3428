# Solve this beside a copy of whisper_snakes.lp that has whispers-touch-at-corners.diff applied.
size: 9
regions: chaos
grid: |
  .........
  .........
  .........
  .........
  .........
  .........
  .........
  .........
  ...8.....
rules:
  snake_regions: true
  whisper_snakes: true
  diamonds:
    - {cell: r1c6, sum: 37}
    - {cell: r4c2, sum: 17}
    - {cell: r6c3, sum: 1}
    - {cell: r6c8, sum: 18}
    - {cell: r8c3, sum: 40}
solution:
  grid: |
    629517384
    962458173
    783146592
    137284956
    896735421
    451629837
    375961248
    548372619
    214893765
  regions: |
    AABBBBBBB
    ABBAACCCC
    AAAADCEEE
    FDDDDCCCE
    FDGGGGECE
    FDDDFGEEE
    FFFFFGGGG
    HIIIIIIII
    HHHHHHHHI
