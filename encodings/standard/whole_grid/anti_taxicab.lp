%*
format: 2
summary: Two cells that hold the same digit are never that many orthogonal steps apart.
*%

ride(Digit,Down,(Digit-Down;Down-Digit)) :- digit(Digit), Down = 1..Digit-1.
ride(Digit,0,Digit; Digit,Digit,0) :- digit(Digit), Digit > 0, not needless.

broken(Clue) :-
    anti_taxicab(Clue), cell((Row,Column)), ride(Digit,Down,Right), cell((Row+Down,Column+Right)),
    value((Row,Column),Digit), value((Row+Down,Column+Right),Digit).

%* header, continued
aliases: [anti taxi, taxicab]
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
examples:
  - size: 6
    grid: 364521 215346 ...... ...... ...... ......
    rules: {anti_taxicab: true}
    solution_count: 1
*%
