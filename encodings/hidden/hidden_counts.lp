%*
format: 1
summary: So many of the cells that the clue looks at are on a route, or shaded.
description: >
  The clue looks at a `line`, at a list of `cells`, or out from its `cell`; nothing blocks its
  view. Without a count, the digit in `cell` is the count. Without `of`, it means all routes, or if
  there are none the shaded cells. `side: off` takes the other cells instead, and `side: own` those
  on the same side as `cell`.
clue: counter
uses: [hidden_tallies, hidden_sets, outlooks, tallies]
independent: true
fields:
  cell: {type: cell, optional: true, about: where the clue stands}
  count: {type: numbers, optional: true, about: "how many; of several numbers, any one"}
  min_count: {type: number, min: 0, optional: true, about: at least so many}
  max_count: {type: number, min: 0, optional: true, about: at most so many}
  line: {type: line, optional: true, about: it looks at this whole line}
  cells: {type: cells, optional: true, about: it looks at these cells}
  within:
    {type: choice, options: [around, beside, row, column, cross, diagonals, star, box, grid],
     optional: true, about: "where it looks from its cell; around, unless a direction is given"}
  direction: {type: direction, optional: true, about: it looks this way to the edge of the grid}
  itself: {type: flag, about: its own cell is in view too}
  of: {type: name, optional: true, repeats: true, about: "a route's name, shaded or unshaded"}
  side: {type: choice, options: [on, off, own], default: on, about: which cells it is after}
invalid:
  two_views: it can look in one way only; keep one of line, cells, within and direction
  no_view: say where it looks; add a cell, a line or cells
draw:
  - {words: "A count is the number of route cells, or shaded cells, that it looks at."}
  - {shape: label, at: line, label: "{count}", legend: count}
  - {shape: cage, at: cells, label: "{count}", color: teal, legend: count}
  - {shape: circle, at: cell, label: "{count}", legend: count}
  - {shape: pointer, at: cell, toward: direction, when: direction, legend: count}
  - {shape: label, at: line, label: "{min_count}+", when: min_count, legend: count}
  - {shape: label, at: line, label: "0-{max_count}", when: max_count, legend: count}
  - {when: min_count, unless: line, words: "The count for {cell} is at least {min_count}."}
  - {when: max_count, unless: line, words: "The count for {cell} is at most {max_count}."}
  - {when: min_count, words: "The count for {cells} is at least {min_count}."}
  - {when: max_count, words: "The count for {cells} is at most {max_count}."}
  - unless: [count, min_count, max_count]
    words: The digit in a circle without a number is such a count.
  - when: cell
    unless: [within, direction, line, cells]
    words: A circle looks at the eight cells around it.
  - {words: "The clue in {cell} looks within: {within}."}
  - {words: "It is about {of}."}
  - {when: itself, words: It looks at its own cell too.}
  - {unless: {side: on}, words: "It is after the cells of this side: {side}."}
examples:
  - size: 4
    grid: 1234 3412 2143 4321
    rules: {hidden_loops: true, hidden_counts: [{line: r1, count: 3}, {cell: r3c3}]}
    solution_count: 8
*%

seeks(Clue,Side) :- counter_side(Clue,Side).
looks_at(Clue,Name) :- counter_of(Clue,Name).

looks_from(Clue,Cell) :- counter_cell(Clue,Cell).
looks(Clue,Way) :- counter_within(Clue,Way).
looks(Clue,Way) :- counter_direction(Clue,Way).
looks(Clue,around) :- counter_cell(Clue,_), #count { Field : view(Clue,Field) } = 0.
in_view(Clue,Cell) :- counter_line(Clue,Line), in_line(Line,Cell).
in_view(Clue,Cell) :- counter_cells(Clue,_,Cell).
in_view(Clue,Cell) :- counter_itself(Clue), counter_cell(Clue,Cell).

count_is(Clue,Count) :- counter_count(Clue,_,Count).
digit_is(Clue,count) :- counter(Clue), not numbered(Clue).
numbered(Clue) :- counter_count(Clue,_,_).
numbered(Clue) :- counter_min_count(Clue,_).
numbered(Clue) :- counter_max_count(Clue,_).
broken(Clue) :- counter_min_count(Clue,Least), #count { Cell : tallied(Clue,Cell) } < Least.
broken(Clue) :- counter_max_count(Clue,Most), #count { Cell : tallied(Clue,Cell) } > Most.

view(Clue,line) :- counter_line(Clue,_).
view(Clue,cells) :- counter_cells(Clue,_,_).
view(Clue,within) :- counter_within(Clue,_).
view(Clue,direction) :- counter_direction(Clue,_).
invalid(Clue,two_views) :- counter(Clue), #count { Field : view(Clue,Field) } > 1.
invalid(Clue,no_view) :-
    counter(Clue), #count { Field : view(Clue,Field); Cell : counter_cell(Clue,Cell) } = 0.
