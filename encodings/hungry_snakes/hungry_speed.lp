%*
format: 2
kind: library
summary: The feeding once more, in a form that the solver learns from. It has the same solutions.
needs: [hungry_snakes]
uses: [board, worths, hungry_reach]
works_with: [digits, shape, empty_cells, double_cells, worths]
accepts:
  outdone: A faster encoding runs, and the rule's own stands down.
exports:
  chooses(Head,Cell): The snake on Head chooses Cell.
  prefers(Head,Cell): For `generate`. It would rather eat Cell, but that is taken.
*%
