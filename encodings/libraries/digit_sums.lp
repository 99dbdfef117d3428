%*
format: 1
kind: library
summary: Equations between sums of the digits in drawn cells.
description: >
  An equation is any term, and belongs to its clue. All that is given here must be facts; for cells
  that depend on the solution, use `digit_groups`.
uses: [digit_order]
accepts:
  addend(Clue,Equation,Key,Weight,Cell): Weight times the cell's digit is added, once for each key.
  adds_to(Clue,Equation,Sum): What the equation's addends come to.
*%

% The ground size grows with addends x digits.

weight(Clue,Equation,Cell,Sum) :-
    addend(Clue,Equation,_,_,Cell), Sum != 0,
    Sum = #sum { Weight,Key : addend(Clue,Equation,Key,Weight,Cell) }.

% "The addends come to the sum." A digit is the number of digits that it is at least.
broken(Clue) :-
    adds_to(Clue,Equation,Sum),
    #sum { Weight,Cell,Digit : weight(Clue,Equation,Cell,Weight), at_least(Cell,Digit) } != Sum.
