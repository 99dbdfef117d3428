%* speed_with: [digits, shape, empty_cells, double_cells, worths, open_numbers] *%

% Three links round a square put its four cells in one part.
:- finds(_,Name), edge(First,Fourth), bonded(Name,First,Second), bonded(Name,Second,Third),
    bonded(Name,Third,Fourth), First != Third, Second != Fourth, not link(Name,First,Fourth).

% Only the circles need be traced, if each part has one.
seeded(Name) :- circled(Clue,Name), not relaxable(Clue).
closed_anyway(Name) :- seeded(Name).
:- seeded(Name), finds(_,Name), marked(Name,Circle), edge(Cell,Next),
    mate(Name,Circle,Cell), mate(Name,Circle,Next), not link(Name,Cell,Next).

% Nor can a border run within a rectangle, or between cells of a part if equal sizes are apart.
closed_anyway(Name) :- hidden_part_shape(Clue,rectangle), finds(Clue,Name), not relaxable(Clue).
closed_anyway(Name) :- hidden_part_equal_sizes(Clue,apart), finds(Clue,Name), not relaxable(Clue).
