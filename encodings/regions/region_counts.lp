%*
format: 2
summary: A digit counts the cells of its own region among the nine around it, itself included.
clue: region_count
uses: [digit_counts, inner_cells]
regions: any
fields:
  cell: {type: cell, about: the cell that holds the count}
  cells: {type: cells, inside: true, optional: true,
    about: the cells to count in place of those nine}
  offset: {type: number, min: 0, max: 1, default: 0, about: 1 leaves the first cell uncounted}
*%

listed(Clue) :- region_count_cells(Clue,_,_).
home(Clue,Cell) :- region_count_cells(Clue,1,Cell).
home(Clue,Cell) :- region_count_cell(Clue,Cell), not listed(Clue).
watched(Clue,Cell) :- region_count_cells(Clue,_,Cell).
watched(Clue,(Row+Down,Column+Right)) :-
    region_count_cell(Clue,(Row,Column)), not listed(Clue), Down = -1..1, Right = -1..1,
    cell((Row+Down,Column+Right)).

% "The digit counts the watched cells that share the region."
counter(Clue,Cell,Offset) :- region_count_cell(Clue,Cell), region_count_offset(Clue,Offset).
counted(Clue,Home) :- home(Clue,Home).
counted(Clue,Cell) :- home(Clue,Home), watched(Clue,Cell), joined(Home,Cell).
counted(Clue,Cell) :-
    home(Clue,Home), watched(Clue,Cell), not beside(Home,Cell),
    region(Region,Home), region(Region,Cell).

%% check

inner(Clue,Cell) :- region_count_cell(Clue,Cell), not listed(Clue).

%* header, continued
description: With `cells`, it counts those of them that lie in the region of the first.
aliases: [chaos counts]
works_with: [digits, shape, worths]
independent: true
draw:
  - {phrase: first, when: cells, words: the first}
  - {phrase: first, words: itself}
  - {phrase: own, when: {offset: 1}, words: "not counting {first}"}
  - {phrase: own, words: "{first} included"}
  - phrase: counts
    words: "counts those of {cells:and} that lie in the region of the first, {own}"
  - {phrase: counts, words: "counts the cells of its region in the 3x3 block around it, {own}"}
  - {shape: square, at: cell, legend: "{counts}", words: "The digit in a square {counts}."}
looks:
  - mark: circle cage square
    says: [how many|digit & surrounding|3x3|around & same|own region & including]
    words: up 9 itself belong count centre amounts
    wordings:
      - a digit in <mark> [also] indicate how many of the up to 9 surrounding cell including itself
        is in the same region as that circle
examples:
  - size: 4
    regions: chaos
    grid: 1234 .... .... ....
    rules: {region_counts: r1c2 r3c3}
    solution_count: 26
*%
