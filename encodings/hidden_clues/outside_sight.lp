%*
format: 2
summary: A number outside tells how many cells of a route or shading it sees from that side.
clue: onlooker
uses: [hidden_tallies, hidden_sets, outlooks, tallies, tally_numbers]
fields:
  cell: {type: outside, about: the place beside its row or column}
  count: {type: number, min: 0, optional: true, open: true, about: how many cells it sees}
  sum: {type: number, optional: true, open: true, about: the total of the digits that it sees}
  of: {type: name, optional: true, repeats: true, about: "the route, colour, parts or kind"}
  side: {type: choice, options: [on, off], default: on, about: which cells it is after}
*%

by_sight(Clue) :- onlooker(Clue).
seeks(Clue,Side) :- onlooker_side(Clue,Side).
looks_at(Clue,Name) :- onlooker_of(Clue,Name).

% "It looks along its row or column", the one way that leads into the grid.
looks_from(Clue,Place) :- onlooker_cell(Clue,Place).
looks(Clue,cross) :- onlooker(Clue).

count_is(Clue,Count) :- onlooker_count(Clue,Count).
sum_is(Clue,Sum) :- onlooker_sum(Clue,Sum).

%% check

possible_count(Clue,Count) :- onlooker(Clue), may_count(Clue,Count).
possible_sum(Clue,Sum) :- onlooker(Clue), may_add_to(Clue,Sum).

numbered(Clue) :- onlooker_count(Clue,_).
numbered(Clue) :- onlooker_sum(Clue,_).
numbered(Clue) :- left_open(Clue).
invalid(Clue,no_number) :- onlooker(Clue), not numbered(Clue).
invalid(Clue,no_cell) :- onlooker(Clue), #count { Cell : ray(Clue,_,1,Cell) } = 0.

%* header, continued
description: >
  It looks along its row or column, up to the first cell of another kind, and so may see none.
  Without `of`, it means all routes, or if there are none the shaded cells. `side: off` takes the
  other cells instead, which gives the distance to a route.
works_with: [digits, shape, worths]
independent: true
invalid:
  no_number: "this clue asks nothing; add 'count: ...' or 'sum: ...'"
  no_cell: it faces a hole, so it sees nothing; move it beside a cell
draw:
  - {phrase: number, words: "{count}, Σ{sum}"}
  - {phrase: number, words: "{count}"}
  - {phrase: number, words: "Σ{sum}"}
  - shape: label
    at: cell
    label: "{number}"
    color: orange
    legend: "sees cells that are {hidden_sets.sought}"
    words: >
      An orange number outside the grid sees the cells in front of it that are
      {hidden_sets.sought}; any other cell blocks its view.
  - {when: count, unless: sum, words: It counts those cells.}
  - {when: [count, sum], words: "It counts those cells, and after Σ adds up their digits."}
  - {when: sum, unless: count, words: "After Σ, it is the sum of their digits."}
examples:
  - size: 4
    grid: 1234 3412 2143 4321
    rules: {hidden_loops: true, outside_sight: {cell: r0c2, count: 2}}
    solution_count: 23
*%
