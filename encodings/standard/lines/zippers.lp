%*
format: 2
summary: Digits equally far from the middle of a zipper line add up to the same sum.
clue: zipper
uses: [drawn_lines, digit_sums]
fields:
  cells: {type: cells, steps: loose, min: 2, repeats: true, about: the line from end to end}
*%

on_line(Clue,Index,Cell) :- zipper_cells(Clue,Index,Cell).

% The pairs, counted from the ends inwards. A middle cell stands alone.
tooth(Clue,Pair,Index,Cell) :-
    zipper_cells(Clue,Index,Cell), line_length(Clue,Length), Pair = (Index;Length+1-Index),
    2*Pair <= Length+1.
innermost(Clue,(Length+1)/2) :- zipper(Clue), line_length(Clue,Length).
outer(Clue,1..Pair-1) :- innermost(Clue,Pair).

% Each outer pair, less the innermost, comes to nothing.
adds_to(Clue,Pair,0) :- outer(Clue,Pair).
addend(Clue,Pair,Index,1,Cell) :- outer(Clue,Pair), tooth(Clue,Pair,Index,Cell).
addend(Clue,Pair,Index,-1,Cell) :-
    outer(Clue,Pair), innermost(Clue,Inner), tooth(Clue,Inner,Index,Cell).

%* header, continued
description: If the line has a middle cell, its digit is that sum.
aliases: [zipper lines]
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
draw:
  - shape: line
    at: cells
    color: pink
    words: "A pink line is a zipper: digits equally far from its middle add up to the same sum."
  - {words: "If the line has a middle cell, its digit is that sum."}
looks:
  - mark: line
    usual: lavender
    names: [zipper]
    says: [distance|equidistant & centre & sum]
    words: same 2 spot away amounts
    wordings:
      - <digits> (a equal distance | equidistant) from the centre of <mark> <sum> the (centre digit
        | digit in the centre [of that|the line])
      - '<mark> is a zipper : digit equally far from its middle <sum> the same sum'
    remarks: if the line has a middle cell its digit is that sum
examples:
  - {size: 4, rules: {zippers: r1c2 r2c2 r2c3}, solution_count: 48}
*%
