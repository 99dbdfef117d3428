%*
format: 2
summary: Digits rise along a thermometer, from its bulb.
clue: thermo
uses: [board, digit_pairs]
fields:
  cells: {type: cells, steps: loose, min: 2, about: from the bulb to the tip}
*%

relation(Clue,rising) :- thermo(Clue).
pair(Clue,Cell,Next) :- thermo_cells(Clue,Index,Cell), thermo_cells(Clue,Index+1,Next).

%* header, continued
description: A thermometer that branches is one clue for each branch, each from the bulb.
aliases: [thermometers]
works_with: [digits, shape, double_cells, worths]
independent: true
draw: {shape: thermometer, at: cells}
looks:
  - mark: thermometer
    usual: any
    says: [increase]
    unless: [same, slow, decrease, from the tip, to|toward the bulb]
    words: bulb end tip starting start round shape reading sequence order smallest move away toward
    wordings:
      - ((<digits> on|in <mark> | on|in <mark> <digits>) [strictly] increase | <digits> [strictly]
        increase on <mark>) [[reading|starting] from [the|its] bulb [end] [to|towards [the|its]
        tip|end]]
      - <digits> [strictly] increase from the bulb to the tip|end of <mark>
examples:
  - {size: 4, rules: {thermos: r1c1 r1c2 r1c3}, solution_count: 48}
*%
