%*
format: 2
summary: No digit repeats on a long diagonal.
clue: diagonal
uses: [board, distinct_cells]
fields:
  direction:
    type: direction
    options: [down_right, up_right]
    optional: true
    about: only this diagonal
*%

% Each diagonal is in force unless the clue asks only for the other.
unlike(Clue,falling,(Row,Row)) :-
    diagonal(Clue), cell((Row,Row)), not diagonal_direction(Clue,(-1,1)).
unlike(Clue,rising,(Row,Size+1-Row)) :-
    diagonal(Clue), size(Size), cell((Row,Size+1-Row)), not diagonal_direction(Clue,(1,1)).

invalid(Clue,no_square) :- diagonal(Clue), row_count(Rows), not column_count(Rows).
invalid(Clue,no_square) :- diagonal(Clue), subgrid(2,_).

%* header, continued
description: >
  `true` asks for both diagonals; `down_right` for the one from the top left corner alone, and
  `up_right` for the one from the bottom left.
aliases: [sudoku x, x sudoku]
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
invalid:
  no_square: only a single square grid has long diagonals; list their cells under extra_regions
draw:
  - {words: No digit repeats on a marked diagonal.}
  - {shape: line, grid: diagonal, width: thin, color: cyan, unless: {direction: up_right}}
  - {shape: line, grid: antidiagonal, width: thin, color: cyan, unless: {direction: down_right}}
looks:
  - mark: diagonal
    usual: any
    says: [distinct, 1-9, 1-6, 1-8, 1-4]
    words: main long either positive negative 2 once may can set
    wordings:
      - (<digits> on|in <mark> | on|in <mark> <digits>) not repeat | (<digits> not | no digit)
        repeat on|in <mark>
      - <mark> contain [all of] the digit <range>
examples:
  - {size: 4, rules: {diagonals: true}, solution_count: 48}
  - {size: 4, grid: 1... .... .... ...., rules: {diagonals: up_right}, solution_count: 12}
*%
