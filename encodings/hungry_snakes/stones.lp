%*
format: 2
summary: Cells that no hungry snake can eat. They hold digits like any other.
clue: stone
fields:
  cell: {type: cell, inside: true}
*%

stone_at(Cell) :- stone_cell(_,Cell).

%% generate

% Stones lie on any cells that have none yet.
{ offered(Cell) : cell(Cell), not stone_at(Cell) } = Number :- proposing(Number).
offered_cell(Cell,Cell) :- offered(Cell).

%* header, continued
place: setup
works_with: [digits, shape, empty_cells, double_cells, worths]
helpers: [offered/1]
exports:
  stone_at(Cell): A stone lies on the cell.
draw:
  shape: shade
  at: cell
  legend: stone
  words: Grey cells are stones. They hold digits like any other.
examples:
  - grid: 1234 3412 2143 4321
    rules:
      stones: r3c4
      hungry_snakes: {name: red, body: r2c2 r2c3 r3c3, hideout: r3c5, size: 12}
    solution_count: 0
*%
