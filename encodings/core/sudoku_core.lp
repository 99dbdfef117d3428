%*
format: 2
kind: library
summary: The grid, its digits and houses, and what makes an answer. Every puzzle loads this file.
uses: [board]
*%

cell((Row,Column)) :- row(Row), column(Column), not hole((Row,Column)).

edge((Row,Column),(Row,Column+1)) :- cell((Row,Column)), cell((Row,Column+1)).
edge((Row,Column),(Row+1,Column)) :- cell((Row,Column)), cell((Row+1,Column)).
beside(Cell,Next) :- edge(Cell,Next).
beside(Next,Cell) :- edge(Cell,Next).
corner((Row,Column),(Row+1,Column+Shift)) :-
    cell((Row,Column)), Shift = (-1;1), cell((Row+1,Column+Shift)).

% "Each cell holds one digit", unless the board lets it stay empty or hold two.
{ value(Cell,Digit) : candidate(Cell,Digit) } = 1 :-
    cell(Cell), not cells_may_be_empty, not cells_may_be_double.
{ value(Cell,Digit) : candidate(Cell,Digit) } 1 :- cell(Cell), cells_may_be_empty.
1 { value(Cell,Digit) : candidate(Cell,Digit) } 2 :- cell(Cell), cells_may_be_double.
{ value(Cell,Digit) : candidate(Cell,Digit) } = 1 :- outer_cell(Cell).

candidate(Cell,Digit) :-
    cell(Cell), digit(Digit), not foreign_digit(Cell,Digit), not ruled_out(Cell,Digit).
candidate(Cell,Digit) :- outer_cell(Cell), digit(Digit), not ruled_out(Cell,Digit).

at_least(Cell,Digit) :- value(Cell,Digit).
at_least(Cell,Digit-1) :- at_least(Cell,Digit), digit(Digit-1).
at_least(Cell,Number-1) :- at_least(Cell,Number), gap(Number-1).
gap(Number) :- own_houses, digit(Low), digit(High), Number = Low+1..High-1, not digit(Number).

% "Each row, column and other house holds each digit once." Any but a plain board lists its houses.
house(row(Row),(Row,Column)) :- cell((Row,Column)), not own_houses.
house(column(Column),(Row,Column)) :- cell((Row,Column)), not own_houses.
:- house(House,_), not excused(House), digit(Digit),
    #count { Cell : house(House,Cell), value(Cell,Digit) } != 1.

% "Every clue holds."
:- broken(Clue), not waived(Clue), not covered(Clue), not doubted(Clue).

broken(Clue) :- given(Clue,Cell,Digit), not value(Cell,Digit).
broken(Clue) :- rules_out(Clue,Cell,Digit), value(Cell,Digit).

%% check

% To find out which clues clash, the workbench waives some.
{ waived(Clue) } :- relaxable(Clue).
covered(Term) :- broken(Term), not relaxable(Term), scapegoat(Clue), waived(Clue).

% A settled cell holds exactly the digits that are settled in it. An empty one is settled as `none`.
ruled_out(Cell,Other) :- settled(Cell,_), digit(Other), not settled(Cell,Other).
:- settled(Cell,Digit), Digit != none, not value(Cell,Digit).

%* header, continued
works_with: [digits, shape, empty_cells, double_cells, worths]
exports:
  size(Size): The side of the grid. On a plain board, also the number of digits and the largest.
  row(Row): The rows, from 1.
  column(Column): The columns, from 1.
  digit(Digit): The digits; from 1, unless the puzzle has others.
  box(Box,Cell): The boxes, numbered in reading order, whether or not they are houses.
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
  value(Cell,Digit): The digit in a cell, or in an outside cell. Part of the solution.
  at_least(Cell,Digit): The digit in the cell is this number or larger. It starts at the lowest digit.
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
  doubted(Clue): "A twist decides whether the clue holds, so it may be broken."
helpers: [waived/1]
examples:
  - {size: 4, solution_count: 288}
  - {size: 4, regions: none, solution_count: 576}
*%
