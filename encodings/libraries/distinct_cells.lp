%*
format: 1
kind: library
summary: Drawn groups of cells without a repeated digit. One with room for all digits is a house.
uses: [digit_groups]
accepts:
  unlike(Clue,Group,Cell): The cell belongs to a group whose digits differ. Facts only.
*%

% "No digit repeats." Within one house that needs no saying, unless a grid is being checked.
member(Clue,Group,Cell) :- unlike(Clue,Group,Cell).
distinct(Clue,Group) :- group(Clue,Group), not confined(Clue,Group), not full(Clue,Group).
distinct(Clue,Group) :- group(Clue,Group), relaxable(Clue).

group(Clue,Group) :- unlike(Clue,Group,_).
confined(Clue,Group) :- group(Clue,Group), #count { Row : unlike(Clue,Group,(Row,_)) } = 1.
confined(Clue,Group) :- group(Clue,Group), #count { Column : unlike(Clue,Group,(_,Column)) } = 1.
confined(Clue,Group) :-
    group(Clue,Group), #count { Region : unlike(Clue,Group,Cell), layout(Region,Cell) } = 1.

% For speed only: as many different digits as there are, so each of them once.
full(Clue,Group) :- group(Clue,Group), size(Size), #count { Cell : unlike(Clue,Group,Cell) } = Size.
house((Clue,Group),Cell) :- full(Clue,Group), unlike(Clue,Group,Cell), not relaxable(Clue).
