%*
format: 2
summary: A snake starts in the cell, whose digit is its length and whose number is its sum.
clue: head
uses: [routes, digit_groups, board, worths]
fields:
  cell: {type: cell, inside: true}
  sum:
    {type: number, optional: true, open: true,
     about: "the total of its digits, the head's included"}
  name: {type: name, default: snake, repeats: true, about: what other clues call it}
  first_step: {type: direction, optional: true, about: the way it leaves its head}
  touches_itself: {type: choice, options: [anywhere, corners, never], default: anywhere}
  touches_others: {type: choice, options: [anywhere, corners, never, overlap], default: anywhere}
  diagonal: {type: flag, about: it may also step to a cell that touches at a corner}
*%

% "A snake starts in the cell, and the digit there is its length."
route(Clue,Name) :- head_name(Clue,Name).
may_start(Clue,Cell) :- head_cell(Clue,Cell).
length_in(Clue,Cell) :- head_cell(Clue,Cell).

% "Its digits add up to the sum."
member(Clue,snake,Cell) :- head_sum(Clue,_), part_of(Clue,Cell).
total(Clue,snake,Sum) :- head_sum(Clue,Sum).

sets_off(Clue,Direction) :- head_first_step(Clue,Direction).
diagonal(Clue) :- head_diagonal(Clue).
touches_itself(Clue,Where) :- head_touches_itself(Clue,Where).
touches_others(Clue,Where) :- head_touches_others(Clue,Where).

%% check

% A cell with two digits makes a snake at most twice as long as the highest digit.
longest_of_all(Digit) :- highest_digit(Digit), not cells_may_be_double.
longest_of_all(2*Digit) :- highest_digit(Digit), cells_may_be_double.
possible_sum(Clue,Least..Cells*Highest) :-
    head(Clue), longest_of_all(Cells), lowest_worth(Lowest), highest_worth(Highest),
    Least = #min { 0; Cells*Lowest }.

invalid(Clue,not_diagonal) :-
    head_first_step(Clue,(Down,Right)), Down*Right != 0, not head_diagonal(Clue).
invalid(Clue,lone_overlap) :- head_touches_others(Clue,overlap), not may_share(Clue).
invalid(Clue,twice(Cell)) :-
    head_cell(Clue,Cell), head_cell(Other,Cell), Other < Clue, not may_share(Clue).

%* header, continued
description: >
  Each cell is the head of a snake of its own, which may be that cell alone.
  The other fields are those of `hidden_snakes`, and all clues about routes apply.
aliases: [killer snakes, sum snakes]
works_with: [digits, shape, empty_cells, double_cells, worths]
invalid:
  not_diagonal: "the first step is diagonal; add 'diagonal: true'"
  lone_overlap: "routes share cells only if their names differ and both say 'touches_others:
    overlap'; give each a name of its own"
  twice(Cell): two snakes start in {Cell}; delete one of them
draw:
  - shape: circle
    at: cell
    color: green
    label: "{sum}"
    legend: head of a snake
    words: >
      Each green circle is the head of a snake{routes.named}: a path through {routes.steps}. The
      digit in the circle is the snake's length, which may be 1.
  - {unless: {touches_others: overlap}, words: It shares no cell with another snake.}
  - when: {touches_others: overlap}
    words: It may share cells with a snake of another name, if that may too.
  - {when: sum, words: The small number at its head is the sum of the snake's digits.}
  - shape: pointer
    at: cell
    toward: first_step
    when: first_step
    legend: first step
    words: A snake that is longer than its head sets off in the direction of the arrow.
  - {when: diagonal, words: Its diagonal steps cross no other step.}
  - {when: {touches_itself: corners},
     words: "It may touch itself at a corner, but not along an edge."}
  - when: {touches_itself: never}
    words: It never touches itself, not even at a corner.
  - {when: {touches_others: corners}, words: It shares no edge with another snake.}
  - {when: {touches_others: never}, words: "It touches no other snake, not even at a corner."}
examples:
  - size: 4
    grid: 1234 3412 2143 4321
    rules: {snake_heads: [{cell: r2c1, sum: 8}, r4c3]}
    solution_count: 6
*%
