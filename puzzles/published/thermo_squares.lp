%*
format: 1
summary: A square's digit counts the thermometer cells in its region.
description: From "Counting Thermos" by Scojo.
clue: square
needs: [thermos]
uses: [digit_counts]
regions: any
independent: true
fields:
  cell: cell
draw: {shape: square, at: cell, legend: counts the thermometer cells in its region}
*%

counter(Clue,Cell,0) :- square_cell(Clue,Cell).
counted(Clue,Other) :-
    square_cell(Clue,Cell), thermo_cells(_,_,Other), region(Region,Cell), region(Region,Other).
