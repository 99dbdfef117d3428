%* speed_with: [digits, shape, empty_cells, double_cells, worths, open_numbers] *%

% The step is never grounded.
barred(Name,Cell,Next) :- wrong_way(Clue,Name,Cell,Next), not relaxable(Clue).
