%*
format: 1
summary: Snakes with a diamond have neighbouring digits far apart, and never touch each other.
description: >
  In a whisper snake, digits in cells that share an edge differ by at least `difference`. Two
  different whisper snakes never touch, not even at a corner. Other regions are free, even if their
  digits happen to whisper; with `strict`, such a region counts as a whisper snake too.
  From "Slangen" by Nordy and Dorlir (Logic Masters Deutschland, 2024).
single: true
needs: [snake_regions]
regions: any
fields:
  difference: {type: number, min: 0, default: 4, about: the least difference between neighbours}
  strict: {type: flag, default: false, about: every region that whispers is a whisper snake}
accepts:
  whisper_mark(Cell): The cell's region is a whisper snake.
exports:
  whispering(Cell): The cell lies in a whisper snake.
draw:
  - shape: tint
    where: whispering
    legend: whisper snake
    words: >
      A snake with a diamond in it is a whisper snake: its neighbouring digits differ by at least
      {difference}. Two whisper snakes never touch, not even at a corner.
  - when: strict
    words: Any other snake whose digits differ that much is a whisper snake too.
examples:
  - size: 4
    regions: chaos
    rules: {snake_regions: true, whisper_snakes: {difference: 2, strict: true}}
    solution_count: 5140
*%

% The ground size grows with cells x digits^2.

% "A region with a diamond in it is a whisper snake."
whispering(Cell) :- whisper_mark(Cell).
whispering(Next) :- whispering(Cell), joined(Cell,Next).

% "Its digits in cells that share an edge differ by at least the difference."
partner(Digit,Other) :-
    whisper_snakes_difference(_,Difference), digit(Digit), digit(Other),
    |Digit-Other| >= Difference.
broken(Clue) :-
    whisper_snakes(Clue), whispering(Cell), joined(Cell,Next), value(Cell,Digit),
    not value(Next,Other) : partner(Digit,Other).

% "Two different whisper snakes never touch,"
broken(Clue) :-
    whisper_snakes(Clue), edge(Cell,Next), whispering(Cell), whispering(Next),
    not joined(Cell,Next).

% "not even at a corner." A snake meets itself at a corner only where it bends: a longer way round
% would enclose cells of other regions, and up to size 16 too few for a whole one.
bend(Cell,Other) :- corner(Cell,Other), joined(Cell,Between), joined(Between,Other).
broken(Clue) :-
    whisper_snakes(Clue), corner(Cell,Other), whispering(Cell), whispering(Other),
    not bend(Cell,Other).

% "With strict, a region whose digits happen to whisper is a whisper snake too."
loud(Cell) :-
    whisper_snakes_strict(_), joined(Cell,Next), value(Cell,Digit),
    not value(Next,Other) : partner(Digit,Other).
loud(Next) :- loud(Cell), joined(Cell,Next).
whispering(Cell) :- whisper_snakes_strict(_), cell(Cell), not loud(Cell).

% For speed only: settle early where the whisper snakes lie (nearly twice as fast).
#heuristic whispering(Cell). [2,level]
