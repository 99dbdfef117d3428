title: Renban Snakes
author: Chad
source: https://sudokupad.app/kb9l12ce0e
description: >
  Normal sudoku rules apply. A snake starts in each arrow cell and sets off in the arrow's
  direction. The digit there is its length, which may be 1. Its digits are distinct and leave no
  gap, in any order. Snakes may touch themselves and each other, but share no cell. The white dot
  joins consecutive digits; not all dots are given.
size: 9
rules:
  hidden_snakes:
    - {start: r1c3, length_in: r1c3, first_step: left}
    - {start: r1c4, length_in: r1c4, first_step: left}
    - {start: r2c3, length_in: r2c3, first_step: left}
    - {start: r2c7, length_in: r2c7, first_step: up}
    - {start: r2c8, length_in: r2c8, first_step: up}
    - {start: r2c9, length_in: r2c9, first_step: up}
    - {start: r3c1, length_in: r3c1, first_step: up}
    - {start: r3c2, length_in: r3c2, first_step: right}
    - {start: r3c4, length_in: r3c4, first_step: up}
    - {start: r3c9, length_in: r3c9, first_step: down}
    - {start: r4c6, length_in: r4c6, first_step: right}
    - {start: r5c4, length_in: r5c4, first_step: left}
    - {start: r5c7, length_in: r5c7, first_step: left}
    - {start: r6c2, length_in: r6c2, first_step: up}
    - {start: r6c7, length_in: r6c7, first_step: down}
    - {start: r7c5, length_in: r7c5, first_step: up}
    - {start: r7c8, length_in: r7c8, first_step: up}
    - {start: r9c2, length_in: r9c2, first_step: right}
  along_routes: {renban: true}
  white_dots: [r8c9 r9c9]
solution:
  grid: |
    732196854
    564782931
    189543762
    927861543
    453279618
    618435279
    376924185
    891357426
    245618397
  routes:
    - {name: snake, cells: r1c3 r1c2}
    - {name: snake, cells: r1c4}
    - {name: snake, cells: r2c3 r2c2 r2c1 r1c1}
    - {name: snake, cells: r2c7 r1c7 r1c6 r2c6 r3c6 r3c7 r4c7 r4c8 r5c8}
    - {name: snake, cells: r2c8 r1c8 r1c9}
    - {name: snake, cells: r2c9}
    - {name: snake, cells: r3c1}
    - {name: snake, cells: r3c2 r3c3 r4c3 r4c2 r5c2 r5c1 r6c1 r7c1}
    - {name: snake, cells: r3c4 r2c4 r2c5 r3c5 r4c5}
    - {name: snake, cells: r3c9 r4c9}
    - {name: snake, cells: r4c6}
    - {name: snake, cells: r5c4 r5c3}
    - {name: snake, cells: r5c7 r5c6 r6c6 r7c6 r8c6 r9c6}
    - {name: snake, cells: r6c2}
    - {name: snake, cells: r6c7 r7c7}
    - {name: snake, cells: r7c5 r6c5}
    - {name: snake, cells: r7c8 r6c8 r6c9 r7c9 r8c9 r8c8 r8c7 r9c7}
    - {name: snake, cells: r9c2 r9c3 r9c4 r8c4}
