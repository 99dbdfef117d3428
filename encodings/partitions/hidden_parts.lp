%*
format: 2
summary: The grid is to be divided into connected parts, as in fillomino.
clue: hidden_part
uses: [borders, parts, hidden_sets]
fields:
  name:
    {type: name, optional: true, repeats: true,
     about: "what other clues call them; without it, parts"}
  cover: {type: flag, default: true, about: every cell lies in a part}
  count: {type: number, min: 0, optional: true, open: true, about: how many parts there are}
  size: {type: number, min: 1, optional: true, open: true, each: part, about: the number of cells of each}
  min_size: {type: number, min: 1, optional: true, about: the fewest cells that one may have}
  max_size: {type: number, min: 1, optional: true, about: the most cells that one may have}
  equal_sizes:
    {type: choice, options: [touch, apart, never], default: touch,
     about: "parts of one size may share an edge, may not, or do not occur"}
  shape:
    {type: choice, options: [rectangle, snake, symmetric], optional: true,
     about: "a snake is one cell wide; symmetric is the same when turned upside down"}
  circles:
    {type: choice, options: [one, some], optional: true,
     about: "each part has exactly one clue of part_sizes or galaxies, or at least one"}
  of: {type: name, optional: true, repeats: true, about: "the parts, colour, route or kind"}
  side: {type: choice, options: [on, off], default: on, about: off takes all other cells instead}
*%

% The ground size grows with cells^2.

#defined unknown/3.
is_open(Clue,count) :- unknown(Clue,count,_).
is_open(Clue,size) :- unknown(Clue,size,_).

describes(Clue) :- hidden_part_of(Clue,_).
named(Clue) :- hidden_part_name(Clue,_).
finds(Clue,Name) :- hidden_part_name(Clue,Name), not describes(Clue).
finds(Clue,"parts") :- hidden_part(Clue), not named(Clue), not describes(Clue).
partition(Name) :- finds(_,Name).
looks_at(Clue,Name) :- finds(Clue,Name).
looks_at(Clue,Name) :- hidden_part_of(Clue,Name).
about_parts(Clue,Side) :- hidden_part_side(Clue,Side).
usual_parts(Name) :- hidden_part_of(Clue,Name), hidden_part_side(Clue,on).
usual_parts(rest(Name)) :- hidden_part_of(Clue,Name), hidden_part_side(Clue,off).

% "The grid is divided into connected parts."
covers(Name) :- finds(Clue,Name), hidden_part_cover(Clue).
part_cell(Name,Cell) :- covers(Name), cell(Cell).
{ used(Name,Cell) } :- finds(_,Name), not covers(Name), cell(Cell).
part_cell(Name,Cell) :- used(Name,Cell).
{ link(Name,Cell,Next) } :-
    finds(_,Name), edge(Cell,Next), part_cell(Name,Cell), part_cell(Name,Next).
together(Name,Cell,Next) :- link(Name,Cell,Next).

% A border runs between two parts, never within one.
% reason: the ban on a border within a part between {Cell} and {Next}
traced(Name,Cell) :- finds(_,Name), cell(Cell), not closed_anyway(Name).
:- finds(_,Name), edge(Cell,Next), mate(Name,Cell,Next), not link(Name,Cell,Next).

% "There are so many of them."
compares(Clue) :- hidden_part_count(Clue,_), not is_open(Clue,count).
compares(Clue) :- hidden_part(Clue), is_open(Clue,count).
compares(Clue) :- hidden_part_equal_sizes(Clue,never).
compares(Clue) :- hidden_part_shape(Clue,symmetric).
traced(Name,Cell) :- compares(Clue), subject(Clue,Name), cell(Cell).
broken(Clue) :-
    hidden_part_count(Clue,Count), subject(Clue,Name), #count { Cell : leads(Name,Cell) } != Count.

% "Each has so many cells."
smallest(Clue,Name,Size) :- subject(Clue,Name), hidden_part_min_size(Clue,Size).
largest(Clue,Name,Size) :- subject(Clue,Name), hidden_part_max_size(Clue,Size).
smallest(Clue,Name,Size) :- subject(Clue,Name), hidden_part_size(Clue,Size), not is_open(Clue,size).
largest(Clue,Name,Size) :- subject(Clue,Name), hidden_part_size(Clue,Size), not is_open(Clue,size).
measured(Name,Cell) :- subject(Clue,Name), hidden_part(Clue), is_open(Clue,size), cell(Cell).
broken(Clue) :-
    is_open(Clue,size), hidden_part_size(Clue,Size), subject(Clue,Name), in_part(Name,Cell),
    not part_size(Name,Cell,Size).

% "Two of the same size never share an edge", or "no two have the same size".
measured(Name,Cell) :- hidden_part_equal_sizes(Clue,(apart;never)), subject(Clue,Name), cell(Cell).
broken(Clue) :-
    hidden_part_equal_sizes(Clue,(apart;never)), subject(Clue,Name), edge(Cell,Next),
    part_size(Name,Cell,Size), part_size(Name,Next,Size), not bonded(Name,Cell,Next).
broken(Clue) :-
    hidden_part_equal_sizes(Clue,never), subject(Clue,Name), occurs(Name,Size),
    #count { Cell : leads(Name,Cell), part_size(Name,Cell,Size) } > 1.
occurs(Name,Size) :-
    hidden_part_equal_sizes(Clue,never), subject(Clue,Name), part_size(Name,_,Size).

