%*
format: 2
summary: Digits along a parity line alternate between odd and even.
clue: parity_line
uses: [digit_pairs, drawn_lines]
fields:
  cells: {type: cells, steps: loose, min: 2, repeats: true, about: the line from end to end}
  same: {type: flag, about: "instead, they are all odd or all even"}
  closed: {type: flag, about: the first cell follows the last}
*%

on_line(Clue,Index,Cell) :- parity_line_cells(Clue,Index,Cell).
closed_line(Clue) :- parity_line_closed(Clue).

relation(Clue,other_parity) :- parity_line(Clue), not parity_line_same(Clue).
relation(Clue,same_parity) :- parity_line_same(Clue).
pair(Clue,Cell,Next) :- parity_line(Clue), ahead(Clue,1,Cell,Next).

%* header, continued
description: It reads the digits, whatever their cells are worth.
aliases: [alternating parity, odd even lines]
works_with: [digits, shape, worths]
independent: true
draw:
  - shape: line
    at: cells
    color: red
    closed: closed
    unless: same
    words: Digits along a red line alternate between odd and even.
  - shape: line
    at: cells
    color: red
    closed: closed
    dashed: true
    when: same
    legend: same parity line
    words: The digits on a dashed red line are all odd or all even.
looks:
  - mark: line
    usual: red
    names: [parity line]
    says:
      - alternate|alternating & odd & even
      - alternate|alternating|different|opposite & parity
      - adjacent & 1|an odd & 1|an even
    unless: [same parity]
    words: adjacent between 2 other
    wordings:
      - (<digits> on|in <mark> | on|in <mark> <digits>) alternate between (odd and even | even and
        odd)
  - {mark: line, says: [same parity], set: {same: true}, words: either odd even or}
examples:
  - {size: 4, rules: {parity_lines: r1c1 r1c2 r1c3}, solution_count: 96}
  - {size: 4, rules: {parity_lines: {cells: r1c2 r2c2 r2c3, same: true}}, solution_count: 48}
*%
