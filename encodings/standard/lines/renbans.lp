%*
format: 2
summary: The digits on a renban line are different and consecutive, in any order.
clue: renban
uses: [digit_groups, digit_sets, distinct_cells]
fields:
  cells: {type: cells, steps: loose, min: 2, repeats: true, about: the line from end to end}
  closed: {type: flag, about: the first cell follows the last}
*%

member(Clue,line,Cell) :- renban_cells(Clue,_,Cell), not outdone.
consecutive_set(Clue,line) :- renban(Clue), not outdone.

%* header, continued
description: >
  A cell that the line passes twice counts once. Where cells have worths, it is these that differ
  and are consecutive.
aliases: [renban lines, consecutive lines]
works_with: [digits, shape, double_cells, worths]
independent: true
draw:
  shape: line
  at: cells
  color: purple
  closed: closed
  words: "A purple line is a renban: its digits are consecutive, in any order, and do not repeat."
looks:
  - mark: line shading cage
    usual: purple pink
    gather: connected
    names: [renban]
    says: [consecutive & set|anyorder|distinct|group|sequence|run, sequence & anyorder]
    unless: [not ... consecutive, 3 consecutive]
    covers: extra_regions
    words: may can but arranged region
    wordings:
      - (<mark> | <digits> on|in <mark>) <contain> a (set|sequence of [nonrepeating|distinct]
        consecutive [nonrepeating] digit | [nonrepeating] consecutive [nonrepeating] set|sequence
        [of digit] | nonrepeating set of consecutive digit) [without repeat] [in any order]
      - '(<digits> on <mark> is | <mark> is a renban : its digit is) [distinct and] consecutive in
        any order [and not repeat]'
    remarks: '[these] digit can|may appear|is in any order'
examples:
  - {size: 4, rules: {renbans: r1c2 r2c2 r2c3}, solution_count: 72}
*%
