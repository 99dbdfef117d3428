%*
format: 2
summary: No hidden snake or loop steps between the two cells.
clue: wall
uses: [routes, hidden_sets]
fields:
  cells: {type: cells, inside: true, min: 2, max: 2, steps: king, about: the cells on either side}
  route: {type: name, optional: true, repeats: true, about: "the route's name; without it, all"}
*%

about_routes(Clue) :- wall(Clue).
looks_at(Clue,Name) :- wall_route(Clue,Name).

between(Clue,Cell,Next) :- wall_cells(Clue,1,Cell), wall_cells(Clue,2,Next).
stops(Clue,Cell,Next) :- between(Clue,Cell,Next).

% "It stops the diagonal steps" of every 2x2 block that holds both of its cells.
block((Row,Column),(Row..Row+1,Column..Column+1)) :-
    row(Row), row(Row+1), column(Column), column(Column+1).
around(Clue,Block) :- between(Clue,Cell,Next), block(Block,Cell), block(Block,Next).
stops(Clue,Cell,Next) :-
    around(Clue,Block), block(Block,Cell), block(Block,Next), corner(Cell,Next).
stops(Clue,Next,Cell) :- stops(Clue,Cell,Next).

broken(Clue) :- stops(Clue,Cell,Next), concerns(Clue,Name), linked(Name,Cell,Next).

%* header, continued
description: >
  A wall along an edge also stops the diagonal steps that would pass through either of its ends. A
  wall between two cells that touch at a corner is a post: it stops both diagonal steps there.
aliases: [maze walls]
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
may_lie: true
draw:
  - {phrase: path, when: route, words: "{hidden_sets.route_meant}"}
  - {phrase: path, words: path}
  - {phrase: key, when: route, words: "wall for the {path}"}
  - {phrase: key, words: wall}
  - shape: wall
    at: cells
    legend: "{key}"
    words: No {path} crosses a wall, or passes diagonally through a corner that has one.
examples:
  - size: 4
    grid: 1234 3412 2143 4321
    rules: {hidden_loops: true, walls: [r1c2 r1c3, r2c2 r3c2]}
    solution_count: 60
*%
