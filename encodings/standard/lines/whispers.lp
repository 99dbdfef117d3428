%*
format: 2
summary: Successive digits on a whisper line differ by at least half the size, so 5 on a 9x9 grid.
clue: whisper
uses: [board, digit_pairs, drawn_lines, worths]
fields:
  cells: {type: cells, steps: loose, min: 2, repeats: true, about: the line from end to end}
  difference: {type: number, min: 1, open: true, optional: true, about: the least difference}
  closed: {type: flag, about: the first cell follows the last}
*%

on_line(Clue,Index,Cell) :- whisper_cells(Clue,Index,Cell).
closed_line(Clue) :- whisper_closed(Clue).

numbered(Clue) :- whisper_difference(Clue,_).
usual(Clue,(Size+1)/2) :- whisper(Clue), size(Size), not numbered(Clue).
relation(Clue,apart(Gap)) :- usual(Clue,Gap).
relation(Clue,apart(Gap)) :- whisper_difference(Clue,Gap).
pair(Clue,Cell,Next) :- whisper(Clue), ahead(Clue,1,Cell,Next).

invalid(Clue,too_far(Gap)) :-
    whisper_difference(Clue,Gap), lowest_worth(Lowest), highest_worth(Highest),
    Gap > Highest-Lowest, not doubted(Clue).
#defined unknown/3.
left_open(Clue) :- whisper(Clue), unknown(Clue,_,_).
invalid(Clue,no_usual) :-
    usual(Clue,Gap), not left_open(Clue), lowest_digit(Lowest), highest_digit(Highest),
    Gap != (Highest-Lowest+2)/2.

%% check

possible_difference(Clue,1..Highest-Lowest) :-
    whisper(Clue), lowest_worth(Lowest), highest_worth(Highest).

%* header, continued
description: >
  Unless `difference` is given, it is half the size, rounded up: a German whisper. A Dutch whisper
  on a 9x9 grid has `difference: 4`.
aliases: [german whispers, dutch whispers, whisper lines]
works_with: [digits, shape, double_cells, worths]
independent: true
invalid:
  too_far(Gap): no two digits of this grid differ by {Gap}
  no_usual: "half the size is not half of these digits; give a 'difference'"
draw:
  - {phrase: usual, when: {size: 4}, words: "2"}
  - {phrase: usual, when: {size: [5, 6]}, words: "3"}
  - {phrase: usual, when: {size: [7, 8]}, words: "4"}
  - {phrase: usual, when: {size: [9, 10]}, words: "5"}
  - {phrase: usual, words: "half of {size}, rounded up"}
  - shape: line
    at: cells
    color: green
    closed: closed
    unless: difference
    words: Successive digits on a green line differ by at least {usual}.
  - shape: line
    at: cells
    color: green
    closed: closed
    when: {difference: 5}
    words: Successive digits on a green line differ by at least 5.
  - shape: line
    at: cells
    color: orange
    closed: closed
    when: difference
    unless: {difference: 5}
    label: "{difference}"
    legend: whisper of {difference}
    words: Successive digits on an orange line differ by at least its number.
looks:
  - mark: line dot arrow
    says: ['differ ... at least {difference}', 'at least {difference} apart']
    unless: [end, endpoint]
    words: adjacent 2 german dutch whisper between repeatable
    wordings:
      - (<successive> on <mark> | on <mark> <successive> | <joined> <mark>) (differ by | has a
        difference of) (at least {difference} | {difference} or more)
  - {mark: line, names: [dutch], set: {difference: 4}, words: whisper adjacent differ atleast 4}
  - {mark: line, usual: green, names: [german, whisper], words: adjacent differ atleast 5}
examples:
  - {size: 4, rules: {whispers: r1c1 r1c2 r2c3}, solution_count: 72}
*%
