%* speed_with: [digits, shape, double_cells, worths] *%

% Once the difference is known, each cell leaves its neighbours two choices.
neighbours(Clue,Cell,Next; Clue,Next,Cell) :- leg(Clue,Cell,Next).
broken(Clue) :-
    gap(Clue,Gap), neighbours(Clue,Cell,Next), worth(Cell,Worth),
    not worth(Next,Worth+Gap), not worth(Next,Worth-Gap).
