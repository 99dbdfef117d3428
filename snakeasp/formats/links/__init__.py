"""The links and strings of other sudoku programs."""
