%*
format: 2
kind: library
summary: Where a hungry snake can be after each step. All of it is settled while grounding.
needs: [hungry_snakes]
uses: [board, uncertain_clues]
works_with: [digits, shape, empty_cells, double_cells, worths]
exports:
  free(Cell): No stone and no body lies here at the start.
  start(Snake,Cell): The head before step 1.
  least_size(Snake,Step,Size): A snake that takes this step is then at least so large.
  greatest_size(Snake,Size): It never grows beyond this.
  on_course(Snake,Step,Cell): From here it could still hide in time.
  slot(Snake,Step,Cell): Holds for each place of its head, even if it is waived.
  may_move(Snake,From,To): Holds for each of its moves.
*%
