%*
format: 1
summary: No digit repeats on a long diagonal.
description: >
  `true` asks for both diagonals; `down_right` for the one from the top left corner alone, and
  `up_right` for the one from the bottom left.
clue: diagonal
uses: [distinct_cells]
independent: true
fields:
  direction:
    type: direction
    options: [down_right, up_right]
    optional: true
    about: only this diagonal
draw:
  - {shape: line, grid: diagonal, width: thin, color: cyan, unless: {direction: up_right}}
  - {shape: line, grid: antidiagonal, width: thin, color: cyan, unless: {direction: down_right}}
  - {when: direction, words: Only the diagonal that is drawn counts.}
examples:
  - {size: 4, rules: {diagonals: true}, solution_count: 48}
  - {size: 4, grid: 1... .... .... ...., rules: {diagonals: up_right}, solution_count: 12}
*%

% Each diagonal is in force unless the clue asks only for the other.
unlike(Clue,falling,(Row,Row)) :- diagonal(Clue), row(Row), not diagonal_direction(Clue,(-1,1)).
unlike(Clue,rising,(Row,Size+1-Row)) :-
    diagonal(Clue), row(Row), size(Size), not diagonal_direction(Clue,(1,1)).
