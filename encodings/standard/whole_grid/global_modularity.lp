%*
format: 2
summary: Every 2x2 square holds digits with all three remainders on division by 3.
uses: [digit_classes]
*%

class(Clue,Digit\3,Digit) :- global_modularity(Clue), digit(Digit).

occurs(Digit\3) :- digit(Digit).
invalid(Clue,missing(Remainder)) :-
    global_modularity(Clue), Remainder = 0..2, not occurs(Remainder).

%* header, continued
aliases: [global mod]
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
invalid:
  missing(Remainder): no digit of this grid leaves the remainder {Remainder}; leave the rule out
looks:
  - names: [global modularity|mod]
    says:
      - every|each|all|any 2x2 & remainder & 3
      - every|each|all|any 2x2 & 147
      - every|each|all|any 2x2 & 1 ... 4 ... 7
    unless: [cage, low]
    words: region box area 1 2 3 4 5 6 7 8 9 258 369 atleast set
examples:
  - size: 6
    grid: 234615 615234 ...... ...... ...... ......
    rules: {global_modularity: true}
    solution_count: 8
*%
