%*
format: 2
summary: Clones hold the same digits, cell for cell.
clue: clone
uses: [digit_pairs]
fields:
  groups: {type: groups, min: 2, about: "the clones, each with as many cells as the first"}
*%

relation(Clue,equal) :- clone(Clue).
pair(Clue,Cell,Copy) :- clone_groups(Clue,Group,Index,Cell), clone_groups(Clue,Group+1,Index,Copy).

length(Clue,Group,Length) :-
    clone_groups(Clue,Group,1,_), Length = #count { Index : clone_groups(Clue,Group,Index,_) }.
invalid(Clue,unequal(Group)) :- length(Clue,Group,Length), not length(Clue,1,Length).

%* header, continued
description: >
  The cells are matched in the order in which they are listed. Where cells have worths, it is these
  that match.
aliases: [clone regions]
works_with: [digits, shape, worths]
independent: true
invalid:
  unequal(Group): group {Group} has not as many cells as the first; give all groups one size
draw:
  - shape: tint
    at: groups
    color: purple
    label: "{letter}"
    words: Purple cells with the same letter form clones, with the same digits cell for cell.
  - {words: "Those of {letter} match in this order: {groups:and}."}
looks:
  - mark: shading cage
    gather: all
    names: [clone]
    says: [same digit & same arrangement|position|order|place]
    words: region box group relative area
examples:
  - {size: 4, rules: {clones: {groups: [r1c1 r1c2, r3c3 r3c4]}}, solution_count: 48}
*%
