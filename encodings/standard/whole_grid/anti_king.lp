%*
format: 2
summary: Cells that touch at a corner hold different digits.
*%

broken(Clue) :- anti_king(Clue), corner(Cell,Other), value(Cell,Digit), value(Other,Digit).

%* header, continued
aliases: [king's move, no touch]
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
looks:
  - names: [anti-king]
    says: [king & distinct, king & different, touch ... corner & distinct]
    unless: [knight ... long]
    words: chess move apart away 1 same other or adjacent orthogonal diagonally touch touching
      itself another not knight antiknight may can
    wordings:
      - (<digits> | any 2 cell) [that is] (separated by a [single] [chess] king move [in chess] | a
        [single] [chess] king move apart) not contain|hold (the same | same) digit
      - same digit not (is|appear [in cell] a [chess] king move (apart | away from each other) | is
        separated by a [chess] king move) [in chess]
      - cell that touch at a corner hold different digits
examples:
  - size: 5
    regions: none
    grid: 13524 ..... ..... ..... .....
    rules: {anti_king: true}
    solution_count: 2
*%
