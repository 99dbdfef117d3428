%*
format: 2
summary: So many of the cells that the clue looks at are on a route, or shaded.
clue: counter
uses: [hidden_tallies, hidden_sets, outlooks, tallies, tally_numbers]
fields:
  cell: {type: cell, optional: true, about: where the clue stands}
  count: {type: numbers, optional: true, open: true, about: "how many; of several numbers, any one"}
  min_count: {type: number, min: 0, optional: true, about: at least so many}
  max_count: {type: number, min: 0, optional: true, about: at most so many}
  line: {type: line, optional: true, about: it looks at this whole line}
  cells: {type: cells, inside: true, optional: true, about: it looks at these cells}
  within:
    {type: choice, options: [around, beside, row, column, cross, diagonals, star, box, grid],
     optional: true, about: "where it looks from its cell; around, unless directions are given"}
  directions: {type: directions, optional: true, about: it looks these ways to the edge}
  itself: {type: flag, about: its own cell is in view too}
  of: {type: name, optional: true, repeats: true, about: "the route, colour, parts or kind"}
  side: {type: choice, options: [on, off, own], default: on, about: which cells it is after}
*%

seeks(Clue,Side) :- counter_side(Clue,Side).
looks_at(Clue,Name) :- counter_of(Clue,Name).

looks_from(Clue,Cell) :- counter_cell(Clue,Cell).
looks(Clue,Way) :- counter_within(Clue,Way).
looks(Clue,Way) :- counter_directions(Clue,_,Way).
looks(Clue,around) :- counter_cell(Clue,_), #count { Field : view(Clue,Field) } = 0.
in_view(Clue,Cell) :- counter_line(Clue,Line), in_line(Line,Cell).
in_view(Clue,Cell) :- counter_cells(Clue,_,Cell).
in_view(Clue,Cell) :- counter_itself(Clue), counter_cell(Clue,Cell).

count_is(Clue,Count) :- counter_count(Clue,_,Count).
digit_is(Clue,count) :- counter(Clue), not numbered(Clue).
numbered(Clue) :- counter_count(Clue,_,_).
numbered(Clue) :- left_open(Clue).
numbered(Clue) :- counter_min_count(Clue,_).
numbered(Clue) :- counter_max_count(Clue,_).
broken(Clue) :- counter_min_count(Clue,Least), #count { Cell : tallied(Clue,Cell) } < Least.
broken(Clue) :- counter_max_count(Clue,Most), #count { Cell : tallied(Clue,Cell) } > Most.

view(Clue,line) :- counter_line(Clue,_).
view(Clue,cells) :- counter_cells(Clue,_,_).
view(Clue,within) :- counter_within(Clue,_).
view(Clue,directions) :- counter_directions(Clue,_,_).

%% check

possible_count(Clue,Count) :- counter(Clue), may_count(Clue,Count).

invalid(Clue,two_views) :- counter(Clue), #count { Field : view(Clue,Field) } > 1.
invalid(Clue,no_view) :-
    counter(Clue), #count { Field : view(Clue,Field); Cell : counter_cell(Clue,Cell) } = 0.

%* header, continued
description: >
  The clue looks at a `line`, at a list of `cells`, or out from its `cell`; nothing blocks its
  view. Without a count, the digit in `cell` is the count. Without `of`, it means all routes, or if
  there are none the shaded cells. `side: off` takes the other cells instead, and `side: own` those
  on the same side as `cell`.
  Of `hidden_parts`, it means its own cell's part; `digit_kinds` names sets such as the odd digits.
aliases: [minesweeper, counting arrows]
works_with: [digits, shape, worths]
independent: true
invalid:
  two_views: it can look in one way only; keep one of line, cells, within and directions
  no_view: say where it looks; add a cell, a line or cells
draw:
  - {phrase: bounds, words: "{min_count}–{max_count}"}
  - {phrase: bounds, words: "≥{min_count}"}
  - {phrase: bounds, words: "≤{max_count}"}
  - {phrase: number, words: "{count:or}, {bounds}"}
  - {phrase: number, words: "{count:or}"}
  - {phrase: number, words: "{bounds}"}
  - {phrase: subject, words: "{outlooks.holder}"}
  - {phrase: subject, when: number, words: The small number at a circle}
  - {phrase: subject, words: The digit in a circle}
  - {phrase: tie, when: [cell, cells], words: "{letter}"}
  - {phrase: view, when: tie, words: in the teal cage with its letter}
  - {phrase: view, words: "{outlooks.view}"}
  - {phrase: seen, words: "cells {view} that are {hidden_sets.sought}{outlooks.own}"}
  - {phrase: told, words: "{subject} counts the {seen}."}
  - {phrase: key, words: "counts {seen}"}
  - {shape: circle, at: cell, label: "{number}", legend: "{key}", words: "{told}"}
  - {shape: label, at: line, unless: cell, label: "{number}", legend: "{key}", words: "{told}"}
  - shape: cage
    at: cells
    unless: cell
    label: "{number}"
    color: teal
    legend: "{key}"
    words: "{told}"
  - {shape: cage, at: cells, when: cell, color: teal, label: "{tie}", legend: "{key}"}
  - {shape: label, at: cell, when: tie, label: "{tie}", legend: "{key}"}
  - {shape: pointer, at: cell, toward: directions, when: directions, legend: "{key}"}
examples:
  - size: 4
    grid: 1234 3412 2143 4321
    rules: {hidden_loops: true, hidden_counts: [{line: r1, count: 3}, {cell: r3c3}]}
    solution_count: 8
*%
