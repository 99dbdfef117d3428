%*
format: 2
summary: All black dots are given, so no digit is twice its neighbour without a dot between them.
clue: no_black_dot
uses: [bare_edges, digit_pairs, worths]
fields:
  ratio: {type: number, open: true, min: 2, max: 16, default: 2, about: what needs a dot}
*%

relation(Clue,never(ratio(Ratio))) :- no_black_dot_ratio(Clue,Ratio).
negative(Clue) :- no_black_dot(Clue).

#defined white_dot_cells/3.
#defined black_dot_cells/3.
exempt(Clue,Cell,Next) :-
    no_black_dot(Clue), white_dot_cells(Mark,1,Cell), white_dot_cells(Mark,2,Next).
exempt(Clue,Cell,Next) :-
    no_black_dot(Clue), black_dot_cells(Mark,1,Cell), black_dot_cells(Mark,2,Next).

%% check

% All ratios beyond the largest worth say the same.
possible_ratio(Clue,2..Most+1) :-
    no_black_dot(Clue), Most = #max { 15; |Worth| : any_worth(Worth) }.

%* header, continued
description: >
  A dot of either colour exempts its edge, so 1 and 2 may stand by a white dot. With
  `negative_white_dots` too, all Kropki dots are given.
aliases: [negative kropki, strict kropki]
works_with: [digits, shape, double_cells, worths]
independent: true
draw:
  - {phrase: times, when: {ratio: 2}, words: twice}
  - {phrase: times, words: "{ratio} times"}
  - unless: {rules: negative_lines}
    words: All black dots are given, so without a dot no digit is {times} its neighbour.
    legend: all black dots are given
  - when: {rules: negative_lines}
    words: Without a dot, no digit is {times} its neighbour.
looks:
  - says: [black ... allgiven]
    beside: black_dots
    words: possible
    wordings: all [possible] <mark> <given>
  - says: [dot|kropki ... allgiven]
    unless: [black, white]
    beside: black_dots
    words: possible
    wordings: all [possible] <mark> <given>
examples:
  - {size: 4, rules: {negative_black_dots: 4, black_dots: r1c1 r1c2}, solution_count: 4}
*%
