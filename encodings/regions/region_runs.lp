%*
format: 2
summary: A digit counts the cells of its own region that it sees in the directions of its arrows.
clue: region_run
uses: [digit_counts, inner_cells]
regions: any
fields:
  cell: {type: cell, about: the cell that holds the count}
  directions: {type: directions, optional: true, about: where its arrows point}
  arms: {type: groups, inside: true, optional: true,
    about: "in place of directions, the cells of each run"}
  offset: {type: number, min: 0, max: 1, default: 0, about: 1 leaves the first cell uncounted}
*%

steered(Clue) :- region_run_directions(Clue,_,_).
armed(Clue) :- region_run_arms(Clue,_,_,_).
looks(Clue,Direction) :- region_run_directions(Clue,_,Direction).
looks(Clue,(-1,0; 1,0; 0,-1; 0,1)) :- region_run(Clue), not steered(Clue), not armed(Clue).

arm(Clue,Arm,Index,Cell) :- region_run_arms(Clue,Arm,Index,Cell).
arm(Clue,(Down,Right),Steps+1,(Row+Steps*Down,Column+Steps*Right)) :-
    looks(Clue,(Down,Right)), region_run_cell(Clue,(Row,Column)), size(Size), Steps = 0..Size-1,
    cell((Row+Steps*Down,Column+Steps*Right)).

% "A run goes on for as long as it stays in the region."
step(Cell,Next) :- arm(Clue,Arm,Index,Cell), arm(Clue,Arm,Index+1,Next).
stays(Cell,Next) :- step(Cell,Next), joined(Cell,Next).
stays(Cell,Next) :-
    step(Cell,Next), not beside(Cell,Next), region(Region,Cell), region(Region,Next).
run(Clue,Arm,1) :- arm(Clue,Arm,1,_).
run(Clue,Arm,Index+1) :-
    run(Clue,Arm,Index), arm(Clue,Arm,Index,Cell), arm(Clue,Arm,Index+1,Next), stays(Cell,Next).

% "The digit counts the cells of the runs," their common first cell once.
counter(Clue,Cell,Offset) :- region_run_cell(Clue,Cell), region_run_offset(Clue,Offset).
counted(Clue,start) :- region_run(Clue).
counted(Clue,(Arm,Index)) :- run(Clue,Arm,Index), Index > 1.

%% check

inner(Clue,Cell) :- region_run_cell(Clue,Cell), not armed(Clue).
invalid(Clue,both) :- steered(Clue), armed(Clue).
invalid(Clue,apart(Cell,Start)) :-
    region_run_arms(Clue,1,1,Start), region_run_arms(Clue,_,1,Cell), Cell != Start.
invalid(Clue,shared(Cell)) :-
    region_run_arms(Clue,Arm,Index,Cell), Index > 1, region_run_arms(Clue,Other,_,Cell),
    Arm != Other.

%* header, continued
description: >
  The cell itself counts once, and each run ends at another region or at the edge of the grid.
  Without `directions` or `arms`, it looks up, down, left and right. `arms` are runs of any course.
  They all start at one cell, which need not be the one with the digit, and share no other.
aliases: [chaos arrows]
works_with: [digits, shape, worths]
independent: true
invalid:
  both: a clue has directions or arms, not both; delete one of them
  apart(Cell,Start): an arm starts at {Cell} and another at {Start}; start all at one cell
  shared(Cell): two arms pass through {Cell}; only their first cell may be the same
draw:
  - {phrase: first, when: arms, words: their common first cell}
  - {phrase: first, words: its own cell}
  - {phrase: own, when: {offset: 1}, words: "not counting {first}"}
  - {phrase: own, words: "{first} included"}
  - {phrase: runs, words: "along {arms:and}"}
  - {phrase: runs, when: directions, words: where the arrows point}
  - {phrase: runs, words: "in its row and column"}
  - {phrase: key, words: "counts its region {runs}, {own}"}
  - phrase: counts
    words: "counts the cells of its region that it sees {runs}, {own}. A border blocks the view."
  - shape: circle
    at: cell
    unless: directions
    legend: "{key}"
    words: The digit in a circle {counts}
  - shape: pointer
    at: cell
    toward: directions
    when: directions
    legend: "{key}"
    words: The digit in a cell with small arrows {counts}
  - {shape: line, at: arms, width: thin, dashed: true, legend: "{key}"}
looks:
  - mark: circle cage square
    says: [see|seen & region & including]
    unless: [arrow]
    words: how many own same itself can orthogonal row column count border block sight vision
      amounts
  - mark: pointer
    says: [direction & same|own region & including]
    words: how many itself count border block blocked sight visible see edge combined or amounts
examples:
  - size: 4
    regions: chaos
    grid: 1234 .... .... ....
    rules: {region_runs: {cell: r1c2, directions: down}}
    solution_count: 147
*%
