%*
format: 2
summary: The digits along a line lie strictly outside the range of the two diamonds at its ends.
clue: lockout
uses: [board, digit_order, digit_pairs, drawn_lines, worths]
fields:
  cells: {type: cells, steps: loose, min: 2, repeats: true, about: from one diamond to the other}
  difference: {type: number, min: 0, open: true, optional: true, about: the least between diamonds}
*%

on_line(Clue,Index,Cell) :- lockout_cells(Clue,Index,Cell).

% "The diamonds are far apart."
numbered(Clue) :- lockout_difference(Clue,_).
usual(Clue,Size/2) :- lockout(Clue), size(Size), not numbered(Clue).
relation(Clue,apart(Gap)) :- usual(Clue,Gap).
relation(Clue,apart(Gap)) :- lockout_difference(Clue,Gap).
pair(Clue,First,Last) :- lockout(Clue), line_ends(Clue,First,Last).

% "No cell on the line lies in their range," whichever of them is the smaller.
ends(Clue,First,Last; Clue,Last,First) :- lockout(Clue), line_ends(Clue,First,Last).
broken(Clue) :-
    ends(Clue,Low,High), line_inside(Clue,_,Cell), worth(Cell,Worth),
    not worth_at_least(Low,Worth+1), worth_at_least(High,Worth).

invalid(Clue,too_far(Gap)) :-
    lockout_difference(Clue,Gap), lowest_worth(Lowest), highest_worth(Highest),
    Gap > Highest-Lowest, not doubted(Clue).
#defined unknown/3.
left_open(Clue) :- lockout(Clue), unknown(Clue,_,_).
invalid(Clue,no_usual) :-
    usual(Clue,Gap), not left_open(Clue), lowest_digit(Lowest), highest_digit(Highest),
    Gap != (Highest-Lowest+1)/2.

%% check

possible_difference(Clue,0..Highest-Lowest) :-
    lockout(Clue), lowest_worth(Lowest), highest_worth(Highest).

%* header, continued
description: The diamonds differ by at least `difference`, by default half the size, rounded down.
aliases: [lockout diamonds]
works_with: [digits, shape, double_cells, worths]
independent: true
invalid:
  too_far(Gap): no two digits of this grid differ by {Gap}
  no_usual: "half the size is not half of these digits; give a 'difference'"
draw:
  - {phrase: least, when: difference, words: its small number}
  - {phrase: least, when: {size: [4, 5]}, words: "2"}
  - {phrase: least, when: {size: [6, 7]}, words: "3"}
  - {phrase: least, when: {size: [8, 9]}, words: "4"}
  - {phrase: least, words: "half of {size}, rounded down"}
  - shape: line
    at: cells
    color: blue
    width: thin
    label: "{difference}"
    words: >
      A thin blue line is a lockout line: its digits are neither between nor equal to those in the
      diamonds at its ends.
  - {shape: diamond, at: cells, part: ends, color: blue}
  - {words: "Its diamonds differ by at least {least}."}
looks:
  - mark: diamond_line
    names: [lockout]
    says: ['differ ... at least {difference} & not ... between']
    words: end endpoint either 2 or same outside range
examples:
  - {size: 4, rules: {lockout_lines: r1c1 r1c2 r1c3}, solution_count: 48}
*%
