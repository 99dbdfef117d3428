%*
format: 2
kind: library
summary: Equations between sums of the worths of drawn cells.
uses: [board, digit_order, worths]
*%

% "The addends come to the sum."
broken(Clue) :-
    adds_to(Clue,Name,Sum), not halved((Clue,Name)),
    #sum {
        Weight*Amount,Key,Weight,Cell,Level :
            addend(Clue,Name,Key,Weight,Cell), worth_at_least(Cell,Level), worth_step(Level,Amount)
    } != Sum.

%* header, continued
description: >
  An equation is any term, and belongs to its clue. All that is given here must be facts, except an
  open sum; for cells that depend on the solution, use `digit_groups`.
works_with: [digits, shape, empty_cells, double_cells, worths]
accepts:
  addend(Clue,Equation,Key,Weight,Cell): Weight times the cell's worth is added, once for each key.
  adds_to(Clue,Equation,Sum): What the equation's addends come to. Give one sum for each.
*%
