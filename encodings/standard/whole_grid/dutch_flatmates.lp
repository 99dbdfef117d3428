%*
format: 1
summary: Every 5 has a 1 directly above it or a 9 directly below it.
description: >
  At other sizes, the middle digit (the lower of two) has the smallest digit above it or the largest
  below it.
independent: true
examples:
  - {size: 4, rules: {dutch_flatmates: true}, solution_count: 8}
*%

broken(Clue) :-
    dutch_flatmates(Clue), size(Size), value((Row,Column),(Size+1)/2),
    not value((Row-1,Column),1), not value((Row+1,Column),Size).
