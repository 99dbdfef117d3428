%*
format: 2
summary: A cage's numbers, read aloud, say what it holds; 2 7 1 4 is exactly two 7s and one 4.
clue: look_and_say
fields:
  cells: {type: cells, about: the cells of the cage}
  says: {type: numbers, about: "a count and a digit, as often as needed"}
*%

said(Clue,Times,Digit) :-
    look_and_say_says(Clue,Index,Times), look_and_say_says(Clue,Index+1,Digit), Index\2 = 1.

% "The cage holds each named digit exactly so often."
broken(Clue) :-
    said(Clue,Times,Digit), digit(Digit),
    #count { Cell : look_and_say_cells(Clue,_,Cell), value(Cell,Digit) } != Times.

invalid(Clue,unpaired) :-
    look_and_say(Clue), Numbers = #count { Index : look_and_say_says(Clue,Index,_) }, Numbers\2 = 1.
invalid(Clue,no_digit(Number)) :- said(Clue,_,Number), not digit(Number).
invalid(Clue,no_count(Times)) :-
    said(Clue,Times,_), Cells = #count { Cell : look_and_say_cells(Clue,_,Cell) },
    not 0 <= Times <= Cells.

%* header, continued
description: Digits that are not named may occur any number of times.
aliases: [look and say, look-and-say]
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
invalid:
  unpaired: "the numbers must be pairs of a count and a digit, with spaces: 2 7 1 4 for 2714"
  no_digit(Number): "{Number} is no digit of this grid; write each count and digit apart, as in 2 7 1 4"
  no_count(Number): "no digit occurs {Number} times in these cells; write a count, then its digit"
draw:
  - shape: cage
    at: cells
    color: teal
    label: "{says}"
    words: >
      Read aloud, the clue of a teal cage says what is in it: 2 3 1 4 would mean exactly two 3s and
      exactly one 4. Other digits may occur too, and digits may repeat if other rules allow it.
looks:
  - mark: cage outside_arrow
    label: says
    names: [look and say]
    words: read aloud first second how many time
examples:
  - size: 4
    rules: {look_and_say_cages: {cells: r2c2 r2c3 r3c2 r3c3, says: 2 1 0 4}}
    solution_count: 16
*%
