%* speed_with: [digits, shape, empty_cells, double_cells, worths, open_numbers] *%

% These follow from the above, but only once a worth is chosen. With them, a bound rules worths out.
:- possible_worth(Cell,_), lowest_worth(Lowest), not worth_at_least(Cell,Lowest).
:- worth(Cell,Worth), worth_at_least(Cell,Worth+1).
