%*
format: 2
summary: The digits on either side of a white dot are consecutive, or differ by the dot's number.
clue: white_dot
uses: [digit_pairs, worths]
fields:
  cells: {type: cells, min: 2, max: 2, steps: edge, about: the cells on either side}
  difference: {type: number, min: 1, open: true, optional: true, about: 1 if it is left out}
*%

numbered(Clue) :- white_dot_difference(Clue,_).
relation(Clue,difference(1)) :- white_dot(Clue), not numbered(Clue).
relation(Clue,difference(Gap)) :- white_dot_difference(Clue,Gap).
pair(Clue,Cell,Next) :- white_dot_cells(Clue,1,Cell), white_dot_cells(Clue,2,Next).

invalid(Clue,too_far(Gap)) :-
    white_dot_difference(Clue,Gap), lowest_worth(Lowest), highest_worth(Highest),
    Gap > Highest-Lowest, not doubted(Clue).

%% check

possible_difference(Clue,1..Highest-Lowest) :-
    white_dot(Clue), lowest_worth(Lowest), highest_worth(Highest).

%% generate

offered((Cell,Next)) :- edge(Cell,Next), worth(Cell,Worth), worth(Next,(Worth-1;Worth+1)).
offered_cells((Cell,Next),1,Cell; (Cell,Next),2,Next) :- offered((Cell,Next)).

%* header, continued
aliases: [kropki, white kropki, consecutive dots, difference dots]
works_with: [digits, shape, double_cells, worths]
independent: true
looks:
  - mark: dot
    usual: white
    says: [consecutive, differ by|of 1, differ by exactly 1]
    unless: [at least, nonconsecutive]
    words: 2 between side either adjacent domino orthogonal precisely
    wordings:
      - (<joined> <mark> | <mark> <joins> that) (<are> consecutive | contain|hold consecutive digit
        | differ by 1 | has a difference of 1)
      - <mark> [between [2] cell] join|connect|separate|indicate [2] (consecutive digit | cell with
        consecutive digit|value)
  - mark: dot
    says: ['differ by|of {difference}', 'differ by exactly {difference}']
    unless: [or]
    words: 2 between adjacent precisely
    wordings: <joined> <mark> (differ by | has a difference of) [exactly] {difference}
  - mark: line
    says: [connect|join ... consecutive]
    unless: [set, anyorder, not]
    words: 2 adjacent
  - {mark: dot, label: difference, says: [differ], words: 2 between adjacent precisely}
place: reading
invalid:
  too_far(Gap): no two digits of this grid differ by {Gap}
draw:
  - {phrase: apart, when: difference, words: differ by the dot's number}
  - {phrase: apart, words: are consecutive}
  - {shape: dot, at: cells, label: "{difference}", words: "Digits joined by a white dot {apart}."}
examples:
  - size: 4
    rules: {white_dots: [r1c1 r1c2, {cells: r2c2 r3c2, difference: 2}]}
    solution_count: 36
*%
