%*
format: 1
summary: The digits along a line lie strictly outside the range of the two diamonds at its ends.
description: The diamonds differ by at least `difference`, by default half the size, rounded down.
clue: lockout
uses: [drawn_lines, digit_pairs, digit_order]
independent: true
fields:
  cells: {type: cells, steps: loose, min: 2, repeats: true, about: from one diamond to the other}
  difference: {type: number, min: 0, max: 15, optional: true, about: the least between the diamonds}
invalid:
  too_far(Gap): no two digits of this grid differ by {Gap}
draw:
  - {shape: line, at: cells, color: blue, width: thin}
  - {shape: diamond, at: cells, part: ends, color: blue}
  - {unless: difference, words: "Its diamonds differ by at least half of {size}, rounded down."}
  - {when: difference, words: "Its diamonds differ by at least {difference}."}
examples:
  - {size: 4, rules: {lockout_lines: r1c1 r1c2 r1c3}, solution_count: 48}
*%

on_line(Clue,Index,Cell) :- lockout_cells(Clue,Index,Cell).

% "The diamonds are far apart."
numbered(Clue) :- lockout_difference(Clue,_).
relation(Clue,apart(Size/2)) :- lockout(Clue), size(Size), not numbered(Clue).
relation(Clue,apart(Gap)) :- lockout_difference(Clue,Gap).
pair(Clue,First,Last) :- lockout(Clue), line_ends(Clue,First,Last).

% "No digit on the line lies in their range," whichever of them is the smaller.
ends(Clue,First,Last; Clue,Last,First) :- lockout(Clue), line_ends(Clue,First,Last).
broken(Clue) :-
    ends(Clue,Low,High), line_inside(Clue,_,Cell), value(Cell,Digit),
    not at_least(Low,Digit+1), at_least(High,Digit).

invalid(Clue,too_far(Gap)) :- lockout_difference(Clue,Gap), not digit(Gap+1).
