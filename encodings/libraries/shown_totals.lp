%*
format: 2
kind: library
summary: Totals whose arithmetic `steps` shows. They restrict nothing, and cost solving nothing.
description: >
  About is a clue, or a cell that a reason names. A step with such a reason works out what its
  reasons leave of the total, and says the bound that it uses: "at most 11". For a known sum, whose
  keys are cells, it says "14 more in 3 cells", and lists the sets or cells if few are left. The
  totals of one About are told in the order of their Name.
works_with: [digits, shape, empty_cells, double_cells, worths]
accepts:
  shown_total(About,Name,Words): There is such a total. Words is a tuple of strings, cells and clues that stands before the number.
  shown_term(About,Name,Key,Amount): The amount is added. A key has one amount at most.
  shown_sum(About,Name,Sum): The terms come to this number. Derive it only where they do.
*%
