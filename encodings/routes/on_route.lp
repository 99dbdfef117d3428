%*
format: 2
summary: The cell is on a hidden snake or loop.
clue: through
uses: [routes, hidden_sets]
fields:
  cell: {type: cell, inside: true}
  route: {type: name, optional: true, repeats: true, about: "the route's name; without it, any"}
  shape: {type: choice, options: [straight, bend, end], optional: true, about: what it does there}
*%

about_routes(Clue) :- through(Clue).
looks_at(Clue,Name) :- through_route(Clue,Name).

shaped(Clue) :- through_shape(Clue,_).
place(Clue,Name,Cell) :- through_cell(Clue,Cell), concerns(Clue,Name).
met(Clue) :- place(Clue,Name,Cell), not shaped(Clue), on_route(Name,Cell).
met(Clue) :- place(Clue,Name,Cell), through_shape(Clue,straight), straight(Name,Cell).
met(Clue) :- place(Clue,Name,Cell), through_shape(Clue,bend), bend(Name,Cell).
met(Clue) :- place(Clue,Name,Cell), through_shape(Clue,end), end_of(Name,Cell).
broken(Clue) :- through(Clue), not met(Clue).

%* header, continued
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
may_lie: true
draw:
  - {phrase: one, words: "a {hidden_sets.route_meant}"}
  - shape: tint
    at: cell
    color: green
    label: "{shape}"
    legend: "on {one}"
    words: "Green cells lie on {one}."
  - {when: {shape: straight}, words: It goes straight on there.}
  - {when: {shape: bend}, words: It turns there.}
  - {when: {shape: end}, words: It has an end there.}
examples:
  - size: 4
    grid: 1234 3412 2143 4321
    rules: {hidden_loops: true, on_route: r1c1 r4c4}
    solution_count: 42
*%
