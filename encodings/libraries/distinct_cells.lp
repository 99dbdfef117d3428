%*
format: 2
kind: library
summary: Drawn groups of cells without a repeated digit. One with room for all digits is a house.
uses: [board, digit_groups]
*%

% "No digit repeats."
member(Clue,Group,Cell) :- unlike(Clue,Group,Cell).
distinct(Clue,Group) :- unlike(Clue,Group,_), not housed(Clue,Group).

%* header, continued
works_with: [digits, shape, empty_cells, double_cells, worths]
accepts:
  unlike(Clue,Group,Cell): The cell belongs to a group whose digits differ. Facts only.
*%
