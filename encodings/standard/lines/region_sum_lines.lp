%*
format: 2
summary: Region borders cut a line into pieces whose digits add up to the same sum.
clue: region_sum_line
uses: [digit_sums, drawn_lines, worths]
regions: any
fields:
  cells: {type: cells, inside: true, steps: loose, min: 2, repeats: true,
    about: the line from end to end}
  closed: {type: flag, about: the first cell follows the last}
*%

on_line(Clue,Index,Cell) :- region_sum_line_cells(Clue,Index,Cell).
closed_line(Clue) :- region_sum_line_closed(Clue).

% The line goes on from one index to the next without crossing a border.
step(Clue,Index,Index+1) :- region_sum_line_cells(Clue,Index+1,_), Index > 0.
step(Clue,Length,1) :- region_sum_line_closed(Clue), line_length(Clue,Length).
within(Clue,Index,Next) :-
    step(Clue,Index,Next), on_line(Clue,Index,Cell), on_line(Clue,Next,Other),
    region(Region,Cell), region(Region,Other).

% A piece is named after the index at which it starts.
continues(Clue,Next) :- within(Clue,_,Next).
starts(Clue,Index) :- region_sum_line_cells(Clue,Index,_), not continues(Clue,Index).
piece(Clue,Start,Start) :- starts(Clue,Start).
piece(Clue,Start,Next) :- piece(Clue,Start,Index), within(Clue,Index,Next).
opening(Clue,Index) :- piece(Clue,Start,1), piece(Clue,Start,Index).

% "Each piece has the same sum" as the one with the line's first cell.
compared(Clue,Start) :- starts(Clue,Start), not opening(Clue,Start).
broken(Clue) :-
    compared(Clue,Start), not given_layout,
    #sum {
        Amount,Index,Level : piece(Clue,Start,Index), on_line(Clue,Index,Cell),
            worth_at_least(Cell,Level), worth_step(Level,Amount);
        -Amount,Index,Level : opening(Clue,Index), on_line(Clue,Index,Cell),
            worth_at_least(Cell,Level), worth_step(Level,Amount)
    } != 0.

%* header, continued
description: >
  A line that comes back into a region starts a new piece there. On a closed line, the last piece
  and the first are one unless a border lies between them.
aliases: [equal sum lines, box sum lines]
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
draw:
  shape: line
  at: cells
  color: blue
  closed: closed
  words: >
    A blue line is a region sum line: the bold borders cut it into segments whose digits all add up
    to the same sum. Each visit to a region is a segment of its own.
looks:
  - mark: line
    usual: blue
    names: [region sum, equal sum line]
    says: [box|region & same|amounts ... sum, box|region & sum ... same|amounts]
    unless: [increase, differ]
    covers: equal_sums
    words: 3x3 2x3 3x2 border boundary divide divided split cut segment piece pass through visit
      enter different 1 another separately individual thick amounts reenter new time several travel
    wordings:
      - '[the] <box> border divide|split|cut <mark> in segment (with | that [each|all] has | of)
        [the] same sum'
      - '<mark> is a region sum line : the bold border cut it in segment whose digit all <sum> the
        same sum'
    remarks:
      - (the|this sum may|can is different for|on different line | different line may|can has
        different sum)
      - each visit to a region is a segment of its own
examples:
  - {size: 4, rules: {region_sum_lines: r1c1 r1c2 r1c3}, solution_count: 48}
*%
