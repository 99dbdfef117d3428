%*
format: 2
summary: A group holds as many different digits as a number says, or the digit in a cell.
clue: distinct_count
uses: [board, digit_counts]
fields:
  cell: {type: cell, optional: true, about: the cell that holds the count}
  cells: {type: cells, about: "the group, which may include that cell"}
  count: {type: number, min: 1, open: true, optional: true, about: or the count itself}
*%

counted(Clue,Digit) :- distinct_count_cells(Clue,_,Cell), value(Cell,Digit).

counter(Clue,Cell,0) :- distinct_count_cell(Clue,Cell).
broken(Clue) :- distinct_count_count(Clue,Count), #count { Digit : counted(Clue,Digit) } != Count.

has_cell(Clue) :- distinct_count_cell(Clue,_).
has_count(Clue) :- distinct_count_count(Clue,_).
#defined unknown/3.
has_count(Clue) :- distinct_count(Clue), unknown(Clue,_,_).
invalid(Clue,two_counts) :- has_cell(Clue), has_count(Clue).
invalid(Clue,no_count) :- distinct_count(Clue), not has_cell(Clue), not has_count(Clue).

%% check

possible_count(Clue,1..Digits) :- distinct_count(Clue), digit_count(Digits).

%* header, continued
aliases: [count distinct, count different]
works_with: [digits, shape, worths]
independent: true
invalid:
  two_counts: "give a 'count' or a 'cell' that holds it, not both"
  no_count: "nothing says how many digits there are; give a 'count', or a 'cell' that holds it"
draw:
  - {phrase: tie, when: {clues: several}, unless: count, words: "{letter}"}
  - {phrase: its, when: tie, words: the pink cage with its letter}
  - {phrase: its, words: the pink cage}
  - shape: circle
    at: cell
    color: pink
    label: "{tie}"
    words: The digit in a pink circle counts the different digits in {its}.
  - {shape: cage, at: cells, color: pink, unless: count, label: "{tie}"}
  - shape: cage
    at: cells
    color: pink
    when: count
    label: "{count}"
    words: A pink cage holds as many different digits as its number says.
looks:
  - mark: outside_arrow cage
    label: count
    says: [digit of distinct digit, how many distinct digit]
    words: direction arrow
  - says: [same subset|set & 1-9, subset of the digit 1-9, which ... digit ... determined]
    unless: [different subset|set]
    set: {count: size}
    words: row column box region used use solver selected 6 2x3 3x2
  - {mark: diagonal, names: [anti-diagonal], set: {count: 3}, words: main set 3 only distinct}
examples:
  - {size: 4, rules: {distinct_counts: {cell: r1c1, cells: r1c2 r2c3 r3c4}}, solution_count: 72}
  - {size: 4, rules: {distinct_counts: {cells: r2c2 r2c3 r3c2 r3c3, count: 2}}, solution_count: 24}
*%
