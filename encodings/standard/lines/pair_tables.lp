%*
format: 2
summary: Successive digits on a line form one of the listed pairs.
clue: pair_table
uses: [digit_pairs, drawn_lines]
fields:
  cells: {type: cells, steps: loose, min: 2, repeats: true, about: the line from start to end}
  firsts: {type: digits, about: the earlier digit of each pair}
  seconds: {type: digits, about: the later digit of each pair}
  all_pairs: {type: flag, about: "any two cells of the line, not only successive ones"}
  closed: {type: flag, about: the first cell follows the last}
*%

on_line(Clue,Index,Cell) :- pair_table_cells(Clue,Index,Cell).
closed_line(Clue) :- pair_table_closed(Clue).

allows(Clue,First,Second) :-
    pair_table_firsts(Clue,Index,First), pair_table_seconds(Clue,Index,Second).

pair(Clue,Cell,Next) :- pair_table(Clue), ahead(Clue,1,Cell,Next).
pair(Clue,Cell,Later) :-
    pair_table_all_pairs(Clue), pair_table_cells(Clue,Index,Cell),
    pair_table_cells(Clue,After,Later), Index < After.

invalid(Clue,mismatch(Firsts,Seconds)) :-
    pair_table(Clue), Firsts = #count { Index : pair_table_firsts(Clue,Index,_) },
    Seconds = #count { Index : pair_table_seconds(Clue,Index,_) }, Firsts != Seconds.

%* header, continued
description: >
  The first of `firsts` goes with the first of `seconds`, and so on. A pair is read in the line's
  direction, so list it both ways round if its order does not matter.
aliases: [custom pairs, binary constraints, pairwise]
works_with: [digits, shape, worths]
independent: true
invalid:
  mismatch(Firsts,Seconds): there are {Firsts} firsts for {Seconds} seconds; give as many of each
draw:
  - {phrase: which, when: all_pairs, words: any later one}
  - {phrase: which, words: the next}
  - shape: line
    at: cells
    color: brown
    closed: closed
    width: thin
    label: "{letter}"
    words: >
      Along the thin brown line {letter}, from its letter on, each digit and {which} stand at the
      same place in these two lists: {firsts}, and {seconds}.
examples:
  - size: 4
    rules: {pair_tables: {cells: r1c1 r1c2 r2c3, firsts: 1 1 2 3, seconds: 2 3 1 1}}
    solution_count: 48
*%
