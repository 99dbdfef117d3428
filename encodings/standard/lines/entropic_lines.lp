%*
format: 2
summary: Any three successive cells on an entropic line hold a low, a middle and a high digit.
clue: entropic_line
uses: [drawn_lines, digit_pairs]
fields:
  cells: {type: cells, steps: loose, min: 2, repeats: true, about: the line from end to end}
  closed: {type: flag, about: the first cell follows the last}
*%

on_line(Clue,Index,Cell) :- entropic_line_cells(Clue,Index,Cell).
closed_line(Clue) :- entropic_line_closed(Clue).

relation(Clue,other_third) :- entropic_line(Clue).
pair(Clue,Cell,Later) :- entropic_line(Clue), ahead(Clue,1..2,Cell,Later).

%* header, continued
description: >
  On a 9x9 grid these are 1-3, 4-6 and 7-9. At any size there are as many low digits as high ones,
  as near to a third of all as can be. A line of two cells holds two of the three kinds.
  It reads the digits, whatever their cells are worth.
aliases: [entropy lines]
works_with: [digits, shape, worths]
independent: true
draw:
  - phrase: kinds
    when: {size: 9}
    unless: {rules: digits}
    words: a low (1-3), a middle (4-6) and a high digit (7-9)
  - phrase: kinds
    words: a low, a middle and a high digit (each kind is as near to a third of them as can be)
  - shape: line
    at: cells
    color: orange
    closed: closed
    dashed: true
    words: >
      A dashed orange line is entropic: any three successive cells on it hold {kinds}. Two
      successive digits are never of one kind.
looks:
  - mark: line
    usual: peach
    names: [entropic, entropy]
    says: [low & high & 3, 123 & 456 & 789]
    words: adjacent consecutive sequential set sequence run group centre medium 1 2 4 5 6 7 8 9 1-3
      4-6 7-9 include different repeatable contiguous or
    wordings:
      - (any|every|each [set of] 3 adjacent digit|cell on <mark> | on <mark> any|every|each [set of]
        3 adjacent digit|cell) contain|hold|include a|1 low [digit] a|1 middle|medium [digit] and
        a|1 high digit
examples:
  - {size: 4, rules: {entropic_lines: r1c1 r1c2 r1c3}, solution_count: 144}
*%
