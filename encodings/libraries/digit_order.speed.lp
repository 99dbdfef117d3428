%* speed_with: [digits, shape, worths, open_numbers, steps] *%

% Both follow from the definition of at_least, but only once a digit is chosen.
:- cell(Cell), lowest_digit(Lowest), not at_least(Cell,Lowest).
:- value(Cell,Digit), at_least(Cell,Digit+1).
