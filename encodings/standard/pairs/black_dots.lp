%*
format: 2
summary: The digits on either side of a black dot have the ratio 2, or that of the dot's number.
clue: black_dot
uses: [digit_pairs, worths]
fields:
  cells: {type: cells, min: 2, max: 2, steps: edge, about: the cells on either side}
  ratio: {type: number, open: true, min: 2, optional: true, about: 2 if it is left out}
*%

numbered(Clue) :- black_dot_ratio(Clue,_).
relation(Clue,ratio(2)) :- black_dot(Clue), not numbered(Clue).
relation(Clue,ratio(Ratio)) :- black_dot_ratio(Clue,Ratio).
pair(Clue,Cell,Next) :- black_dot_cells(Clue,1,Cell), black_dot_cells(Clue,2,Next).

divisor(Worth) :- any_worth(Worth), Worth != 0.
occurs(Ratio) :-
    divisor(Worth), any_worth(Other), Ratio = Other/Worth, Ratio*Worth = Other, Ratio > 1.
% Two cells that are worth 0 have every ratio.
occurs(2..16) :- any_worth(0).
invalid(Clue,too_far(Ratio)) :- black_dot_ratio(Clue,Ratio), not occurs(Ratio), not doubted(Clue).

%% check

possible_ratio(Clue,Ratio) :- black_dot(Clue), occurs(Ratio).

%% generate

offered((Cell,Next)) :- edge(Cell,Next), worth(Cell,Worth), worth(Next,2*Worth).
offered((Cell,Next)) :- edge(Cell,Next), worth(Next,Worth), worth(Cell,2*Worth).
offered_cells((Cell,Next),1,Cell; (Cell,Next),2,Next) :- offered((Cell,Next)).

%* header, continued
aliases: [kropki, black kropki, ratio dots]
works_with: [digits, shape, double_cells, worths]
independent: true
looks:
  - mark: dot
    usual: black
    says: [ratio 2, double]
    words: 1 2 other between side either ratio adjacent half big domino orthogonal
    wordings:
      - (<joined> <mark> [contain digit] | <mark> <joins> [that]) ([is] in | has | with) a|the
        (1:2|2:1 ratio | ratio [of] 1:2|2:1)
      - (of|in <joined> <mark> | if 2 digit is separated by <mark> | <joined> <mark> contain digit
        where) 1 [digit] is double [the value of] the other
  - {mark: dot, says: ['ratio {ratio}'], words: 1 2 other between time adjacent}
  - {mark: dot, label: ratio, says: [ratio], words: 2 between adjacent}
place: reading
invalid:
  too_far(Ratio): no digit of this grid is {Ratio} times another
draw:
  - {phrase: times, when: ratio, words: the other times the dot's number}
  - {phrase: times, words: twice the other}
  - shape: dot
    at: cells
    solid: true
    label: "{ratio}"
    words: Of two digits joined by a black dot, one is {times}.
examples:
  - {size: 4, rules: {black_dots: [r1c1 r1c2, {cells: r2c2 r3c2, ratio: 3}]}, solution_count: 30}
*%
