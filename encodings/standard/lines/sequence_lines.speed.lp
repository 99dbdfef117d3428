%* speed_with: [digits, shape, double_cells, worths] *%

% Once the step is known, each cell settles the next, and the one before.
broken(Clue) :- step(Clue,Step), leg(Clue,Cell,Next), worth(Cell,From), not worth(Next,From+Step).
broken(Clue) :- step(Clue,Step), leg(Clue,Cell,Next), worth(Next,To), not worth(Cell,To-Step).
broken(Clue) :-
    step(Clue,Step), sequence_line_cells(Clue,Index,_), lowest_worth(Lowest),
    highest_worth(Highest),
    |Step|*(Index-1) > Highest-Lowest.
