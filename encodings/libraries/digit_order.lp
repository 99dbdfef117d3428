%*
format: 2
kind: library
summary: Lets the solver reason from `at_least` back to digits. Use it wherever bounds matter.
uses: [board]
works_with: [digits, shape, empty_cells, double_cells, worths]
speed_with: [digits, shape, worths, open_numbers, steps]
*%

%% speed
% Written for the rules with the fingerprint f49eca9f.

% Both follow from the definition of at_least, but only once a digit is chosen.
:- cell(Cell), lowest_digit(Lowest), not at_least(Cell,Lowest).
:- value(Cell,Digit), at_least(Cell,Digit+1).
