%*
format: 2
summary: No digit repeats in an extra region.
clue: extra_region
uses: [distinct_cells]
fields:
  cells: {type: cells, min: 2, about: the cells of the region}
*%

unlike(Clue,region,Cell) :- extra_region_cells(Clue,_,Cell).

%* header, continued
description: The region need not be connected, and may have fewer cells than there are digits.
aliases: [all different, no repeats, asterisk, girandola]
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
draw:
  - {shape: shade, at: cells, unless: {clues: several}, words: No digit repeats in the grey cells.}
  - shape: shade
    at: cells
    when: {clues: several}
    label: "{letter}"
    words: No digit repeats in the grey cells that bear one letter.
looks:
  - mark: shading line
    gather: connected
    names: [extra region, additional region, windoku]
    says: [distinct, 1-9, 1-6, 1-8, 1-4]
    words: once 1 region box 3x3 set complete area may can
    wordings:
      - (<digits> on|in <mark> | on|in <mark> <digits>) not repeat | (<digits> not | no digit)
        repeat on|in <mark>
      - <mark> contain [all of] the digit <range> [once each]
examples:
  - {size: 4, rules: {extra_regions: [r1c1 r1c4 r4c1 r4c4, r2c1 r3c2 r2c3]}, solution_count: 48}
*%
