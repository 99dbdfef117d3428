%*
format: 2
summary: Any three successive digits on a modular line leave different remainders on division by 3.
clue: modular_line
uses: [drawn_lines, digit_pairs]
fields:
  cells: {type: cells, steps: loose, min: 2, repeats: true, about: the line from end to end}
  modulus: {type: number, open: true, min: 2, max: 16, default: 3, about: the number to divide by}
  closed: {type: flag, about: the first cell follows the last}
*%

on_line(Clue,Index,Cell) :- modular_line_cells(Clue,Index,Cell).
closed_line(Clue) :- modular_line_closed(Clue).

relation(Clue,other_remainder(Modulus)) :- modular_line_modulus(Clue,Modulus).
pair(Clue,Cell,Later) :-
    modular_line_modulus(Clue,Modulus), ahead(Clue,Steps,Cell,Later), Steps < Modulus.

%% check

% Beyond the highest digit, a larger modulus tells no more digits apart, and only asks more.
possible_modulus(Clue,2..Most+1) :- modular_line(Clue), Most = #max { 15; Digit : digit(Digit) }.

%* header, continued
description: >
  With another `modulus`, that many successive digits do; with 2, odd and even alternate.
  It reads the digits, whatever their cells are worth.
aliases: [mod lines]
works_with: [digits, shape, worths]
independent: true
draw:
  - shape: line
    at: cells
    color: teal
    closed: closed
    when: {modulus: 3}
    words: >
      A teal line is modular: any three successive digits on it leave different remainders when
      divided by 3.
  - shape: line
    at: cells
    color: red
    closed: closed
    unless: {modulus: 3}
    label: "{modulus}"
    legend: modular line of {modulus}
    words: >
      A red line with the number N is modular: any N successive digits on it leave different
      remainders when divided by N.
looks:
  - mark: line
    usual: teal
    names: [modular]
    says: [147 & 258, 1 ... 4 ... 7 & 2 ... 5 ... 8 & 3, remainder & 3]
    unless: [low]
    words: adjacent consecutive sequential set sequence run group 3 6 9 369 include different
      residue class modulo mod divided division leave complete contiguous after
    wordings:
      - (any|every|each [set of] 3 adjacent digit|cell on <mark> | on <mark> any|every|each [set of]
        3 adjacent digit|cell) contain|include 1 digit from 147 1 [digit] from 258 and 1 [digit]
        from 369
examples:
  - {size: 4, rules: {modular_lines: r1c1 r1c2 r1c3 r2c4}, solution_count: 72}
*%
