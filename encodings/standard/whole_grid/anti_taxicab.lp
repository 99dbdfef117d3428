%*
format: 1
summary: Two cells that hold the same digit are never that many orthogonal steps apart.
independent: true
examples:
  - size: 6
    grid: 364521 215346 ...... ...... ...... ......
    rules: {anti_taxicab: true}
    solution_count: 1
*%

% Rides along a row or column need no rule.
ride(Digit,Down,(Digit-Down;Down-Digit)) :- digit(Digit), Down = 1..Digit-1.
broken(Clue) :-
    anti_taxicab(Clue), value((Row,Column),Digit), ride(Digit,Down,Right),
    value((Row+Down,Column+Right),Digit).
