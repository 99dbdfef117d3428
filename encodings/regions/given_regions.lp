%*
format: 2
kind: provider
summary: The regions that the puzzle gives, as boxes or as a block of letters.
uses: [board]
*%

region(Region,Cell) :- layout(Region,Cell).
joined(Cell,Next) :- beside(Cell,Next), region(Region,Cell), region(Region,Next).
same_region(Cell,Other) :- region(Region,Cell), region(Region,Other), Cell != Other.

% "Each region holds each digit once." In one that is too small for that, none repeats.
house(region(Region),Cell) :- region(Region,Cell), not partial_house(region(Region),Cell).

%* header, continued
works_with: [digits, shape, empty_cells, double_cells, worths]
exports:
  region(Region,Cell): The cell's region, a number from 1.
  joined(Cell,Next): Two cells that share an edge and a region, in both orders.
  same_region(Cell,Other): Any two different cells of one region, in both orders.
examples:
  - {size: 4, regions: AAAB CABB CCDB CDDD, solution_count: 96}
*%
