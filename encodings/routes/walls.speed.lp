%* speed_with: [digits, shape, empty_cells, double_cells, worths, open_numbers] *%

% The step is never grounded.
barred(Name,Cell,Next) :- stops(Clue,Cell,Next), concerns(Clue,Name), not relaxable(Clue).
