title: Earth Wurm
author: Nordyttrio
source: https://sudokupad.app/lbvymeu3as
description: >
  Normal sudoku rules apply. A snake joins r7c5 and r9c9, and may touch itself only at corners. Its
  successive digits differ by at least 5. Each square is on the snake, and its digit counts the
  snake cells that it sees along its row and column, itself included; a cell off the snake blocks
  the view.
size: 9
rules:
  hidden_snakes: {ends: r7c5 r9c9, touches_itself: corners}
  along_routes: {whisper: 5}
  hidden_sight: r1c1 r2c3 r2c6 r8c3
solution:
  grid: |
    718439265
    253876194
    946251738
    361748952
    825193647
    497625381
    139587426
    684912573
    572364819
  routes:
    - name: snake
      cells: >
        r7c5 r8c5 r8c4 r8c3 r7c3 r7c2 r6c2 r5c2 r5c1 r4c1 r3c1 r2c1 r1c1 r1c2 r1c3 r2c3 r2c4 r3c4
        r4c4 r5c4 r5c5 r5c6 r4c6 r3c6 r2c6 r2c7 r2c8 r3c8 r3c9 r4c9 r5c9 r6c9 r6c8 r7c8 r8c8 r9c8
        r9c9
