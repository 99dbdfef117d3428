%*
format: 1
summary: Cells a knight's move apart hold different digits.
independent: true
examples:
  - {size: 4, rules: {anti_knight: true}, solution_count: 24}
*%

leap(1,(-2;2); 2,(-1;1)).
broken(Clue) :-
    anti_knight(Clue), leap(Down,Right), value((Row,Column),Digit),
    value((Row+Down,Column+Right),Digit).
