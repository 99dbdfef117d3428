%*
format: 2
summary: Every 5 has a 1 directly above it or a 9 directly below it.
uses: [board]
*%

broken(Clue) :-
    dutch_flatmates(Clue), digit_count(Count), digit_rank(Middle,(Count+1)/2),
    lowest_digit(Lowest), highest_digit(Highest), cell((Row,Column)), value((Row,Column),Middle),
    not value((Row-1,Column),Lowest) : cell((Row-1,Column));
    not value((Row+1,Column),Highest) : cell((Row+1,Column)).

%* header, continued
description: >
  With other digits, the middle one (the lower of two) has the smallest digit above it or the
  largest below it.
aliases: [flatmates]
works_with: [digits, shape, worths]
independent: true
draw:
  - {phrase: middle, when: {size: 9}, unless: {rules: digits}, words: Every 5}
  - {phrase: middle, words: "The middle digit (of two, the lower) always"}
  - words: >
      {middle} has a {lowest_digit} directly above it or the digit {highest_digit} directly below
      it.
looks:
  - names: [dutch flat|flatmate]
    says: [5 & 1 ... above & 9 ... below]
    words: directly or live may but not need
    wordings: every|each 5 has a 1 directly above it or a 9 directly below it
examples:
  - {size: 4, rules: {dutch_flatmates: true}, solution_count: 8}
*%
