%*
format: 2
kind: library
summary: Makes a hidden partition part of the solution, to be listed and drawn as borders.
*%

part_link(Name,Cell,Next) :- edge(Cell,Next), together(Name,Cell,Next).
part_link(Name,Cell,Next) :- edge(Cell,Next), together(Name,Next,Cell).
part_member(Name,Cell) :- cell(Cell), part_cell(Name,Cell).
part_member(Name,Cell; Name,Next) :- part_link(Name,Cell,Next).

#show part_member/2.
#show part_link/3.

%* header, continued
description: >
  The parts have no labels: they are the pieces that `together` connects. They need not cover the
  grid, and they are no houses.
works_with: [digits, shape, empty_cells, double_cells, worths]
accepts:
  part_cell(Name,Cell): The cell lies in some part of the partition of this name.
  together(Name,Cell,Next): Two cells share an edge and a part. Derive every such pair, either way round.
exports:
  part_member(Name,Cell): The cells of all parts. Part of the solution.
  part_link(Name,Cell,Next): The edges inside parts, the upper or left cell first. Part of the solution.
*%
