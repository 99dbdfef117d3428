%*
format: 2
summary: The groups hold the same digits equally often, in any order.
clue: same
fields:
  groups: {type: groups, min: 2, about: "the groups, each with as many cells as the first"}
*%

occurs(Clue,Group,Digit,Times) :-
    same_groups(Clue,Group,Times,_), not hopeless(Times), digit(Digit),
    #count { Cell : same_groups(Clue,Group,_,Cell), value(Cell,Digit) } >= Times.

% "What occurs so often in one group does so in the next," and the other way round.
broken(Clue) :-
    occurs(Clue,Group,Digit,Times), Other = (Group-1;Group+1), same_groups(Clue,Other,1,_),
    not occurs(Clue,Other,Digit,Times).

length(Clue,Group,Length) :-
    same_groups(Clue,Group,1,_), Length = #count { Index : same_groups(Clue,Group,Index,_) }.
invalid(Clue,unequal(Group)) :- length(Clue,Group,Length), not length(Clue,1,Length).

%* header, continued
aliases: [same values, anagrams]
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
invalid:
  unequal(Group): group {Group} has not as many cells as the first; give all groups one size
draw:
  - shape: cage
    at: groups
    color: brown
    label: "{letter}"
    words: Brown cages with the same letter hold the same digits equally often, in any order.
examples:
  - {size: 4, rules: {same_digits: {groups: [r1c1 r1c2, r3c3 r4c4]}}, solution_count: 48}
*%
