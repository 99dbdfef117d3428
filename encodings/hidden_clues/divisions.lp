%*
format: 2
kind: library
summary: Divisions of the cells into parts or kinds, so that a clue can look at those like its own.
description: >
  Where `of` names a division, hidden_counts, hidden_sums and hidden_sight are after the cells of
  their own cell's part. A clue without a cell is after those that lie in any part.
works_with: [digits, shape, empty_cells, double_cells, worths]
accepts:
  division(Name): There is such a division. Name is text, and this is a fact.
  in_division(Name,Cell): The cell lies in one of its parts.
  compared(Name,Cell,Other): A clue wants to know whether these two are alike. Facts only.
  alike(Name,Cell,Other): They lie in one part. The two may be the same cell.
*%
