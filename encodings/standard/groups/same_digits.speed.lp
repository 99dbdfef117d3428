%* speed_with: [digits, empty_cells, double_cells, worths] *%

% No digit occurs more often than there are rows.
hopeless(Times) :- same_groups(Clue,Group,Times,Cell), not row(Times).
