%*
format: 2
kind: provider
summary: Regions that are to be found, of any connected shape.
uses: [board, chaos_boards]
*%

% The ground size grows with cells x digits^2.

% "The grid splits into size regions."
% reason: each cell lying in one region
{ region(Region,Cell) : row(Region) } = 1 :- cell(Cell).
:- cell((Row,Column)), naming_digit(Digit), value((Row,Column),Digit),
    not nameless(Row), not region(Row,(Row,Column)).
nameless(Row) :- stepping, excused(row(Row)).  % a row that is no reason of a step may repeat it
same_region(Cell,Other) :- region(Region,Cell), region(Region,Other), Cell != Other.

% Two cells are joined if they share an edge and a region.
% reason: borders running just between regions
{ link(Cell,Next) } :- edge(Cell,Next).
joined(Cell,Next) :- link(Cell,Next).
joined(Next,Cell) :- link(Cell,Next).
:- joined(Cell,Next), region(Region,Cell), not region(Region,Next).
:- edge(Cell,Next), region(Region,Cell), region(Region,Next), not link(Cell,Next).

% "Each region holds every digit once."
% reason: a region having each digit once
:- row(Region), digit(Digit), #count { Cell : region(Region,Cell), value(Cell,Digit) } != 1.

% "Each region is orthogonally connected": every cell reaches every digit without crossing a border.
% One digit would do, but all of them together are several times faster.
reaches(Cell,Digit) :- value(Cell,Digit).
reaches(Cell,Digit) :- joined(Cell,Next), reaches(Next,Digit).
% reason: a region being connected
:- cell(Cell), digit(Digit), not reaches(Cell,Digit).

%* header, continued
works_with: [digits, shape, worths]
exports:
  region(Region,Cell): The cell's region, named after the row of its lowest digit.
  joined(Cell,Next): Two cells that share an edge and a region, both ways. Part of the solution.
  same_region(Cell,Other): Any two different cells of one region, in both orders.
helpers: [link/2, region/2]
examples:
  - {size: 4, regions: chaos, solution_count: 13872}
*%
