title: "Dec. 19, 2022: Before 9 Sudoku"
author: clover!
description: >
  Normal sudoku rules apply. A number outside the grid is the sum of the digits that stand between
  it and the 9 of its row or column.
size: 9
grid: |
  .........
  .........
  ...7.4...
  ..6...7..
  ....9....
  ..5...1..
  ...6.1...
  .........
  .........
rules:
  sandwiches:
    - {cell: r2c0, sum: 1, crusts: 9}
    - {cell: r0c2, sum: 2, crusts: 9}
    - {cell: r1c0, sum: 9, crusts: 9}
    - {cell: r0c1, sum: 9, crusts: 9}
    - {cell: r0c5, sum: 10, crusts: 9}
    - {cell: r5c0, sum: 11, crusts: 9}
    - {cell: r7c0, sum: 7, crusts: 9}
    - {cell: r0c7, sum: 7, crusts: 9}
    - {cell: r8c10, sum: 5, crusts: 9}
    - {cell: r10c8, sum: 6, crusts: 9}
    - {cell: r9c10, sum: 11, crusts: 9}
    - {cell: r10c9, sum: 13, crusts: 9}
solution:
  grid: |
    324916578
    197835246
    568724913
    986143752
    213597684
    745268139
    439651827
    671482395
    852379461
