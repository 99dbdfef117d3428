%*
format: 2
summary: A line can be cut into pieces that each add up to its sum, by default 10.
clue: sum_line
uses: [board, drawn_lines, worths]
fields:
  cells: {type: cells, steps: loose, repeats: true, about: the line from end to end}
  sum: {type: number, open: true, each: piece, min: 1, max: 200, default: 10,
    about: the sum of each piece}
  closed: {type: flag, about: the first cell follows the last}
*%

on_line(Clue,Index,Cell) :- sum_line_cells(Clue,Index,Cell).
closed_line(Clue) :- sum_line_closed(Clue).

% Cuts are counted by the cells before them. A closed line may start at any, and so goes on counting.
start(Clue,0,Length) :- sum_line(Clue), line_length(Clue,Length), not outdone(Clue).
start(Clue,1..Length-1,Length) :- start(Clue,0,Length), sum_line_closed(Clue).

% "Each piece adds up to the sum."
piece(Clue,From,To) :-
    start(Clue,Start,Length), sum_line_sum(Clue,Sum),
    From = Start..Length-1, To = From+1..Start+Length,
    #sum {
        Worth,Place : Place = From..To-1, on_line(Clue,Place\Length+1,Cell), worth(Cell,Worth)
    } = Sum.

% "The line can be cut into such pieces."
cut(Clue,Start,Start) :- start(Clue,Start,_).
cut(Clue,Start,To) :- cut(Clue,Start,From), piece(Clue,From,To).
cut_up(Clue) :- start(Clue,Start,Length), cut(Clue,Start,Start+Length).
broken(Clue) :- start(Clue,0,_), not cut_up(Clue).

%% check

possible_sum(Clue,1..Length*Highest) :-
    sum_line(Clue), line_length(Clue,Length), highest_worth(Highest).

%* header, continued
description: Digits may repeat. On a closed line, a piece may run on past the last cell.
aliases: [ten lines, "10 lines"]
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
draw:
  shape: line
  at: cells
  color: brown
  closed: closed
  label: "{sum}"
  words: A brown line can be cut into segments that each add up to its number.
looks:
  - mark: line
    says: ['group|segment|string|piece & sum to {sum}']
    covers: sums
    words: 1 or more contiguous consist broken divided split cut overlap nonoverlapping not part
      repeatable can amounts atleast
    wordings:
      - <mark> (consist of | can is cut|divided in) [1 or more] [contiguous] group|segment [of cell]
        (each of which | that each) <sum> {sum}
    remarks:
      - '[such] group|segment not overlap'
      - <repeats>
examples:
  - {size: 4, rules: {sum_lines: {cells: r1c1 r1c2 r2c3 r3c3, sum: 4}}, solution_count: 39}
*%
