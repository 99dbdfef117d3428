%*
format: 2
summary: Some cells are to be shaded, as in yin-yang and cave puzzles.
single: true
uses: [hidden_sets, board]
fields:
  connected: {type: choice, options: [shaded, unshaded, both], optional: true}
  no_blocks:
    {type: choice, options: [shaded, unshaded, both], optional: true,
     about: no 2x2 block is all of this colour}
  reach_edge:
    {type: choice, options: [shaded, unshaded, both], optional: true,
     about: each piece of this colour reaches the edge of the grid}
  apart:
    {type: choice, options: [shaded, unshaded], optional: true,
     about: no two cells of this colour share an edge}
*%

% The ground size grows with cells.

% "Each cell is shaded or not."
{ shaded(Cell) } :- cell(Cell).
mark("shaded",Cell) :- shaded(Cell).
colour("shaded",Cell) :- shaded(Cell).
colour("unshaded",Cell) :- cell(Cell), not shaded(Cell).

hidden_set("shaded";"unshaded").
fallback_set("shaded").
in_set(Colour,Cell) :- colour(Colour,Cell).

means((shaded;both),"shaded").
means((unshaded;both),"unshaded").
whole(Clue,Colour) :- shading_connected(Clue,Word), means(Word,Colour).
moored(Clue,Colour) :- shading_reach_edge(Clue,Word), means(Word,Colour).

% "The cells of a colour are connected": all are reached from the first in reading order.
follows((Row,Column),(Row,Column+1)) :- row(Row), column(Column), column(Column+1).
follows((Row,Last),(Row+1,1)) :- column_count(Last), row(Row), row(Row+1).
after(Colour,Next) :- whole(_,Colour), colour(Colour,Cell), follows(Cell,Next).
after(Colour,Next) :- after(Colour,Cell), follows(Cell,Next).
reached(Colour,Cell) :- whole(_,Colour), colour(Colour,Cell), not after(Colour,Cell).
reached(Colour,Next) :- reached(Colour,Cell), beside(Cell,Next), colour(Colour,Next).
% reason: the {Colour} cells being connected
broken(Clue) :- whole(Clue,Colour), colour(Colour,Cell), not reached(Colour,Cell).

% "Each piece of a colour reaches the edge of the grid." A hole has such edges too.
rim(Cell) :- cell(Cell), #count { Next : beside(Cell,Next) } < 4.
ashore(Colour,Cell) :- moored(_,Colour), rim(Cell), colour(Colour,Cell).
ashore(Colour,Next) :- ashore(Colour,Cell), beside(Cell,Next), colour(Colour,Next).
% reason: the {Colour} cells reaching the edge
broken(Clue) :- moored(Clue,Colour), colour(Colour,Cell), not ashore(Colour,Cell).

% "No 2x2 block is all of one colour."
block((Row,Column),(Row,Column+1),(Row+1,Column),(Row+1,Column+1)) :-
    cell((Row,Column)), cell((Row,Column+1)), cell((Row+1,Column)), cell((Row+1,Column+1)).
% reason: the ban on a 2x2 block at {First} {Second} {Third} {Fourth}
broken(Clue) :-
    shading_no_blocks(Clue,Word), means(Word,Colour), block(First,Second,Third,Fourth),
    colour(Colour,First), colour(Colour,Second), colour(Colour,Third), colour(Colour,Fourth).

% "No two cells of a colour share an edge."
broken(Clue) :-
    shading_apart(Clue,Word), means(Word,Colour),
    edge(Cell,Next), colour(Colour,Cell), colour(Colour,Next).

%* header, continued
description: >
  Each field names the colour that it is about. Connected means in one piece through shared edges;
  a colour without cells is connected. Yin-yang is `{connected: both, no_blocks: both}`, and a cave
  is `{connected: unshaded, reach_edge: shaded}`. Swapping the colours makes a second solution, so
  if no clue tells them apart, shade one cell.
aliases: [yin yang, cave, coral, nurikabe]
works_with: [digits, shape, empty_cells, double_cells, worths]
exports:
  shaded(Cell): The cell is shaded. Part of the solution, as the mark "shaded".
  colour(Colour,Cell): Each cell's colour as text, "shaded" or "unshaded", like its hidden set.
helpers: [shaded/1]
draw:
  - {words: Shade some cells.}
  - {phrase: joined, when: {connected: both}, words: ", and so do all unshaded cells"}
  - {phrase: joined, words: ""}
  - when: {connected: [shaded, both]}
    words: "All shaded cells connect by their edges{joined}."
  - {when: {connected: unshaded}, words: All unshaded cells connect by their edges.}
  - {when: {no_blocks: both}, words: No 2x2 block is all shaded or all unshaded.}
  - {unless: {no_blocks: both}, words: "No 2x2 block is all {no_blocks}."}
  - {when: {reach_edge: both}, words: "Each area, shaded or not, reaches the edge of the grid."}
  - {unless: {reach_edge: both}, words: "Each {reach_edge} area reaches the edge of the grid."}
  - {words: "No two {apart} cells share an edge."}
  - {legend: cells to be shaded}
examples:
  - size: 4
    grid: 1234 3412 2143 4321
    rules: {shading: {connected: both, no_blocks: both}}
    solution_count: 96
*%
