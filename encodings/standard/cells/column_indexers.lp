%*
format: 2
summary: A marked cell's digit names the column in which its row holds the cell's own column number.
clue: column_indexer
uses: [board]
fields:
  cell: {type: cell, inside: true, about: the marked cell}
*%

broken(Clue) :-
    column_indexer_cell(Clue,(Row,Column)), value((Row,Column),Digit),
    not value((Row,Digit),Column) : cell((Row,Digit)).

invalid(Clue,several_grids) :- column_indexer(Clue), subgrid(2,_).

%* header, continued
description: A 7 in the marked cell r4c1 puts a 1 in r4c7. "159" sudoku marks columns 1, 5 and 9.
aliases: ["159", one five nine, column indexing]
works_with: [digits, shape, worths]
independent: true
invalid:
  several_grids: it is not clear how columns are numbered across overlapping grids; leave it out
draw:
  - shape: tint
    at: cell
    color: red
    words: >
      Red cells are column indexers: if one in column N holds X, then column X of its row holds N.
looks:
  - mark: shading line circle cage
    names: [column indexer|indexing, '159']
    says: [column & position|where|which|index & that|its|the|this row]
    unless: [row indexer]
    words: 1 5 9 same true respectively located
examples:
  - {size: 4, rules: {column_indexers: r1c1 r2c1 r3c1 r4c1}, solution_count: 48}
*%
