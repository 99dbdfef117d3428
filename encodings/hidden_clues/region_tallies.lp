%*
format: 2
summary: The cell's digit counts the cells of its own region that it looks at, or adds them up.
clue: tally
uses: [outlooks, tallies, tally_numbers]
regions: any
fields:
  cell: {type: cell, inside: true}
  count: {type: numbers, optional: true, open: true, about: "how many; of several numbers, any one"}
  sum: {type: number, optional: true, open: true, about: the total of their digits}
  digit: {type: choice, options: [count, sum], optional: true, about: what its digit tells}
  within:
    {type: choice, options: [around, beside, row, column, cross, diagonals, star, box, grid],
     optional: true, about: "where it looks from its cell; around, unless directions are given"}
  directions: {type: directions, optional: true, about: it looks these ways to the edge}
  itself: {type: flag, about: its own cell is in view too}
  sight: {type: flag, about: "it sees only unbroken runs; along its row and column, unless told"}
  side: {type: choice, options: [own, off], default: own, about: which cells it is after}
*%

looks_from(Clue,Cell) :- tally_cell(Clue,Cell).
way(Clue,Way) :- tally_within(Clue,Way).
way(Clue,Way) :- tally_directions(Clue,_,Way).
aimed(Clue) :- way(Clue,_).
looks(Clue,Way) :- way(Clue,Way).
looks(Clue,around) :- tally(Clue), not aimed(Clue), not tally_sight(Clue).
looks(Clue,cross) :- tally_sight(Clue), not aimed(Clue).
in_view(Clue,Cell) :- tally_itself(Clue), tally_cell(Clue,Cell).
by_sight(Clue) :- tally_sight(Clue).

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
told(Clue) :- left_open(Clue).
digit_is(Clue,count) :- tally(Clue), not told(Clue).

%% check

possible_count(Clue,Count) :- tally(Clue), may_count(Clue,Count).
possible_sum(Clue,Sum) :- tally(Clue), may_add_to(Clue,Sum).

invalid(Clue,two_views) :- tally_within(Clue,_), tally_directions(Clue,_,_).
invalid(Clue,no_rays) :- tally_sight(Clue), tally_within(Clue,(around;beside;box;grid)).

%* header, continued
description: >
  With `count` or `sum`, that is the clue and the digit is free. `sight` ends each ray at the first
  cell of another region. `side: off` takes the cells of other regions instead, and then `sight`
  ends each ray at the first cell of its own.
works_with: [digits, shape, worths]
independent: true
invalid:
  two_views: it can look in one way only; keep one of within and directions
  no_rays: sight goes along rays; look within row, column, cross, diagonals or star
draw:
  - {phrase: kind, when: {side: own}, words: in its own region}
  - {phrase: kind, words: in other regions}
  - {phrase: own, when: {itself: true, side: own}, words: ", its own included"}
  - {phrase: own, when: {side: own}, words: ", not counting its own"}
  - {phrase: own, words: ""}
  - phrase: seen
    when: sight
    words: "cells {outlooks.rays} that are {kind}, each way up to the first that is not{own}"
  - {phrase: seen, words: "cells {outlooks.view} that are {kind}{own}"}
  - {phrase: adds, when: {digit: sum}, words: adds up}
  - {phrase: counts, when: {digit: count}, words: counts}
  - {phrase: counts, unless: [digit, count, sum], words: counts}
  - {phrase: key, words: "its digit {adds} {seen}"}
  - {phrase: key, words: "its digit {counts} {seen}"}
  - {phrase: key, words: "its number is about {seen}"}
  - shape: circle
    at: cell
    label: "{count:or}"
    color: teal
    legend: "{key}"
    words: "A teal circle looks at the {seen}."
  - {shape: label, at: cell, label: "Σ{sum}", when: sum, legend: "{key}"}
  - {shape: pointer, at: cell, toward: directions, when: directions, legend: "{key}"}
  - {when: counts, words: Its digit tells how many they are.}
  - {when: adds, words: Its digit is the sum of their digits.}
  - {when: count, words: Its small number tells how many they are.}
  - {when: sum, words: Their digits add up to the number after Σ.}
examples:
  - size: 4
    regions: chaos
    grid: 1234 3412 2143 4321
    rules: {region_tallies: r3c1}
    solution_count: 14
*%
