%*
format: 2
summary: A number outside tells how many cells of a route or shading it sees from that side.
description: >
  It looks along its row or column, up to the first cell of another kind, and so may see none.
  Without `of`, it means all routes, or if there are none the shaded cells. `side: off` takes the
  other cells instead, which gives the distance to a route.
clue: onlooker
uses: [hidden_tallies, hidden_sets, outlooks, tallies]
independent: true
fields:
  cell: {type: outside, about: the place beside its row or column}
  count: {type: number, min: 0, optional: true, about: how many cells it sees}
  sum: {type: number, min: 0, optional: true, about: the total of the digits that it sees}
  of: {type: name, optional: true, repeats: true, about: "a route's name, shaded or unshaded"}
  side: {type: choice, options: [on, off], default: on, about: which cells it is after}
invalid:
  no_number: "this clue asks nothing; add 'count: ...' or 'sum: ...'"
draw:
  - {phrase: number, words: "{count}, sum {sum}"}
  - {phrase: number, words: "{count}"}
  - {phrase: number, words: "sum {sum}"}
  - shape: label
    at: cell
    label: "{number}"
    color: orange
    legend: "sees cells that are {hidden_sets.sought}"
    words: >
      From its side, a clue sees the cells that are {hidden_sets.sought}, up to the first that is
      not.
  - {when: count, words: Its number tells how many cells it sees.}
  - {when: sum, words: The digits that it sees add up to its sum.}
examples:
  - size: 4
    grid: 1234 3412 2143 4321
    rules: {hidden_loops: true, outside_sight: {cell: r0c2, count: 2}}
    solution_count: 23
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

numbered(Clue) :- onlooker_count(Clue,_).
numbered(Clue) :- onlooker_sum(Clue,_).
invalid(Clue,no_number) :- onlooker(Clue), not numbered(Clue).
