%*
format: 2
kind: library
summary: Drawn groups of cells without a repeated digit. One with room for all digits is a house.
uses: [board, digit_groups]
works_with: [digits, shape, empty_cells, double_cells, worths]
speed_with: [digits, shape, empty_cells, double_cells, worths, open_numbers]
accepts:
  unlike(Clue,Group,Cell): The cell belongs to a group whose digits differ. Facts only.
*%

% "No digit repeats."
member(Clue,Group,Cell) :- unlike(Clue,Group,Cell).
distinct(Clue,Group) :- unlike(Clue,Group,_), not housed(Clue,Group).

%% speed
% Written for the rules with the fingerprint f70461e7.

% As many different digits as there are, so each of them once.
full(Clue,Group) :-
    unlike(Clue,Group,_), not relaxable(Clue), not cells_may_be_empty, digit_count(Count),
    #count { Cell : unlike(Clue,Group,Cell) } = Count.
house((Clue,Group),Cell) :- full(Clue,Group), unlike(Clue,Group,Cell).

% Within one house the rule needs no saying, unless a grid is being checked.
housed(Clue,Group) :-
    unlike(Clue,Group,First), not relaxable(Clue), house(House,First),
    house(House,Cell) : unlike(Clue,Group,Cell).
