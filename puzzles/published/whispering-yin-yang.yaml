title: Whispering Yin Yang
author: yttrio
source: https://sudokupad.app/ra3rf0qcnz
description: >
  Normal sudoku rules apply. Shade some cells so that each colour is in one piece and no 2x2 block
  has a single colour. Shaded cells that share an edge differ by 5 or more. The digit at an arrow is
  the number of shaded cells that the arrow points at, without its own.
size: 9
rules:
  shading: {connected: both, no_blocks: both}
  hidden_counts:
    - {cell: r1c1, directions: right}
    - {cell: r1c2, directions: right}
    - {cell: r8c2, directions: right}
    - {cell: r7c5, directions: right}
    - {cell: r7c9, directions: left}
    - {cell: r6c7, directions: left}
    - {cell: r7c8, directions: down}
    - {cell: r6c6, directions: up}
    - {cell: r5c4, directions: down_left}
  hidden_groups: {whisper: 5}
solution:
  grid: |
    549381762
    623457198
    718692534
    396278451
    854163927
    172945386
    987524613
    461839275
    235716849
