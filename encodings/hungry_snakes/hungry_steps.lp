%*
format: 2
kind: library
summary: The feeding for `steps`, as a choice at each cell that can be a reason by itself.
needs: [hungry_snakes]
uses: [board, worths, hungry_speed]
works_with: [digits, shape, empty_cells, double_cells, worths]
*%
