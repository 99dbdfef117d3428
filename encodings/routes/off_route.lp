%*
format: 2
summary: The cell is on no hidden snake or loop.
clue: aside
uses: [routes, hidden_sets]
fields:
  cell: {type: cell, inside: true}
  route: {type: name, optional: true, repeats: true, about: "the route's name; without it, all"}
  side: {type: choice, options: [inside, outside], optional: true, about: where it is from a loop}
*%

about_routes(Clue) :- aside(Clue).
looks_at(Clue,Name) :- aside_route(Clue,Name).

place(Clue,Name,Cell) :- aside_cell(Clue,Cell), concerns(Clue,Name).
broken(Clue) :- place(Clue,Name,Cell), on_route(Name,Cell).

% "It is inside a loop, or outside."
inside(Clue) :- aside_side(Clue,_), place(Clue,Name,Cell), enclosed(Name,Cell).
broken(Clue) :- aside_side(Clue,inside), not inside(Clue).
broken(Clue) :- aside_side(Clue,outside), inside(Clue).

%% check

invalid(Clue,no_loop) :-
    aside_side(Clue,_), not closed(Route) : concerns(Clue,Name), route(Route,Name).

%* header, continued
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
may_lie: true
invalid:
  no_loop: only a loop has an inside and an outside; delete side, or name a loop
draw:
  - {phrase: none, words: "on no {hidden_sets.route_meant}"}
  - shape: tint
    at: cell
    color: red
    label: "{side}"
    legend: "{none}"
    words: "Red cells lie {none}."
  - {when: {side: inside}, words: They lie inside such a loop.}
  - {when: {side: outside}, words: They lie inside no such loop.}
examples:
  - size: 4
    grid: 1234 3412 2143 4321
    rules: {hidden_loops: true, off_route: r1c1 r4c4}
    solution_count: 61
*%
