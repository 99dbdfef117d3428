%*
format: 2
summary: Exactly so many of the named clues are true, and the others are false.
clue: truth
fields:
  of: {type: clues, about: "the names of rules, or the tags of clues"}
  count: {type: number, min: 0, open: true, about: how many of them are true}
*%

doubted(Clue) :- truth_of(_,_,Clue).

% "Exactly so many of the named clues are true."
broken(Twist) :-
    truth_count(Twist,Count), #count { Clue : truth_of(Twist,_,Clue), not broken(Clue) } != Count.

%% check

possible_count(Twist,0..Clues) :- truth(Twist), Clues = #count { Clue : truth_of(Twist,_,Clue) }.

%% story

event(0,lies(Clue)) :- truth_of(_,_,Clue), broken(Clue).

%* header, continued
aliases: [liar clues, one lie]
works_with: [digits, shape, empty_cells, double_cells, worths]
helpers: [broken/1]
events:
  lies(Clue): "{Clue} is false"
draw:
  - words: "Of the {of:and}, the number of true ones is {count}. The others break their rule."
    legend: "true among the {of:and}: {count}"
examples:
  - size: 4
    rules:
      even_cells: r1c1 r1c2 r1c3
      true_clues: {of: even_cells, count: 2}
    solution_count: 144
*%
