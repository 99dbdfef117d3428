%* speed_with: [digits, shape, empty_cells, worths, open_numbers] *%

% A box has no cell to spare, and each digit occurs once for each box.
broken(Clue) :- deconstruction(Clue), boxed(Cell), empty_cell(Cell).
broken(Clue) :-
    wanted(Clue,Count), digit(Digit), #count { Cell : cell(Cell), value(Cell,Digit) } != Count.

% Each box covers exactly one cell of a lattice that is spaced like the boxes. If there are just as
% many of those as boxes, all are covered.
anchor((Row,Column)) :-
    cell((Row,Column)), height(Height), digit_count(Digits), Height <= Digits,
    Row \ Height = 0, Column \ (Digits/Height) = 0.
broken(Clue) :-
    wanted(Clue,Count), #count { Other : anchor(Other) } <= Count, anchor(Cell), not boxed(Cell).
