%*
format: 2
summary: To the clues that add or compare, some cells are worth other than their digits.
clue: modifier
uses: [board, hidden_sets, inner_cells, worth_effects, worths]
fields:
  cells: {type: cells, optional: true, about: only these cells}
  of:
    {type: name, optional: true, repeats: true,
     about: "only the cells of this hidden set: shaded, unshaded, a route or hidden_cells"}
  digits: {type: digits, optional: true, about: only cells that hold one of these digits}
  worth:
    {type: numbers, optional: true,
     about: "a worth for each of `digits`, or else for each digit from the lowest; or one for all"}
  times: {type: number, min: -1000, max: 1000, optional: true, about: a factor}
  plus: {type: number, min: -1000, max: 1000, optional: true, about: an addend}
  plus_cell: {type: cell, optional: true, about: a cell whose digit is an addend}
*%

% "Only these cells."
has_cells(Clue) :- modifier_cells(Clue,_,_).
reach(Clue,Cell) :- modifier_cells(Clue,_,Cell).
reach(Clue,Cell) :- modifier(Clue), not has_cells(Clue), cell(Cell).
reach(Clue,Cell) :- modifier(Clue), not has_cells(Clue), outer_cell(Cell).

% "Only those of a hidden set, and only those that hold one of these digits."
looks_at(Clue,Name) :- modifier_of(Clue,Name).
about_sets(Clue) :- modifier_of(Clue,_).
has_set(Clue) :- modifier_of(Clue,_).
has_digits(Clue) :- modifier_digits(Clue,_,_).
member(Clue,Cell) :- reach(Clue,Cell), covered(Clue,Cell) : has_set(Clue).
holder(Clue,Cell) :- member(Clue,Cell), not has_digits(Clue).
holder(Clue,Cell) :- member(Clue,Cell), modifier_digits(Clue,_,Digit), value(Cell,Digit).

% "A worth for each digit." A table passes over the digits that it does not list.
tabled(Clue,Index,Digit) :- modifier_digits(Clue,Index,Digit).
tabled(Clue,Rank,Digit) :- modifier(Clue), not has_digits(Clue), digit_rank(Digit,Rank).
worth_count(Clue,Count) :-
    modifier_worth(Clue,_,_), Count = #count { Index : modifier_worth(Clue,Index,_) }.
worth_table(Clue,Digit,Worth) :- tabled(Clue,Index,Digit), modifier_worth(Clue,Index,Worth).
worth_table(Clue,Digit,Worth) :-
    tabled(Clue,_,Digit), worth_count(Clue,1), modifier_worth(Clue,1,Worth).
always_modifies(Clue,Cell,table) :- worth_count(Clue,_), reach(Clue,Cell), not has_set(Clue).
may_modify(Clue,Cell,table) :- worth_count(Clue,_), reach(Clue,Cell), has_set(Clue).
modifies(Clue,Cell,table) :- worth_count(Clue,_), member(Clue,Cell), has_set(Clue).

% "A factor, an addend."
has_source(Clue) :- modifier_plus_cell(Clue,_).
effect(Clue,times(Factor)) :- modifier_times(Clue,Factor).
effect(Clue,plus(Addend)) :- modifier_plus(Clue,Addend), not has_source(Clue).
depends(Clue) :- has_set(Clue).
depends(Clue) :- has_digits(Clue).
always_modifies(Clue,Cell,Effect) :- effect(Clue,Effect), reach(Clue,Cell), not depends(Clue).
may_modify(Clue,Cell,Effect) :- effect(Clue,Effect), reach(Clue,Cell), depends(Clue).
modifies(Clue,Cell,Effect) :- effect(Clue,Effect), holder(Clue,Cell), depends(Clue).

% "The digit of another cell is an addend."
source(Clue,Source,Extra) :-
    modifier_plus_cell(Clue,Source), Extra = #sum { Addend : modifier_plus(Clue,Addend) }.
