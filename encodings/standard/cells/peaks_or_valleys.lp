%*
format: 2
summary: A marked cell is larger than all cells beside it, or smaller than all of them.
clue: peak_or_valley
uses: [digit_order, worths]
fields:
  cell: {type: cell, inside: true, about: the marked cell}
*%

compared(Cell,Next; Next,Cell) :- peak_or_valley_cell(_,Cell), beside(Cell,Next).
no_smaller(Cell,Other) :- compared(Cell,Other), worth(Other,Worth), worth_at_least(Cell,Worth).

% "It is a peak or a valley": no neighbour spoils the one, or none the other.
no_peak(Cell) :- no_smaller(_,Cell).
no_valley(Cell) :- no_smaller(Cell,_).
broken(Clue) :- peak_or_valley_cell(Clue,Cell), no_peak(Cell), no_valley(Cell).

%* header, continued
aliases: [mountain and valley, min or max cells, extreme cells]
works_with: [digits, shape, double_cells, worths]
independent: true
draw:
  - shape: tint
    at: cell
    color: orange
    words: The digits beside an orange cell are all larger than its own, or all smaller.
examples:
  - {size: 4, rules: {peaks_or_valleys: r2c2 r2c3}, solution_count: 64}
*%
