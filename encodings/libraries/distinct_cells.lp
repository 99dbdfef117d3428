%*
format: 1
kind: library
summary: Drawn groups of cells without a repeated digit. One with room for all digits is a house.
uses: [digit_groups]
accepts:
  unlike(Clue,Group,Cell): The cell belongs to a group whose digits differ. Facts only.
*%

member(Clue,Group,Cell) :- unlike(Clue,Group,Cell).
distinct(Clue,Group) :- unlike(Clue,Group,_).

% For speed only: as many different digits as there are, so each of them once.
group(Clue,Group) :- unlike(Clue,Group,_).
full(Clue,Group) :- group(Clue,Group), size(Size), #count { Cell : unlike(Clue,Group,Cell) } = Size.
house((Clue,Group),Cell) :- full(Clue,Group), unlike(Clue,Group,Cell), not relaxable(Clue).
