%*
format: 1
summary: Every 5 has a 1 directly above it or a 9 directly below it.
description: >
  At other sizes, the middle digit (the lower of two) has the smallest digit above it or the largest
  below it.
independent: true
draw:
  - {when: {size: 9}, words: Every 5 has a 1 directly above it or a 9 directly below it.}
  - unless: {size: 9}
    words: >
      The middle digit (of two, the lower) always has a 1 directly above it or the digit {size}
      directly below it.
examples:
  - {size: 4, rules: {dutch_flatmates: true}, solution_count: 8}
*%

broken(Clue) :-
    dutch_flatmates(Clue), size(Size), value((Row,Column),(Size+1)/2),
    not value((Row-1,Column),1), not value((Row+1,Column),Size).
