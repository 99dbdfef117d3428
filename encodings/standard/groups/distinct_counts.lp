%*
format: 1
summary: The digit in a cell is the number of different digits in a group.
clue: distinct_count
uses: [digit_counts]
independent: true
fields:
  cell: {type: cell, about: the cell that holds the count}
  cells: {type: cells, about: "the group, which may include that cell"}
draw:
  - {shape: cage, at: cells, color: pink, words: "{told}"}
  - shape: circle
    at: cell
    color: pink
  - {phrase: told, words: "The digit in {cell} tells how many different digits {cells:and} hold."}
examples:
  - {size: 4, rules: {distinct_counts: {cell: r1c1, cells: r1c2 r2c3 r3c4}}, solution_count: 72}
*%

counter(Clue,Cell,0) :- distinct_count_cell(Clue,Cell).
counted(Clue,Digit) :- distinct_count_cells(Clue,_,Cell), value(Cell,Digit).
