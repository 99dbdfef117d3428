%*
format: 2
summary: The digits of each group add up to the same sum.
clue: equal_sum
uses: [digit_sums]
fields:
  groups: {type: groups, min: 2, repeats: true, about: the groups of cells}
*%

% Each later group, less the first, comes to nothing.
adds_to(Clue,Group,0) :- equal_sum_groups(Clue,Group,1,_), Group > 1.
addend(Clue,Group,(Group,Index),1,Cell) :- equal_sum_groups(Clue,Group,Index,Cell), Group > 1.
addend(Clue,Group,(1,Index),-1,Cell) :-
    equal_sum_groups(Clue,Group,1,_), Group > 1, equal_sum_groups(Clue,1,Index,Cell).

%* header, continued
aliases: [equality sums, same sums]
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
draw:
  - shape: cage
    at: groups
    color: purple
    label: "={letter}"
    words: The digits in purple cages with the same letter add up to the same sum, and may repeat.
looks:
  - mark: cage_sign
    text: '='
    says: [cage & sum]
    words: relationship same between
    wordings: cage joined by [a] equals sign has [the] same sum
  - mark: cage line
    gather: all
    says:
      - share ... same sum
      - all|every ... cage|line ... same sum
      - all|every ... cage|line ... sum to the same
      - sum ... same for every|all cage|line
    unless: [box, region, segment, size, distance]
    words: without other determined solver
    wordings: <mark> (sum to | has) the same sum|digit
  - mark: line
    gather: pieces
    names: [region sum, equal sum line]
    says: [box|region & same|amounts ... sum, box|region & sum ... same|amounts]
    unless: [increase, differ]
    words: 3x3 2x3 3x2 border boundary divide divided split cut segment piece pass through visit
      enter different 1 another separately individual thick amounts reenter new time several travel
    covers: region_sum_lines
    usual: blue
    wordings:
      - '[the] <box> border divide|split|cut <mark> in segment (with | that [each|all] has | of)
        [the] same sum'
examples:
  - {size: 4, rules: {equal_sums: {groups: [r1c1 r1c2, r3c1, r3c3 r4c4]}}, solution_count: 4}
*%
