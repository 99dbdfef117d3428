title: "RAT RUN 1: Primer"
author: Marty Sears
source: https://sudokupad.app/iu50qghplg
description: >
  Normal sudoku rules apply. A rat runs through the maze from r1c3 to r5c5 without visiting a cell
  twice, crossing its own path or passing a wall. It may step diagonally where no wall is in
  the way. Any two successive digits on its path add up to a prime, and so do the path's digits
  within each box.
size: 6
rules:
  hidden_snakes: {name: rat, start: r1c3, finish: r5c5, diagonal: true}
  walls:
    [r1c2 r1c3, r1c3 r1c4, r1c5 r2c5, r2c1 r2c2, r2c2 r3c2, r2c3 r3c3, r2c4 r3c4, r2c5 r3c5,
     r3c2 r3c3, r3c5 r3c6, r4c1 r4c2, r4c2 r5c2, r4c3 r5c3, r4c4 r4c5, r4c5 r5c5, r5c5 r5c6,
     r5c5 r6c5]
asp: |
  %*
  summary: >
    Any two successive digits on the rat path add up to a prime, and so do its digits within each
    box.
  uses: [routes, digit_pairs]
  *%
  prime(2; 3; 5; 7; 11; 13; 17; 19).

  % "Successive digits add up to a prime."
  pair(primes,Cell,Next) :- linked(_,Cell,Next), Cell < Next.
  allows(primes,Digit,Other) :- digit(Digit), digit(Other), prime(Digit+Other).

  % "The path's digits within each box add up to a prime."
  eaten(Box,Digit) :- box(Box,Cell), visited(Cell), value(Cell,Digit).
  :- box(Box,_), #sum { Digit : eaten(Box,Digit) } = Sum, not prime(Sum).
solution:
  grid: |
    142635
    635214
    254163
    361452
    413526
    526341
  routes:
    - name: rat
      cells: >
        r1c3 r2c3 r2c4 r2c5 r2c6 r3c6 r4c6 r4c5 r3c5 r3c4 r4c3 r4c2 r3c2 r3c1 r4c1 r5c1 r5c2 r6c3
        r5c4 r5c5