may_modify(Clue,Cell,plus(Digit+Extra)) :-
    source(Clue,Source,Extra), reach(Clue,Cell), possible_plain_worth(Source,Digit).
modifies(Clue,Cell,plus(Digit+Extra)) :-
    source(Clue,Source,Extra), holder(Clue,Cell), plain_worth(Source,Digit).

%% check

inner(Clue,Cell) :- has_set(Clue), modifier_cells(Clue,_,Cell).

does_something(Clue) :- effect(Clue,_).
does_something(Clue) :- has_source(Clue).
does_something(Clue) :- worth_count(Clue,_).
invalid(Clue,no_effect) :- modifier(Clue), not does_something(Clue).
invalid(Clue,miscounted(Worths,Digits)) :-
    worth_count(Clue,Worths), Digits = #count { Index : tabled(Clue,Index,_) }, 1 != Worths != Digits.
invalid(Clue,twice(Digit)) :-
    modifier_digits(Clue,Index,Digit), modifier_digits(Clue,Later,Digit), Index < Later.

%* header, continued
description: >
  `cells`, `of` and `digits` choose the cells; with none of them, all are modified. Where several
  effects meet in a cell, `worth` applies first, then the factors, then the addends.
aliases: [cell values, multipliers, addends, weights]
works_with: [digits, shape, empty_cells, double_cells, worths]
invalid:
  no_effect: it changes nothing; add times, plus, plus_cell or worth
  miscounted(Worths,Digits): it has {Worths} worths for {Digits} digits; write one for each, or one for all
  twice(Digit): the digit {Digit} is listed twice; list it once
draw:
  - {phrase: sign, words: "×{times}{plus:signed}"}
  - {phrase: sign, words: "×{times}"}
  - {phrase: sign, words: "{plus:signed}"}
  - {phrase: marked, when: [cells, sign], unless: [plus_cell, worth], words: ""}
  - {phrase: kind, words: "digit {digits:or}"}
  - {phrase: kind, words: digit}
  - {phrase: placed, when: marked, words: "{kind} in a yellow cell marked {sign}"}
  - {phrase: placed, words: "{kind} in {cells:and}"}
  - {phrase: placed, words: "{kind}"}
  - {phrase: which, when: of, words: "{placed} whose cell is {hidden_sets.member}"}
  - {phrase: which, words: "{placed}"}
  - {phrase: base, when: {worth: several}, words: N}
  - {phrase: base, words: "{worth}"}
  - {phrase: base, words: itself}
  - {phrase: scaled, words: "{times} times {base}"}
  - {phrase: scaled, words: "{base}"}
  - {phrase: shifted, words: "{scaled} {plus:signed}"}
  - {phrase: shifted, words: "{scaled}"}
  - {phrase: total, words: "{shifted} plus the digit in {plus_cell}"}
  - {phrase: total, words: "{shifted}"}
  - {phrase: table, when: {worth: several, digits: several}, words: "{worth:or} in that order"}
  - {phrase: table, when: {worth: several}, words: "{worth:or}, from the lowest digit up"}
  - {phrase: changed, when: times, words: ""}
  - {phrase: changed, when: plus, words: ""}
  - {phrase: changed, when: plus_cell, words: ""}
  - {unless: table, words: "In sums and comparisons, a {which} counts as {total}."}
  - {unless: changed, words: "In sums and comparisons, a {which} counts as {table}."}
  - when: changed
    words: "In sums and comparisons, a {which} counts as {total}, where N is {table}."
  - shape: tint
    at: cells
    unless: plus_cell
    color: yellow
    label: "{sign}"
    legend: modified cell
  - {shape: circle, at: plus_cell, legend: addend}
  - {unless: cells, legend: some digits count as other numbers}
examples:
  - size: 4
    rules:
      modifiers: {cells: r1c1, times: 2}
      killer_cages: {cells: r1c1 r1c2, sum: 9}
    solution_count: 24
*%
