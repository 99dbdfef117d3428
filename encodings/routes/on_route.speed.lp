%* speed_with: [digits, shape, empty_cells, double_cells, worths, open_numbers] *%

% The search for a loop can start from a cell that is known to be on it.
certain(Name,Cell) :-
    place(Clue,Name,Cell), not relaxable(Clue), Other = Name : concerns(Clue,Other).
