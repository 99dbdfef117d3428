%*
format: 2
summary: The hidden part around the dot looks the same when turned by 180 degrees about it.
clue: galaxy
uses: [parts, hidden_sets]
fields:
  cells: {type: cells, inside: true, max: 4, about: the cells that the dot touches}
  of: {type: name, optional: true, repeats: true, about: "the parts, colour, route or kind"}
  side: {type: choice, options: [on, off], default: on, about: off takes all other cells instead}
*%

about_parts(Clue,Side) :- galaxy_side(Clue,Side).
looks_at(Clue,Name) :- galaxy_of(Clue,Name).

corners(Clue,Top,Left,Bottom,Right) :-
    galaxy(Clue), Top = #min { Row : galaxy_cells(Clue,_,(Row,_)) },
    Bottom = #max { Row : galaxy_cells(Clue,_,(Row,_)) },
    Left = #min { Column : galaxy_cells(Clue,_,(_,Column)) },
    Right = #max { Column : galaxy_cells(Clue,_,(_,Column)) }.
place(Clue,Name,Cell) :- galaxy_cells(Clue,1,Cell), subject(Clue,Name).
marked(Name,Cell) :- place(_,Name,Cell).
traced(Name,Cell) :- place(_,Name,Cell).

% "The dot lies wholly in one part."
broken(Clue) :-
    place(Clue,Name,Cell), corners(Clue,Top,Left,Bottom,Right),
    Row = Top..Bottom, Column = Left..Right, not mate(Name,Cell,(Row,Column)).

% "With each cell, the part has the one that lies opposite."
broken(Clue) :-
    place(Clue,Name,Cell), corners(Clue,Top,Left,Bottom,Right), mate(Name,Cell,(Row,Column)),
    not mate(Name,Cell,(Top+Bottom-Row,Left+Right-Column)).

%% check

invalid(Clue,no_dot) :- corners(Clue,Top,_,Bottom,_), Bottom > Top+1.
invalid(Clue,no_dot) :- corners(Clue,_,Left,_,Right), Right > Left+1.
invalid(Clue,no_dot) :- galaxy_cells(Clue,3,_), #count { Cell : galaxy_cells(Clue,_,Cell) } = 3.

%* header, continued
description: >
  The dot is in the middle of its `cells`: one cell, two that share an edge, or the two or four at
  a corner. It lies wholly in its part. If every part has a dot, write
  `hidden_parts: {circles: one}`.
aliases: [spiral galaxies, tentai show]
works_with: [digits, shape, empty_cells, double_cells, worths]
may_lie: true
invalid:
  no_dot: a dot touches one cell, two neighbours or the cells at one corner; for several dots write
    a list, as in [r1c1, r2c2 r2c3]
draw:
  - {phrase: key, words: "centre of a {parts.part}"}
  - phrase: told
    words: >
      A white dot is the centre of a {parts.part}, which looks the same when turned by 180
      degrees about it.
  - {shape: dot, at: cells, legend: "{key}", words: "{told}"}
examples:
  - size: 4
    grid: 1234 3412 2143 4321
    rules: {hidden_parts: {circles: one}, galaxies: [r1c1, r2c2 r3c3, r4c4, r1c4, r4c1]}
    solution_count: 1
  - grid: 1234 3412 2143 4321
    rules: {hidden_parts: {circles: one}, galaxies: [r2c2 r3c3]}
    solution_count: 1
*%
