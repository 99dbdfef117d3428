%*
format: 2
kind: library
summary: Hidden cells that are spread evenly over the rows, columns, regions and digits.
uses: [board, hidden_sets]
*%

#defined region/2.

{ picked(Clue,Cell) } :- scattered(Clue,_,_), cell(Cell).
mark(Name,Cell) :- scattered(Clue,Name,_), picked(Clue,Cell).
hidden_set(Name) :- scattered(_,Name,_).
in_set(Name,Cell) :- scattered(Clue,Name,_), picked(Clue,Cell).

% "So many lie in each row, column and region."
area(row,(Grid,Row),(Row,Column)) :- subgrid(Grid,(Row,Column)).
area(column,(Grid,Column),(Row,Column)) :- subgrid(Grid,(Row,Column)).
area(region,Region,Cell) :- region(Region,Cell).
area(region,box(Box),Cell) :- box(Box,Cell), unrepeated(box(Box),Cell).
broken(Clue) :-
    scattered(Clue,_,Count), spread_over(Clue,Kind), area(Kind,Area,_),
    #count { Cell : area(Kind,Area,Cell), picked(Clue,Cell) } != Count.

% "So many hold each digit", or no more than that if a grid has more digits than rows.
grid_digit(Grid,Digit) :- subgrid(Grid,Cell), digit(Digit), not foreign_digit(Cell,Digit).
has_spare_digits(Grid) :-
    subgrid(Grid,_),
    #sum { 1,digit,Digit : grid_digit(Grid,Digit); -1,row,Row : subgrid(Grid,(Row,_)) } > 0.
broken(Clue) :-
    scattered(Clue,_,Count), spread_over(Clue,digit), grid_digit(Grid,Digit),
    #count { Cell : subgrid(Grid,Cell), picked(Clue,Cell), value(Cell,Digit) } > Count.
broken(Clue) :-
    scattered(Clue,_,Count), spread_over(Clue,digit), grid_digit(Grid,Digit),
    not has_spare_digits(Grid),
    #count { Cell : subgrid(Grid,Cell), picked(Clue,Cell), value(Cell,Digit) } < Count.

%% check

invalid(Clue,uneven(Rows,Columns)) :-
    scattered(Clue,_,Count), Count > 0, spread_over(Clue,row), spread_over(Clue,column),
    subgrid(Grid,_), Rows = #count { Row : subgrid(Grid,(Row,_)) },
    Columns = #count { Column : subgrid(Grid,(_,Column)) }, Rows != Columns.

fault(Clue,lie_in(Found,Name,Kind,First)) :-
    scattered(Clue,Name,Count), spread_over(Clue,Kind), area(Kind,Area,_),
    First = #min { Cell : area(Kind,Area,Cell) },
    Found = #count { Cell : area(Kind,Area,Cell), picked(Clue,Cell) }, Found != Count.
fault(Clue,hold(Found,Name,Digit)) :-
    scattered(Clue,Name,Count), spread_over(Clue,digit), grid_digit(Grid,Digit),
    Found = #count { Cell : subgrid(Grid,Cell), picked(Clue,Cell), value(Cell,Digit) },
    Found > Count.

%* header, continued
description: >
  The cells are part of the solution, as a mark of their name, and they are a hidden set. A puzzle
  without regions has only its rows and columns. Each of several grids has its own.
works_with: [digits, shape, empty_cells, double_cells, worths]
accepts:
  scattered(Clue,Name,Count): The clue hides a set of cells of this name, which is text. Facts only.
  spread_over(Clue,Kind): So many lie in each `row`, `column` or `region`, or hold each `digit`.
exports:
  picked(Clue,Cell): The cell is one of them.
helpers: [picked/2]
invalid:
  uneven(Rows,Columns): "{Rows} rows and {Columns} columns cannot each have equally many of these
    cells; make the grid square, or spread them with hidden_cells"
faults:
  lie_in(Found,Name,Kind,Cell): "the {Kind} of {Cell} has {Found} {Name}"
  hold(Found,Name,Digit): "{Found} {Name} hold a {Digit}"
*%
