title: Chaos Construction
author: Phistomefel
source: https://cracking-the-cryptic.web.app/sudoku/Tt9mr4T46n
description: >
  Divide the grid into nine connected regions, each with the digits 1 to 9. The digit in an arrow
  cell counts the cells of its own region that follow without a break in the arrow's direction,
  itself included.
size: 9
regions: chaos
grid: |
  8........
  ..9......
  ....9....
  .........
  .........
  ...9.....
  .........
  ....7....
  .........
rules:
  region_runs:
    - {cell: r1c2, directions: right}
    - {cell: r1c4, directions: left}
    - {cell: r2c4, directions: left}
    - {cell: r2c5, directions: right}
    - {cell: r2c7, directions: right}
    - {cell: r2c8, directions: up}
    - {cell: r3c2, directions: down}
    - {cell: r3c4, directions: up}
    - {cell: r3c7, directions: up}
    - {cell: r3c8, directions: down}
    - {cell: r4c6, directions: right}
    - {cell: r5c1, directions: right}
    - {cell: r5c5, directions: up}
    - {cell: r6c1, directions: right}
    - {cell: r6c2, directions: left}
    - {cell: r6c3, directions: down}
    - {cell: r6c8, directions: right}
    - {cell: r7c4, directions: up}
    - {cell: r8c4, directions: right}
    - {cell: r8c9, directions: left}
    - {cell: r9c2, directions: up}
    - {cell: r9c7, directions: up}
    - {cell: r9c9, directions: up}
solution:
  grid: |
    862341579
    759418326
    638297145
    391752684
    147629853
    423965718
    975183462
    286574931
    514836297
  regions: |
    ABBBBBBCC
    AAAAABCCC
    ADDABBECF
    ADDDDEECF
    GDGDDEECF
    GGGGHEECF
    IIGHHEEFF
    IGGHHHHHF
    IIIIIIHFF
