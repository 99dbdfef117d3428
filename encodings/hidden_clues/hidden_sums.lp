%*
format: 2
summary: The digits on a route, or in shaded cells, that the clue looks at make a sum.
clue: adder
uses: [hidden_tallies, hidden_sets, outlooks, tallies, tally_numbers]
fields:
  cell: {type: cell, optional: true, about: where the clue stands}
  sum: {type: number, optional: true, open: true, about: their total}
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

seeks(Clue,Side) :- adder_side(Clue,Side).
looks_at(Clue,Name) :- adder_of(Clue,Name).

looks_from(Clue,Cell) :- adder_cell(Clue,Cell).
looks(Clue,Way) :- adder_within(Clue,Way).
looks(Clue,Way) :- adder_directions(Clue,_,Way).
looks(Clue,around) :- adder_cell(Clue,_), #count { Field : view(Clue,Field) } = 0.
in_view(Clue,Cell) :- adder_line(Clue,Line), in_line(Line,Cell).
in_view(Clue,Cell) :- adder_cells(Clue,_,Cell).
in_view(Clue,Cell) :- adder_itself(Clue), adder_cell(Clue,Cell).

sum_is(Clue,Sum) :- adder_sum(Clue,Sum).
numbered(Clue) :- adder_sum(Clue,_).
numbered(Clue) :- left_open(Clue).
digit_is(Clue,sum) :- adder(Clue), not numbered(Clue).

view(Clue,line) :- adder_line(Clue,_).
view(Clue,cells) :- adder_cells(Clue,_,_).
view(Clue,within) :- adder_within(Clue,_).
view(Clue,directions) :- adder_directions(Clue,_,_).

%% check

possible_sum(Clue,Sum) :- adder(Clue), may_add_to(Clue,Sum).

invalid(Clue,two_views) :- adder(Clue), #count { Field : view(Clue,Field) } > 1.
invalid(Clue,no_view) :-
    adder(Clue), #count { Field : view(Clue,Field); Cell : adder_cell(Clue,Cell) } = 0.

%* header, continued
description: >
  The clue looks at a `line`, at a list of `cells`, or out from its `cell`; nothing blocks its
  view. Without `sum`, the digit in `cell` is the sum. Without `of`, it means all routes, or if
  there are none the shaded cells. `side: off` takes the other cells instead, and `side: own` those
  on the same side as `cell`.
  Of `hidden_parts`, it means its own cell's part; `digit_kinds` names sets such as the odd digits.
aliases: [shaded sums, snake sums]
works_with: [digits, shape, worths]
independent: true
invalid:
  two_views: it can look in one way only; keep one of line, cells, within and directions
  no_view: say where it looks; add a cell, a line or cells
draw:
  - {phrase: subject, words: "{outlooks.holder}"}
  - {phrase: subject, when: sum, words: The small number at a diamond}
  - {phrase: subject, words: The digit in a diamond}
  - {phrase: tie, when: [cell, cells], words: "{letter}"}
  - {phrase: view, when: tie, words: in the teal cage with its letter}
  - {phrase: view, words: "{outlooks.view}"}
  - {phrase: seen, words: "cells {view} that are {hidden_sets.sought}{outlooks.own}"}
  - {phrase: told, words: "{subject} is the sum of the digits in the {seen}."}
  - {phrase: key, words: "adds up {seen}"}
  - {shape: diamond, at: cell, label: "{sum}", legend: "{key}", words: "{told}"}
  - {shape: label, at: line, unless: cell, label: "{sum}", legend: "{key}", words: "{told}"}
  - shape: cage
    at: cells
    unless: cell
    label: "{sum}"
    color: teal
    legend: "{key}"
    words: "{told}"
  - {shape: cage, at: cells, when: cell, color: teal, label: "{tie}", legend: "{key}"}
  - {shape: label, at: cell, when: tie, label: "{tie}", legend: "{key}"}
  - {shape: pointer, at: cell, toward: directions, when: directions, legend: "{key}"}
examples:
  - size: 4
    grid: 1234 3412 2143 4321
    rules: {hidden_loops: true, hidden_sums: {line: r1, sum: 9}}
    solution_count: 30
*%
