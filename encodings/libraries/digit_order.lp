%*
format: 1
kind: library
summary: Lets the solver reason from `at_least` back to digits. Use it wherever bounds matter.
*%

% For speed only: both follow from the definition of at_least, but only once a digit is chosen.
:- cell(Cell), not at_least(Cell,1).
:- value(Cell,Digit), at_least(Cell,Digit+1).
