%*
format: 2
summary: Where several of the named clues lie on the same cells, at least one of them is true.
fields:
  of: {type: clues, about: "the names of rules, or the tags of clues"}
*%

doubted(Clue) :- either_of(_,_,Clue).

% "On each spot, at least one of the named clues is true."
holds(Twist,Spot) :- either_of(Twist,Spot,Clue), not broken(Clue).
broken(Twist) :- either_of(Twist,Spot,_), not holds(Twist,Spot).

%% story

event(0,lies(Clue)) :- either_of(_,_,Clue), broken(Clue).

%* header, continued
description: >
  This is for a mark with two meanings: write it under both rules, and name them here. The order of
  a clue's cells does not matter, so a thermometer can be written from each end. For clues on
  different cells, give them a tag and use `true_clues` with `count: 1 or more`.
aliases: [ambiguous clues, two meanings]
works_with: [digits, shape, empty_cells, double_cells, worths]
helpers: [broken/1, holds/2]
events:
  lies(Clue): "{Clue} is false"
draw:
  words: "Where several {of:and} lie on the same cells, only one of them has to be true."
  legend: "one of: {of:or}"
examples:
  - size: 4
    rules:
      thermos: [r1c1 r1c2 r1c3, r1c3 r1c2 r1c1]
      either: thermos
    solution_count: 96
*%
