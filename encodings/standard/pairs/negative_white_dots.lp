%*
format: 2
summary: All white dots are given, so neighbours without a dot between them are not consecutive.
clue: no_white_dot
uses: [bare_edges, digit_pairs, worths]
fields:
  difference: {type: number, open: true, min: 1, max: 15, default: 1, about: what needs a dot}
*%

relation(Clue,never(difference(Gap))) :- no_white_dot_difference(Clue,Gap).
negative(Clue) :- no_white_dot(Clue).

#defined white_dot_cells/3.
#defined black_dot_cells/3.
exempt(Clue,Cell,Next) :-
    no_white_dot(Clue), white_dot_cells(Mark,1,Cell), white_dot_cells(Mark,2,Next).
exempt(Clue,Cell,Next) :-
    no_white_dot(Clue), black_dot_cells(Mark,1,Cell), black_dot_cells(Mark,2,Next).

%% check

% All differences beyond the span of the worths say the same.
possible_difference(Clue,1..Most+1) :-
    no_white_dot(Clue), Most = #max { 14; Worth-Other : any_worth(Worth), any_worth(Other) }.

%* header, continued
description: >
  A dot of either colour exempts its edge, so 1 and 2 may stand by a black dot. With
  `negative_black_dots` too, all Kropki dots are given. For no exemptions, see `non_consecutive`.
aliases: [negative kropki, strict kropki]
works_with: [digits, shape, double_cells, worths]
independent: true
draw:
  - {phrase: apart, when: {difference: 1}, words: are never consecutive}
  - {phrase: apart, words: "never differ by {difference}"}
  - unless: {rules: negative_lines}
    words: All white dots are given, so neighbours without a dot between them {apart}.
    legend: all white dots are given
  - when: {rules: negative_lines}
    words: Neighbours without a dot between them {apart}.
looks:
  - says: [white ... allgiven]
    beside: white_dots
    words: possible
    wordings: all [possible] <mark> <given>
  - says: [dot|kropki ... allgiven]
    unless: [black, white]
    beside: white_dots
    words: possible
    wordings: all [possible] <mark> <given>
  - says:
      - adjacent ... not ... consecutive
      - not ... adjacent ... consecutive
      - adjacent ... nonconsecutive
    unless: [line, diagonal, diagonally, row, loop, cage, box]
    beside: white_dots
    covers: non_consecutive
    words: orthogonal may can 2 unless except nonconsecutive
examples:
  - {size: 4, rules: {negative_white_dots: 2, white_dots: r1c1 r1c2}, solution_count: 6}
*%
