title: Counting Thermos
author: Scojo
source: https://sudokupad.app/f2ajiy0h66
description: >
  Divide the grid into nine connected regions, each with the digits 1 to 9. Digits rise along a
  thermometer. A bulb's digit says how many bulbs hold that digit, and also how many region borders
  its thermometer crosses. A square's digit counts the thermometer cells in its region. r8c3 is
  larger than r9c3.
size: 9
regions: chaos
rules:
  thermos:
    - r1c1 r1c2 r1c3 r2c3 r2c2
    - r3c1 r3c2 r4c2 r4c3
    - r6c3 r5c3 r5c2 r5c1 r4c1
    - r7c4 r6c4 r6c5 r5c5
    - r3c5 r3c6 r3c7 r3c8 r3c9
    - r5c9 r4c9 r4c8 r4c7 r5c7
    - r7c9 r7c8 r7c7 r7c6 r7c5
  counting_circles: r1c1 r3c1 r6c3 r7c4 r3c5 r5c9 r7c9
  inequalities: r8c3 r9c3
  # This rule is thermo_squares.lp, beside this file.
  thermo_squares: r1c7 r2c7 r2c5 r4c4 r6c4 r6c5 r5c8 r7c9 r9c2
asp: |
  %*
  summary: >
    A bulb's digit is also the number of region borders that its thermometer crosses.
  uses: [digit_counts]
  *%
  % "A bulb's digit is the number of region borders that its thermometer crosses."
  counter(Thermo,Bulb,0) :- thermo_cells(Thermo,1,Bulb).
  counted(Thermo,Index) :-
      thermo_cells(Thermo,Index,Cell), thermo_cells(Thermo,Index+1,Next), not joined(Cell,Next).
solution:
  grid: |
    456912387
    197236458
    231845679
    978621543
    865374912
    784569231
    523198764
    649783125
    312457896
  regions: |
    ABCCCCCCD
    ABEEEEFCD
    ABBBBEFCD
    AAAABEFCD
    GHAABEFID
    GHHHBEFID
    GHHHHEFID
    GGGHFFFID
    GGGIIIIID