% "Each is a rectangle": it has no inner corner.
broken(Clue) :-
    hidden_part_shape(Clue,rectangle), subject(Clue,Name),
    bonded(Name,(Row,Column),(Row,Across)), bonded(Name,(Row,Column),(Down,Column)),
    not bonded(Name,(Row,Across),(Down,Across)).

% "Each is a snake": it does not branch, and has an end.
winds(Clue,Name) :- hidden_part_shape(Clue,snake), subject(Clue,Name).
broken(Clue) :- winds(Clue,Name), cell(Cell), #count { Next : bonded(Name,Cell,Next) } > 2.
has_end(Name,Cell) :- winds(_,Name), cell(Cell), #count { Next : bonded(Name,Cell,Next) } < 2.
has_end(Name,Next) :- has_end(Name,Cell), bonded(Name,Cell,Next).
broken(Clue) :- winds(Clue,Name), cell(Cell), not has_end(Name,Cell).

% "Each looks the same upside down." That swaps its first cell with its last.
turns(Clue,Name) :- hidden_part_shape(Clue,symmetric), subject(Clue,Name).
precedes(Name,Cell) :- turns(_,Name), mate(Name,Cell,Other), Other > Cell.
spans(Name,First,Last) :-
    turns(_,Name), leads(Name,First), mate(Name,First,Last), First < Last, not precedes(Name,Last).
broken(Clue) :-
    turns(Clue,Name), spans(Name,(Top,Left),(Bottom,Right)), mate(Name,(Top,Left),(Row,Column)),
    (Top,Left) < (Row,Column) < (Bottom,Right),
    not mate(Name,(Top,Left),(Top+Bottom-Row,Left+Right-Column)).

% "Each contains one circle", or at least one.
circled(Clue,Name) :- hidden_part_circles(Clue,_), subject(Clue,Name).
traced(Name,Cell) :- circled(_,Name), marked(Name,Cell).
has_circle(Name,Other) :- circled(_,Name), marked(Name,Cell), mate(Name,Cell,Other).
broken(Clue) :- circled(Clue,Name), in_part(Name,Cell), not has_circle(Name,Cell).
broken(Clue) :-
    hidden_part_circles(Clue,one), subject(Clue,Name), cell(Other),
    #count { Cell : marked(Name,Cell), mate(Name,Cell,Other) } > 1.

%% check

cells(Count) :- Count = #count { Cell : cell(Cell) }.
possible_count(Clue,0..Cells) :- hidden_part(Clue), cells(Cells).
possible_size(Clue,1..Cells) :- hidden_part(Clue), cells(Cells).

invalid(Clue,sizes(Least,Most)) :-
    hidden_part(Clue), smallest(Clue,_,Least), largest(Clue,_,Most), Least > Most.
invalid(Clue,taken(Name)) :- finds(Clue,Name), hidden_set(Name).
invalid(Clue,not_found) :- describes(Clue), named(Clue).
invalid(Clue,not_found) :- describes(Clue), not hidden_part_cover(Clue).
invalid(Clue,of_route) :- describes(Clue), subject(Clue,Name), default_set(Name).
invalid(Clue,no_set) :- finds(Clue,_), hidden_part_side(Clue,off).

%* header, continued
description: >
  The parts are part of the solution, and are drawn as borders. They are no houses: rules about
  their digits go under `hidden_groups`. Their number is free unless `count` gives it. Fillomino is
  `{equal_sizes: apart}` with `part_sizes`. With `of`, nothing is divided: the fields describe the
  connected pieces of a colour, of a kind of digit, or of the cells off a route.
aliases: [fillomino, shikaku, polyominoes, islands, hidden regions, hidden cages]
works_with: [digits, shape, empty_cells, double_cells, worths]
helpers: [used/2, link/3]
invalid:
  sizes(Least,Most): no size is at least {Least} and at most {Most}; change one of them
  taken(Name): a route, colour or kind is named {Name} too; to describe its pieces, write 'of'
    for 'name'
  not_found: "with 'of', the pieces have that name and cover those cells; delete name and cover"
  of_route: "a route's own shape goes under hidden_snakes or hidden_loops; for the areas off it, add
    'side: off'"
  no_set: "say of what it takes the other cells, as in 'of: loop'"
draw:
  - {phrase: part, when: of, words: "{parts.part}"}
  - {phrase: part, words: region}
  - {phrase: named, words: ", named “{name}”"}
  - {phrase: named, words: ""}
  - {phrase: regions, words: "{count} connected regions{named}"}
  - {phrase: regions, words: "connected regions{named}"}
  - {when: cover, unless: of, words: "Divide the grid along its lines into {regions}."}
  - {unless: [cover, of],
     words: "Find {regions}, which do not overlap and need not cover the grid."}
  - {when: of, words: "Take each {part} as a shape."}
  - {when: of, words: "There are {count} of them."}
  - {words: "Each has {size} cells."}
  - {words: "Each has at least {min_size} cells."}
  - {words: "Each has at most {max_size} cells."}
  - {when: {equal_sizes: apart}, words: Two of the same size never share an edge.}
  - {when: {equal_sizes: never}, words: No two have the same size.}
  - {when: {shape: rectangle}, words: Each is a rectangle.}
  - when: {shape: snake}
    words: "Each is a snake: a path one cell wide, which may touch itself only at a corner."
  - {when: {shape: symmetric}, words: Each looks the same when turned by 180 degrees.}
  - {when: {circles: one}, words: Each contains exactly one circle.}
  - {when: {circles: some}, words: Each contains at least one circle.}
  - {legend: regions to be found}
examples:
  - size: 4
    grid: 1234 3412 2143 4321
    rules: {hidden_parts: {size: 4}}
    solution_count: 117
*%
