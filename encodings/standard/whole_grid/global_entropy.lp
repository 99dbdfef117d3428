%*
format: 2
summary: Every 2x2 square holds a low, a middle and a high digit.
uses: [digit_classes, digit_pairs]
*%

class(Clue,Third,Digit) :- global_entropy(Clue), third(Digit,Third).

has_middle :- third(_,2).
invalid(Clue,no_middle) :- global_entropy(Clue), not has_middle.

%* header, continued
description: >
  On a 9x9 grid these are 1-3, 4-6 and 7-9. At any size there are as many low digits as high ones,
  as near to a third of all as can be.
aliases: [entropy]
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
draw:
  - phrase: kinds
    when: {size: 9}
    unless: {rules: digits}
    words: a low (1-3), a middle (4-6) and a high digit (7-9)
  - phrase: kinds
    words: a low, a middle and a high digit (each kind is as near to a third of them as can be)
  - {words: "Every 2x2 square holds {kinds}."}
invalid:
  no_middle: this grid has no middle digit; leave the rule out
looks:
  - names: [global entropy]
    says: [every|each|all|any 2x2 & low & high]
    unless: [cage]
    words: region box area centre medium 1 2 3 4 5 6 7 8 9 123 456 789 1-3 4-6 7-9 atleast
    wordings:
      - every|each 2x2 square|area contain|hold a low [digit] a middle|medium [digit] and a high
        digit
examples:
  - size: 6
    grid: 632415 415632 ...... ...... ...... ......
    rules: {global_entropy: true}
    solution_count: 8
*%
