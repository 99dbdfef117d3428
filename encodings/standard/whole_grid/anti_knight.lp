%*
format: 2
summary: Cells a knight's move apart hold different digits.
*%

leap(1,(-2;2); 2,(-1;1)).
broken(Clue) :-
    anti_knight(Clue), cell((Row,Column)), leap(Down,Right), cell((Row+Down,Column+Right)),
    value((Row,Column),Digit), value((Row+Down,Column+Right),Digit).

%* header, continued
aliases: [knight's move]
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
looks:
  - names: [anti-knight]
    says: [knight & distinct, knight & different]
    unless: [long]
    words: chess move apart away 1 2 same other or itself another not see king antiking may can
    wordings:
      - (<digits> | any 2 cell) [that is] (separated by a [single] [chess] knight move [in chess] |
        a [single] [chess] knight move apart) not contain|hold (the same | same) digit
      - same digit not (is|appear [in cell] a [chess] knight move (apart | away from each other) |
        is separated by a [chess] knight move) [in chess]
      - cell a knight move apart hold different digits
examples:
  - {size: 4, rules: {anti_knight: true}, solution_count: 24}
*%
