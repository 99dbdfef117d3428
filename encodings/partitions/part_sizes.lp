%*
format: 2
summary: The cell's digit is the size of the hidden part, piece of shading or route that it lies in.
clue: circle
uses: [worths, parts, hidden_sets, shown_totals]
fields:
  cell: {type: cell, inside: true}
  size: {type: number, min: 1, optional: true, open: true, about: how many cells its part has}
  sum: {type: number, optional: true, open: true, about: the total of their digits}
  digit: {type: choice, options: [size, sum], optional: true, about: what its digit tells}
  of: {type: name, optional: true, repeats: true, about: "the parts, colour, route or kind"}
  side: {type: choice, options: [on, off], default: on, about: off takes all other cells instead}
*%

about_parts(Clue,Side) :- circle_side(Clue,Side).
looks_at(Clue,Name) :- circle_of(Clue,Name).

% "The cell lies in a part."
place(Clue,Name,Cell) :- circle_cell(Clue,Cell), subject(Clue,Name).
marked(Name,Cell) :- place(_,Name,Cell).
broken(Clue) :- place(Clue,Name,Cell), not in_part(Name,Cell).

% "Without a number, its digit is the size."
#defined unknown/3.
is_open(Clue,size) :- circle(Clue), unknown(Clue,size,_).
is_open(Clue,sum) :- circle(Clue), unknown(Clue,sum,_).
tells(Clue,Field) :- is_open(Clue,Field).
tells(Clue,size) :- circle_size(Clue,_), not is_open(Clue,size).
tells(Clue,sum) :- circle_sum(Clue,_), not is_open(Clue,sum).
tells(Clue,Measure) :- circle_digit(Clue,Measure).
digit_is(Clue,Measure) :- circle_digit(Clue,Measure).
digit_is(Clue,size) :- circle(Clue), not tells(Clue,size), not tells(Clue,sum).

% "The part has so many cells."
size_is(Clue,Size) :- circle_size(Clue,Size).
size_is(Clue,Digit) :- digit_is(Clue,size), circle_cell(Clue,Cell), value(Cell,Digit).
measured(Name,Cell) :- place(Clue,Name,Cell), tells(Clue,size).
measured(Name,Cell) :- place(Clue,Name,Cell), digit_is(Clue,size).
broken(Clue) :- place(Clue,Name,Cell), size_is(Clue,Size), not part_size(Name,Cell,Size).

% "Its digits add up to the sum." A cell is worth its digit, unless it is modified.
sum_is(Clue,Sum) :- circle_sum(Clue,Sum).
sum_is(Clue,Worth) :- digit_is(Clue,sum), circle_cell(Clue,Cell), worth(Cell,Worth).
traced(Name,Cell) :- place(Clue,Name,Cell), tells(Clue,sum), not as_set(Name).
broken(Clue) :-
    place(Clue,Name,Cell), sum_is(Clue,Sum), not as_set(Name),
    #sum {
        Amount,Other,Level :
            mate(Name,Cell,Other), worth_at_least(Other,Level), worth_step(Level,Amount)
    } != Sum.

%% check

cells(Count) :- Count = #count { Cell : cell(Cell) }.
possible_size(Clue,1..Cells) :- circle(Clue), cells(Cells).
possible_sum(Clue,Least..Cells*Highest) :-
    is_open(Clue,sum), cells(Cells), lowest_worth(Lowest), highest_worth(Highest),
    Least = #min { 0; Cells*Lowest }.

fault(Clue,no_part(Cell)) :- place(Clue,Name,Cell), not in_part(Name,Cell).
fault(Clue,other_size(Cell,Size)) :-
    place(Clue,Name,Cell), size_is(Clue,Wanted), part_size(Name,Cell,Size), Size != Wanted.

%% story

shown_total(Clue,size,("the number of cells in the part of ",Cell," is")) :- place(Clue,_,Cell).
shown_term(Clue,size,Other,1) :- place(Clue,Name,Cell), mate(Name,Cell,Other).

%* header, continued
description: >
  With `size` or `sum`, that is the clue and the digit is free, unless `digit` says what it tells.
  Without `of`, it means the `hidden_parts`; if there are none the route, or else the shading.
aliases: [fillomino circles, nurikabe clues, island sums]
works_with: [digits, shape, worths]
may_lie: true
faults:
  other_size(Cell,Size): the part of {Cell} has {Size} cells
  no_part(Cell): "{Cell} lies in no such part"
draw:
  - {phrase: tells, when: digit, words: "{digit}"}
  - {phrase: tells, unless: [size, sum], words: size}
  - {phrase: number, words: "{size}, Σ{sum}"}
  - {phrase: number, words: "{size}"}
  - {phrase: number, words: "Σ{sum}"}
  - {phrase: key, words: "its digit is the {tells} of its {parts.part}"}
  - {phrase: key, words: "lies in a {parts.part}"}
  - phrase: told
    when: {tells: size}
    words: The digit in a circle is the number of cells in its {parts.part}.
  - phrase: told
    when: {tells: sum}
    words: The digit in a circle is the sum of the digits in its {parts.part}.
  - {phrase: told, words: "A circle lies in a {parts.part}."}
  - {shape: circle, at: cell, label: "{number}", legend: "{key}", words: "{told}"}
  - {when: size, words: "Its small number counts the cells of that {parts.part}."}
  - {when: sum, words: "The digits of that {parts.part} add up to its number after Σ."}
examples:
  - size: 4
    grid: 1234 3412 2143 4321
    rules: {hidden_parts: {circles: one}, part_sizes: r1c4 r2c2 r3c3 r4c1}
    solution_count: 51
*%
