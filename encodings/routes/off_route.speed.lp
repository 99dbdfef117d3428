%* speed_with: [digits, shape, empty_cells, double_cells, worths, open_numbers] *%

% No step to or from the cell is grounded.
avoided(Name,Cell) :- place(Clue,Name,Cell), not relaxable(Clue).
