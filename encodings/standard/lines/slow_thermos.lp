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
    unless: [from ... tip ... to ... bulb, from|starting tip, from the tip, starting at the tip,
      toward bulb, toward the bulb]
    covers: thermos
    words: bulb end tip starting start round reading stay remain or either
examples:
  - {size: 4, rules: {slow_thermos: r1c2 r2c3 r3c2}, solution_count: 120}
*%
