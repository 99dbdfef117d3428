%*
format: 2
summary: Boxes are to be placed without overlap. Each holds every digit, and all other cells are empty.
single: true
uses: [board, borders]
fields:
  height: {type: number, min: 1, optional: true, about: "a box's rows; by default as near to square as can be"}
  count: {type: number, min: 1, optional: true, about: "how many boxes; by default as many as digits"}
*%

% The ground size grows with cells x digits^2.

% A box has a cell for each digit.
has_height :- deconstruction_height(_,_).
height(Height) :- deconstruction_height(_,Height).
height(Height) :-
    not has_height, digit_count(Digits),
    Height = #max { Rows : Rows = 1..Digits, Digits \ Rows = 0, Rows*Rows <= Digits }.
span((Top,Left),(Top+Down,Left+Right)) :-
    cell((Top,Left)), height(Height), digit_count(Digits), Height <= Digits,
    Down = 0..Height-1, Right = 0..Digits/Height-1.
fits(Corner) :- span(Corner,_), cell(Cell) : span(Corner,Cell).

has_count :- deconstruction_count(_,_).
wanted(Clue,Count) :- deconstruction_count(Clue,Count).
wanted(Clue,Count) :- deconstruction(Clue), not has_count, digit_count(Count).

% "So many boxes are placed, without overlap."
{ placed(Corner) } :- deconstruction(_), fits(Corner).
placed_box(Corner,Cell) :- placed(Corner), span(Corner,Cell).
broken(Clue) :- wanted(Clue,Count), #count { Corner : placed(Corner) } != Count.
broken(Clue) :- deconstruction(Clue), cell(Cell), #count { Corner : placed_box(Corner,Cell) } > 1.

% "Each holds every digit once, and all other cells are empty."
boxed(Cell) :- placed_box(_,Cell).
broken(Clue) :-
    deconstruction(Clue), placed(Corner), digit(Digit),
    #count { Cell : span(Corner,Cell), value(Cell,Digit) } != 1.
broken(Clue) :- deconstruction(Clue), cell(Cell), not boxed(Cell), not empty_cell(Cell).

part_cell("boxes",Cell) :- boxed(Cell).
together("boxes",Cell,Next) :- placed_box(Corner,Cell), edge(Cell,Next), span(Corner,Next).

%% check

invalid(Clue,no_empty_cells) :- deconstruction(Clue), not cells_may_be_empty.
invalid(Clue,has_regions) :- deconstruction(Clue), layout(_,_).
invalid(Clue,uneven(Height,Digits)) :-
    deconstruction_height(Clue,Height), digit_count(Digits), Digits \ Height != 0.

fault(Clue,boxes(Count)) :- wanted(Clue,Count).

%* header, continued
description: >
  The usual puzzle has `size: 11`, `digits: 1-9` and `empty_cells: any`, so that digits only do not
  repeat in rows and columns. The boxes are part of the solution, as the partition "boxes". They are
  no regions to the rules that need regions.
aliases: [deconstructed sudoku, floating boxes]
works_with: [digits, shape, empty_cells, worths]
exports:
  placed_box(Corner,Cell): The cell lies in the box that has this top-left cell.
helpers: [placed/1]
invalid:
  no_empty_cells: "the cells outside the boxes stay empty; add 'empty_cells: any', and 'digits:'"
  has_regions: "the boxes are to be found; add 'regions: none'"
  uneven(Height,Digits): a box of {Height} rows cannot have {Digits} cells, one for each digit
faults:
  boxes(Count): the digits do not lie in just {Count} boxes that each hold every digit
draw:
  - {phrase: many, words: "{count} boxes"}
  - {phrase: many, words: as many boxes as there are digits}
  - words: >
      Place {many} in the grid, without overlap. Each holds every digit once, and the cells outside
      them stay empty.
  - {words: "A box is {height} rows high."}
examples:
  - size: 4
    regions: none
    empty_cells: any
    rules: {deconstruction: true}
    solution_count: 288
*%
