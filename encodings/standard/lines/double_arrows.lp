%*
format: 2
summary: The digits along a line add up to the sum of the two circles at its ends.
clue: double_arrow
uses: [drawn_lines, digit_sums]
fields:
  cells: {type: cells, steps: loose, min: 3, repeats: true, about: from one circle to the other}
*%

on_line(Clue,Index,Cell) :- double_arrow_cells(Clue,Index,Cell).
addend(Clue,all,first,-1,First) :- double_arrow(Clue), line_ends(Clue,First,_).
addend(Clue,all,last,-1,Last) :- double_arrow(Clue), line_ends(Clue,_,Last).
addend(Clue,all,Index,1,Cell) :- double_arrow(Clue), line_inside(Clue,Index,Cell).
adds_to(Clue,all,0) :- double_arrow(Clue).

%* header, continued
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
draw:
  - shape: line
    at: cells
    color: red
    width: thin
    words: >
      A thin red line is a double arrow: its digits add up to the sum of the circles at its ends.
  - {shape: circle, at: cells, part: ends, color: red}
looks:
  - mark: circled_line
    names: [double arrow]
    says: [sum ... sum, sum ... same|amounts ... circle]
    unless: [box, region, segment, centre]
    words: same end either 2 between repeatable up amounts
    wordings:
      - (the sum of <digits> on <mark> (equals | is equal to) | <digits> on <mark> <sum>) the sum of
        [the digit in] the [2] [attached] circle [at its end]
    remarks: <repeats>
examples:
  - {size: 4, rules: {double_arrows: r1c1 r1c2 r2c3 r3c3}, solution_count: 84}
*%
