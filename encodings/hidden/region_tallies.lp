%*
format: 1
summary: The cell's digit counts the cells of its own region that it looks at, or adds them up.
description: >
  With `count` or `sum`, that is the clue and the digit is free. `sight` ends each ray at the first
  cell of another region. `side: off` takes the cells of other regions instead, and then `sight`
  ends each ray at the first cell of its own.
clue: tally
regions: any
uses: [outlooks, tallies]
independent: true
fields:
  cell: cell
  count: {type: numbers, optional: true, about: "how many; of several numbers, any one"}
  sum: {type: number, min: 0, optional: true, about: the total of their digits}
  digit: {type: choice, options: [count, sum], optional: true, about: what its digit tells}
  within:
    {type: choice, options: [around, beside, row, column, cross, diagonals, star, box, grid],
     optional: true, about: "where it looks from its cell; around, unless a direction is given"}
  direction: {type: direction, optional: true, about: it looks this way to the edge of the grid}
  itself: {type: flag, about: its own cell is in view too}
  sight: {type: flag, about: "it sees only unbroken runs; along its row and column, unless told"}
  side: {type: choice, options: [own, off], default: own, about: which cells it is after}
invalid:
  two_views: it can look in one way only; keep one of within and direction
  no_rays: sight goes along rays; look within row, column, cross, diagonals or star
draw:
  - {shape: circle, at: cell, label: "{count}", color: teal}
  - {shape: label, at: cell, label: "sum {sum}", when: sum}
  - {shape: pointer, at: cell, toward: direction, when: direction}
examples:
  - size: 4
    regions: chaos
    grid: 1234 3412 2143 4321
    rules: {region_tallies: r3c1}
    solution_count: 14
*%

looks_from(Clue,Cell) :- tally_cell(Clue,Cell).
way(Clue,Way) :- tally_within(Clue,Way).
way(Clue,Way) :- tally_direction(Clue,Way).
aimed(Clue) :- way(Clue,_).
looks(Clue,Way) :- way(Clue,Way).
looks(Clue,around) :- tally(Clue), not aimed(Clue), not tally_sight(Clue).
looks(Clue,cross) :- tally_sight(Clue), not aimed(Clue).
in_view(Clue,Cell) :- tally_itself(Clue), tally_cell(Clue,Cell).
by_sight(Clue) :- tally_sight(Clue).
invalid(Clue,two_views) :- tally_within(Clue,_), tally_direction(Clue,_).
invalid(Clue,no_rays) :- tally_sight(Clue), tally_within(Clue,(around;beside;box;grid)).

% "The cells of its own region."
ours(Clue,Cell) :- tally_cell(Clue,Cell).
ours(Clue,Next) :- tally_cell(Clue,Cell), in_view(Clue,Next), joined(Cell,Next).
ours(Clue,Other) :-
    tally_cell(Clue,Cell), in_view(Clue,Other), not beside(Cell,Other),
    region(Region,Cell), region(Region,Other).
sought(Clue,Cell) :- tally_side(Clue,own), ours(Clue,Cell).
sought(Clue,Cell) :- tally_side(Clue,off), in_view(Clue,Cell), not ours(Clue,Cell).

count_is(Clue,Count) :- tally_count(Clue,_,Count).
sum_is(Clue,Sum) :- tally_sum(Clue,Sum).
digit_is(Clue,Measure) :- tally_digit(Clue,Measure).
told(Clue) :- tally_count(Clue,_,_).
told(Clue) :- tally_sum(Clue,_).
told(Clue) :- tally_digit(Clue,_).
digit_is(Clue,count) :- tally(Clue), not told(Clue).

% For speed only: from a cell of the region, the next one along is in it exactly if they are joined.
onward(Clue,Cell,Next) :-
    tally(Clue), ray(Clue,Direction,Distance,Cell), ray(Clue,Direction,Distance+1,Next),
    beside(Cell,Next).
:- onward(Clue,Cell,Next), ours(Clue,Cell), ours(Clue,Next), not joined(Cell,Next).
:- onward(Clue,Cell,Next), ours(Clue,Cell), not ours(Clue,Next), joined(Cell,Next).
