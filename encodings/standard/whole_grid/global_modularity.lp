%*
format: 1
summary: Every 2x2 square holds digits with all three remainders on division by 3.
uses: [digit_classes]
independent: true
examples:
  - {size: 4, rules: {global_modularity: true}, solution_count: 0}
*%

class(Clue,Digit\3,Digit) :- global_modularity(Clue), digit(Digit).
