%*
format: 1
summary: Two cells that hold the same digit are never that many orthogonal steps apart.
independent: true
examples:
  - {size: 4, regions: none, rules: {anti_taxicab: true}, solution_count: 0}
*%

% Rides along a row or column need no rule.
ride(Digit,Down,(Digit-Down;Down-Digit)) :- digit(Digit), Down = 1..Digit-1.
broken(Clue) :-
    anti_taxicab(Clue), value((Row,Column),Digit), ride(Digit,Down,Right),
    value((Row+Down,Column+Right),Digit).
