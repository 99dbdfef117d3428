%* speed_with: [digits, shape, empty_cells, double_cells, worths, open_numbers] *%

% A house has as many double cells as it has digits to spare, or as many empty ones as it lacks.
spare(House,Spare) :-
    whole_house(House,_), not excused(House),
    Spare = #sum { 1,Digit : digit(Digit); -1,Cell : whole_house(House,Cell) }.
:- cells_may_be_double, spare(House,Spare),
    #count { Cell : whole_house(House,Cell), double_cell(Cell) } != Spare.
:- cells_may_be_empty, spare(House,Spare),
    #count { Cell : whole_house(House,Cell), empty_cell(Cell) } != -Spare.
