%*
format: 2
kind: library
summary: Lets the solver reason from `at_least` back to digits. Use it wherever bounds matter.
uses: [board]
works_with: [digits, shape, empty_cells, double_cells, worths]
*%
