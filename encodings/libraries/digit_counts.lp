%*
format: 2
kind: library
summary: A digit that counts something. It is the digit that counts, whatever the cell is worth.
uses: [board, digit_order]
*%

% The ground size grows with items x digits.

reached(Clue,Digit) :-
    counter(Clue,_,Offset), lowest_digit(Lowest), highest_digit(Highest), Digit = Lowest..Highest+1,
    #count { Item : counted(Clue,Item) } >= Digit+Offset.

% "The digit is the number of items": it is no larger, and no smaller.
broken(Clue) :- counter(Clue,Cell,_), at_least(Cell,Digit), not reached(Clue,Digit).
broken(Clue) :- counter(Clue,Cell,_), reached(Clue,Digit), not at_least(Cell,Digit).

%* header, continued
works_with: [digits, shape, worths]
accepts:
  counter(Clue,Cell,Offset): The cell's digit plus the offset is the number of the clue's items.
  counted(Clue,Item): An item, which may be any term and depend on the solution.
*%
