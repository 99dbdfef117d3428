%*
format: 2
summary: Each of the named clues is false.
clue: liar
fields:
  of: {type: clues, about: "the names of rules, or the tags of clues"}
*%

doubted(Clue) :- liar_of(_,_,Clue).

% "Each of the named clues is false."
% reason: the lie of {Clue}
broken(Twist) :- liar_of(Twist,_,Clue), not broken(Clue).

%* header, continued
aliases: [wrogn, false clues]
works_with: [digits, shape, empty_cells, double_cells, worths]
helpers: [broken/1]
draw:
  words: "The {of:and} all lie: each of them breaks its rule."
  legend: "false: {of:and}"
examples:
  - {size: 4, rules: {thermos: r1c1 r1c2 r1c3, liars: thermos}, solution_count: 240}
*%
