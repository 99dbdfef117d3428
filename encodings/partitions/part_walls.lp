%*
format: 2
summary: The two cells do not lie in one hidden part; or with `together`, they do.
clue: part_wall
uses: [parts, hidden_sets]
fields:
  cells: {type: cells, inside: true, min: 2, max: 2, steps: edge, about: the cells on either side}
  together: {type: flag, about: no border runs between them}
  of: {type: name, optional: true, repeats: true, about: "the parts, colour, route or kind"}
  side: {type: choice, options: [on, off], default: on, about: off takes all other cells instead}
*%

about_parts(Clue,Side) :- part_wall_side(Clue,Side).
looks_at(Clue,Name) :- part_wall_of(Clue,Name).

joins(Clue) :-
    subject(Clue,Name), part_wall_cells(Clue,1,Cell), part_wall_cells(Clue,2,Next),
    bonded(Name,Cell,Next).
broken(Clue) :- part_wall(Clue), joins(Clue), not part_wall_together(Clue).
broken(Clue) :- part_wall_together(Clue), not joins(Clue).

%% check

invalid(Clue,of_route) :- part_wall(Clue), subject(Clue,Name), default_set(Name).

%* header, continued
aliases: [given borders, fillomino walls]
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
invalid:
  of_route: a wall for a snake or loop goes under walls
draw:
  - shape: wall
    at: cells
    unless: together
    color: green
    legend: "border of a {parts.part}"
    words: "The cells on either side of a green wall do not lie in one {parts.part}."
  - shape: label
    at: cells
    when: together
    label: "="
    color: green
    legend: "in one {parts.part}"
    words: "Cells with a green = between them lie in one {parts.part}."
examples:
  - size: 4
    grid: 1234 3412 2143 4321
    rules: {hidden_parts: {size: 2}, part_walls: r1c1 r1c2}
    solution_count: 18
*%
