%*
format: 2
summary: A marked cell's digit names the row in which its column holds the cell's own row number.
description: A 7 in the marked cell r1c4 puts a 1 in r7c4.
aliases: [row indexing]
clue: row_indexer
uses: [board]
works_with: [digits, shape, worths]
speed_with: [worths]
independent: true
fields:
  cell: {type: cell, about: the marked cell}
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

broken(Clue) :-
    row_indexer_cell(Clue,(Row,Column)), value((Row,Column),Digit),
    not value((Digit,Column),Row) : cell((Digit,Column)).

invalid(Clue,several_grids) :- row_indexer(Clue), subgrid(2,_).

%% speed
% Written for the rules with the fingerprint 629dd3d0.

% The column holds that number once, so the converse is true too.
broken(Clue) :-
    row_indexer_cell(Clue,(Row,Column)), value((Digit,Column),Row), not value((Row,Column),Digit).
