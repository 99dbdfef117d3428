title: Whispering Internal Loop Skyscrapers
author: yttrio
source: https://sudokupad.app/kwf3g2ne92
description: >
  Normal sudoku rules apply. Draw a loop that never touches itself, not even at a corner. Its
  successive digits differ by at least 5. The digits on the loop are skyscrapers, and all other
  cells are empty ground. The digit in an arrow cell counts the skyscrapers that it sees in the
  arrow's direction, where a taller one hides those behind it. The arrow cell itself plays no part
  in its view.
size: 9
rules:
  hidden_loops: {touches_itself: never}
  along_routes: {whisper: 5}
  loop_skyscrapers:  # loop_skyscrapers.lp, beside this file
    - {cell: r1c1, direction: down}
    - {cell: r1c6, direction: right}
    - {cell: r1c7, direction: right}
    - {cell: r4c3, direction: right}
    - {cell: r6c7, direction: up}
    - {cell: r8c7, direction: left}
    - {cell: r9c2, direction: up}
solution:
  grid: |
    496572183
    572381649
    183964572
    741625938
    265839417
    839147256
    354796821
    917258364
    628413795
  routes:
    - name: loop
      closed: true
      cells: >
        r1c7 r1c8 r1c9 r2c9 r3c9 r4c9 r4c8 r4c7 r5c7 r5c6 r5c5 r5c4 r6c4 r7c4 r8c4 r8c3 r8c2 r8c1
        r7c1 r6c1 r5c1 r4c1 r3c1 r3c2 r3c3 r3c4 r2c4 r2c5 r2c6 r2c7
