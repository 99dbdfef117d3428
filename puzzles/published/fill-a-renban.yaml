title: Fill-a-Renban
author: SSG
source: https://app.crackingthecryptic.com/sudoku/dffJr73j2F
description: >
  Normal sudoku rules apply. Cut the grid into connected regions, so that two with the same number
  of cells never share an edge. A region's digits are all different and form an unbroken range, and
  one of them is its size. Each given digit is the size of its region. A border runs along each
  green wall.
size: 9
grid: |
  6.3....5.
  .........
  .4......7
  4...6....
  ....3....
  .........
  ..4....9.
  ........5
  .5...7...
rules:
  hidden_parts: {equal_sizes: apart}
  hidden_groups: {renban: true, holds_size: true}
  part_sizes: r1c1 r1c3 r1c8 r3c2 r3c9 r4c1 r4c5 r5c5 r7c3 r7c8 r8c9 r9c2 r9c6
  part_walls: [r1c2 r1c3, r8c7 r9c7]
solution:
  grid: |
    673218954
    598476213
    142395867
    485169732
    219734586
    367852149
    734521698
    921683475
    856947321
  parts:
    parts: |
      AABBBCCCD
      AAAACCEED
      FGGGDDDDD
      HIIGJJJKK
      HHILMMJJN
      HIILLMOJN
      PQQRLLLLN
      PQQRRLLNN
      PPPRRRRSS
