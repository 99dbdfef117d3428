%*
format: 2
summary: The cell's digit is how many cells of a route or shading it sees, itself included.
clue: watcher
uses: [hidden_tallies, hidden_sets, outlooks, tallies, tally_numbers]
fields:
  cell: cell
  count: {type: number, min: 0, optional: true, open: true, about: how many cells it sees}
  sum: {type: number, optional: true, open: true, about: the total of the digits that it sees}
  within: {type: choice, options: [row, column, cross, diagonals, star], optional: true}
  directions: {type: directions, optional: true, about: it looks these ways only}
  itself: {type: flag, default: true, about: the cell is of that kind and counts}
  of: {type: name, optional: true, repeats: true, about: "the route, colour, parts or kind"}
  side: {type: choice, options: [on, off, own], default: on, about: which cells it is after}
*%

by_sight(Clue) :- watcher(Clue).
seeks(Clue,Side) :- watcher_side(Clue,Side).
looks_at(Clue,Name) :- watcher_of(Clue,Name).

looks_from(Clue,Cell) :- watcher_cell(Clue,Cell).
way(Clue,Way) :- watcher_within(Clue,Way).
way(Clue,Way) :- watcher_directions(Clue,_,Way).
looks(Clue,Way) :- way(Clue,Way).
looks(Clue,cross) :- watcher(Clue), #count { Way : way(Clue,Way) } = 0.

% "The cell is of that kind, and counts itself."
in_view(Clue,Cell) :- watcher_itself(Clue), watcher_cell(Clue,Cell).
broken(Clue) :- watcher_itself(Clue), watcher_cell(Clue,Cell), not sought(Clue,Cell).

count_is(Clue,Count) :- watcher_count(Clue,Count).
sum_is(Clue,Sum) :- watcher_sum(Clue,Sum).
numbered(Clue) :- watcher_count(Clue,_).
numbered(Clue) :- watcher_sum(Clue,_).
numbered(Clue) :- left_open(Clue).
digit_is(Clue,count) :- watcher(Clue), not numbered(Clue).

%% check

possible_count(Clue,Count) :- watcher(Clue), may_count(Clue,Count).
possible_sum(Clue,Sum) :- watcher(Clue), may_add_to(Clue,Sum).

invalid(Clue,two_views) :- watcher_within(Clue,_), watcher_directions(Clue,_,_).

%* header, continued
description: >
  The cell is of the kind that it looks for, and sees along its row and column up to the first cell
  of another kind. With `itself: false` it may be of either kind, and does not count. With `count`
  or `sum`, its digit is free. Without `of`, it means all routes, or if there are none the shaded
  cells. `side: off` takes the other cells instead, and `side: own` those on the cell's own side.
  Of `hidden_parts`, it means its own cell's part; `digit_kinds` names sets such as the odd digits.
  For a clue outside the grid, see `outside_sight`.
aliases: [cave clues, kurodoko, vision clues]
works_with: [digits, shape, worths]
independent: true
invalid:
  two_views: it can look in one way only; keep one of within and directions
draw:
  - {phrase: own, when: itself, words: itself included}
  - {phrase: own, words: not counting itself}
  - {phrase: key, words: "sees cells that are {hidden_sets.sought}, {outlooks.rays}, {own}"}
  - {phrase: looks, when: itself, unless: {side: own}, words: "is {hidden_sets.sought}, and sees"}
  - {phrase: looks, words: sees}
  - shape: square
    at: cell
    label: "{count}"
    legend: "{key}"
    words: >
      A cell with a square {looks} the cells {outlooks.rays} that are {hidden_sets.sought}; any
      other cell blocks its view.
  - {shape: label, at: cell, label: "Σ{sum}", when: sum, legend: "{key}"}
  - {shape: pointer, at: cell, toward: directions, when: directions, legend: "{key}"}
  - {unless: {itself: true, side: own}, words: "It need not be {hidden_sets.sought} itself."}
  - {unless: [count, sum], words: "Its digit counts the cells that it sees, {own}."}
  - {when: count, words: "The cells that it sees, {own}, are as many as its small number."}
  - {when: sum, words: "The digits that it sees, {own}, add up to its number after Σ."}
examples:
  - size: 4
    grid: 1234 3412 2143 4321
    rules: {hidden_loops: true, hidden_sight: r2c2}
    solution_count: 34
*%
