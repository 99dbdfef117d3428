%*
format: 1
kind: library
summary: The grid, its digits and houses, and what makes an answer. Every puzzle loads this file.
exports:
  size(Size): The number of digits.
  row(Row): The rows, from 1.
  column(Column): The columns, from 1.
  digit(Digit): The digits, from 1.
  box(Box,Cell): The default boxes, numbered in reading order, whether or not they are houses.
  layout(Region,Cell): The regions, when the puzzle gives them as boxes or letters.
  given(Clue,Cell,Digit): A given digit.
  relaxable(Clue): The workbench may waive this clue. Never so in plain solving.
  excused(House): The workbench checks a grid that repeats a digit in this house.
  scapegoat(Clue): The workbench blames this clue for broken(Term) where Term is no clue.
  waived(Clue): The workbench has waived this clue, so it may be broken.
  settled(Cell,Digit): A digit that the workbench holds fixed. It is no clue.
  cell(Cell): A cell is the term (Row,Column). In a rule, r2c5 is short for (2,5).
  edge(Cell,Next): Two cells that share an edge, the upper or left one first.
  beside(Cell,Next): Two cells that share an edge, in both orders.
  corner(Cell,Next): Two cells that touch at a corner only, the upper one first.
  candidate(Cell,Digit): The clues leave this digit possible. Known before solving.
  value(Cell,Digit): The digit in a cell. Part of the solution.
  at_least(Cell,Digit): The digit in the cell is this one or larger.
accepts:
  broken(Clue): The clue does not hold, so this is no solution.
  house(House,Cell): Cells that hold each digit exactly once, whatever is waived. House is any name.
  rules_out(Clue,Cell,Digit): The clue forbids the digit here. Derive it from facts, not candidates.
  mark(Name,Cell): A named set of cells. Part of the solution.
  snake_start(Name,Cell): The tail of a named snake. Part of the solution.
  snake_step(Name,Cell,Next): A step along it, towards the head. Part of the solution.
  route_cell(Name,Cell): A cell of a hidden route. Routes may share a name. Part of the solution.
  route_link(Name,Cell,Next): Successive cells of it, with Cell < Next. Part of the solution.
  route_heading(Name,Cell,Next): A step that says which way to list it. No part of the solution.
  route_direction(Name,Cell,Next): Its first step, if its direction is part of the solution.
helpers: [waived/1]
examples:
  - {size: 4, solution_count: 288}
  - {size: 4, regions: none, solution_count: 576}
*%

cell((Row,Column)) :- row(Row), column(Column).

edge((Row,Column),(Row,Column+1)) :- cell((Row,Column)), column(Column+1).
edge((Row,Column),(Row+1,Column)) :- cell((Row,Column)), row(Row+1).
beside(Cell,Next) :- edge(Cell,Next).
beside(Next,Cell) :- edge(Cell,Next).
corner((Row,Column),(Row+1,Column+Shift)) :-
    cell((Row,Column)), Shift = (-1;1), cell((Row+1,Column+Shift)).

% "Each cell holds one digit."
{ value(Cell,Digit) : candidate(Cell,Digit) } = 1 :- cell(Cell).

at_least(Cell,Digit) :- value(Cell,Digit).
at_least(Cell,Digit-1) :- at_least(Cell,Digit), digit(Digit-1).

% "Each row, column and other house holds each digit once."
house(row(Row),(Row,Column)) :- cell((Row,Column)).
house(column(Column),(Row,Column)) :- cell((Row,Column)).
:- house(House,_), not excused(House), digit(Digit),
    #count { Cell : house(House,Cell), value(Cell,Digit) } != 1.

% "Every clue holds." To find out which ones clash, the workbench waives some.
{ waived(Clue) } :- relaxable(Clue).
covered(Term) :- broken(Term), not relaxable(Term), scapegoat(Clue), waived(Clue).
:- broken(Clue), not waived(Clue), not covered(Clue).

broken(Clue) :- given(Clue,Cell,Digit), not value(Cell,Digit).
broken(Clue) :- rules_out(Clue,Cell,Digit), value(Cell,Digit).

% For speed: a digit that is ruled out for good is never grounded, here or in any other rule.
fixed(Cell,Digit) :- settled(Cell,Digit).
fixed(Cell,Digit) :- given(Clue,Cell,Digit), not relaxable(Clue).
ruled_out(Cell,Other) :- fixed(Cell,Digit), digit(Other), Other != Digit.
ruled_out(Peer,Digit) :-
    fixed(Cell,Digit), house(House,Cell), house(House,Peer), Peer != Cell, not excused(House).
ruled_out(Cell,Digit) :- rules_out(Clue,Cell,Digit), not relaxable(Clue).
candidate(Cell,Digit) :- cell(Cell), digit(Digit), not ruled_out(Cell,Digit).
