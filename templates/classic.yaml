# A classic sudoku:  snakeasp generate templates/classic.yaml --seed 1
size: 9
place:
  givens: true                       # as few as it takes
