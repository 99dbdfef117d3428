%*
format: 2
kind: library
summary: The shape of the board and the order of its digits, for rules that work on any board.
*%

lowest_digit(Lowest) :- Lowest = #min { Digit : digit(Digit) }.
highest_digit(Highest) :- Highest = #max { Digit : digit(Digit) }.
next_digit(Digit,Next) :- digit_rank(Digit,Rank), digit_rank(Next,Rank+1).
digit_count(Count) :- Count = #count { Digit : digit(Digit) }.
digit_rank(Digit,Rank) :- digit(Digit), Rank = #count { Other : digit(Other), Other <= Digit }.

row_count(Row) :- row(Row), not row(Row+1).
column_count(Column) :- column(Column), not column(Column+1).
subgrid(1,Cell) :- cell(Cell), not own_houses.
subgrid(Grid,Cell) :- subgrid_cell(Grid,Cell).
house_size(Size) :- size(Size), not own_houses.
house_size(Size) :- own_house_size(Size).

empty_cell(Cell) :- cells_may_be_empty, cell(Cell), not value(Cell,Digit) : digit(Digit).
double_cell(Cell) :- cells_may_be_double, cell(Cell), #count { Digit : value(Cell,Digit) } >= 2.

house(House,Cell) :- whole_house(House,Cell).
no_repeats(House,Cell) :- partial_house(House,Cell).
unrepeated(House,Cell) :- house(House,Cell).
unrepeated(Group,Cell) :- no_repeats(Group,Cell).

% "No digit repeats."
:- no_repeats(Group,_), not excused(Group), not full(Group), digit(Digit),
    #count { Cell : no_repeats(Group,Cell), value(Cell,Digit) } > 1.

% With a cell for each digit, that makes a house, which the solver reasons about far better.
full(Group) :-
    no_repeats(Group,_), not cells_may_be_empty,
    #sum { 1,Cell : no_repeats(Group,Cell); -1,Digit : digit(Digit) } >= 0.
house(Group,Cell) :- full(Group), no_repeats(Group,Cell).

%* header, continued
description: >
  All is known before solving, except which cells are empty or double. A plain board is a square
  with the digits 1 to `size`; it has no holes, outside cells or houses of its own.
works_with: [digits, shape, empty_cells, double_cells, worths]
exports:
  lowest_digit(Digit): The lowest digit.
  highest_digit(Digit): The highest digit.
  next_digit(Digit,Next): The next higher digit, which need not be one more.
  digit_count(Count): How many digits there are.
  digit_rank(Digit,Rank): The place of a digit among them, from 1 for the lowest.
  row_count(Count): The last row of the whole board.
  column_count(Count): Its last column.
  hole(Position): A position within those rows and columns that is no cell.
  outer_cell(Place): A place outside the grid that has a value/2. It is no cell/1, and in no house.
  subgrid(Grid,Cell): The cells of each of the overlapping grids, from 1. Most boards have one.
  foreign_digit(Cell,Digit): The cell lies in a grid that does not have this digit.
  house_size(Cells): A row, column or region of this many cells or more holds every digit.
  own_houses: The board is not plain, so its rows, columns and regions arrive as facts.
  whole_house(House,Cell): One of those that holds each digit once.
  partial_house(House,Cell): One of those in which digits only do not repeat.
  own_house_size(Cells): Its house_size/1, as a fact.
  subgrid_cell(Grid,Cell): Its subgrid/2, as facts.
  unrepeated(Group,Cell): Every house and every other group in which no digit repeats.
  cells_may_be_empty: A cell may have no value/2.
  cells_may_be_double: A cell may have two.
  empty_cell(Cell): The cell holds no digit.
  double_cell(Cell): The cell holds two digits.
  open_number(Clue): A number of the clue is to be found, or the clue may be false.
  stepping: The program is grounded for `steps`, which switches each reason on and off.
accepts:
  no_repeats(Group,Cell): Cells whose digits differ, whatever is waived. Facts only.
*%
