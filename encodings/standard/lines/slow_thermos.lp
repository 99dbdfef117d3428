%*
format: 2
summary: Digits rise or stay the same along a slow thermometer, from its bulb.
clue: slow_thermo
uses: [digit_pairs]
fields:
  cells: {type: cells, steps: loose, min: 2, about: from the bulb to the tip}
*%

relation(Clue,not_falling) :- slow_thermo(Clue).
pair(Clue,Cell,Next) :- slow_thermo_cells(Clue,Index,Cell), slow_thermo_cells(Clue,Index+1,Next).

%* header, continued
aliases: [slow thermometers]
works_with: [digits, shape, double_cells, worths]
independent: true
draw:
  shape: thermometer
  at: cells
  dashed: true
  words: "A dashed thermometer is slow: from its bulb, digits rise or stay the same."
looks:
  - mark: thermometer
    names: [slow thermometer]
    says: [increase & same, not decrease]
    unless: [from the tip, to|toward the bulb]
    covers: thermos
    words: bulb end tip starting start round reading stay remain or either
    wordings:
      - ((<digits> on|in <mark> | on|in <mark> <digits>) [either] (increase or stay the same | stay
        the same or increase) | <digits> increase or stay the same on <mark>) [from [the] bulb [end]
        [to [the] tip]]
examples:
  - {size: 4, rules: {slow_thermos: r1c2 r2c3 r3c2}, solution_count: 120}
*%
