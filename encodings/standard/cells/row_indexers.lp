%*
format: 2
summary: A marked cell's digit names the row in which its column holds the cell's own row number.
clue: row_indexer
uses: [board]
fields:
  cell: {type: cell, inside: true, about: the marked cell}
*%

broken(Clue) :-
    row_indexer_cell(Clue,(Row,Column)), value((Row,Column),Digit),
    not value((Digit,Column),Row) : cell((Digit,Column)).

invalid(Clue,several_grids) :- row_indexer(Clue), subgrid(2,_).

%* header, continued
description: A 7 in the marked cell r1c4 puts a 1 in r7c4.
aliases: [row indexing]
works_with: [digits, shape, worths]
independent: true
invalid:
  several_grids: it is not clear how rows are numbered across overlapping grids; leave it out
draw:
  - shape: tint
    at: cell
    color: cyan
    words: >
      Cyan cells are row indexers: if one in row N holds X, then row X of its column holds N.
looks:
  - {mark: shading, names: [row indexer|indexing], words: column position}
examples:
  - {size: 4, rules: {row_indexers: r1c2 r3c3}, solution_count: 77}
*%
