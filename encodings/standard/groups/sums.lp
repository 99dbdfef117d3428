%*
format: 2
summary: The digits in the cells add up to the sum, and may repeat.
clue: sum
uses: [board, digit_sums, worths]
fields:
  cells: {type: cells, repeats: true, about: the cells to add}
  sum: {type: number, open: true, min: -1000000, max: 1000000, about: what they add up to}
  weights: {type: numbers, optional: true, about: one factor for each cell}
*%

weighted(Clue) :- sum_weights(Clue,_,_).
addend(Clue,all,Index,1,Cell) :- sum_cells(Clue,Index,Cell), not weighted(Clue).
addend(Clue,all,Index,Weight,Cell) :- sum_cells(Clue,Index,Cell), sum_weights(Clue,Index,Weight).
adds_to(Clue,all,Sum) :- sum_sum(Clue,Sum).

invalid(Clue,mismatch(Weights,Cells)) :-
    weighted(Clue), Weights = #count { Index : sum_weights(Clue,Index,_) },
    Cells = #count { Index : sum_cells(Clue,Index,_) }, Weights != Cells.
invalid(Clue,too_heavy(Weight)) :- sum_weights(Clue,_,Weight), |Weight| > 10000.

%% check

% Each addend is largest at one end of the worths, and smallest at the other.
ends(Clue,Key,Weight*Lowest,Weight*Highest) :-
    sum(Clue), addend(Clue,all,Key,Weight,_), Weight > 0,
    lowest_worth(Lowest), highest_worth(Highest).
ends(Clue,Key,Weight*Highest,Weight*Lowest) :-
    sum(Clue), addend(Clue,all,Key,Weight,_), Weight < 0,
    lowest_worth(Lowest), highest_worth(Highest).
possible_sum(Clue,Least..Most) :-
    sum(Clue), open_number(Clue),
    Least = #sum { Low,Key : ends(Clue,Key,Low,_) },
    Most = #sum { High,Key : ends(Clue,Key,_,High) }.

%* header, continued
description: >
  A cell that is listed twice counts twice. With `weights`, each digit is first multiplied by the
  weight at its place in the list, which may be negative.
aliases: [sum cages, weighted sums, killer with repeats]
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
invalid:
  mismatch(Weights,Cells): there are {Weights} weights for {Cells} cells; give one for each cell
  too_heavy(Weight): the weight {Weight} is too large; weights run from -10000 to 10000
draw:
  - shape: cage
    at: cells
    color: blue
    label: "{sum}"
    unless: weights
    words: The digits in a blue cage add up to the number in its corner, and may repeat.
  - shape: cage
    at: cells
    color: orange
    label: "{sum}"
    when: weights
    legend: weighted sum
    words: An orange cage is a weighted sum.
  - {words: "The digits in {cells:and}, times {weights:and} in turn, add up to {sum}."}
  - {when: {cells: repeated}, unless: weights, words: "One adds up {cells:and}."}
looks:
  - mark: cage
    label: sum
    usual: any
    says: [sum]
    words: top upper left corner up amounts printed repeatable
    wordings:
      - (<digits> on|in <mark> | on|in <mark> <digits>) <sum> <label> [and may repeat]
      - <mark> show its|their sum
    remarks: <repeats>
  - mark: cage_sign
    text: '>'
    says: [cage & sum]
    set: {sum: 1 or more}
    words: relationship smaller larger than point toward between same
  - mark: cage line dot letter
    gather: connected
    says: ['sum to {sum}', 'sum up to {sum}', 'sum of {sum}']
    unless: [or, segment, group, end, endpoint, adjacent]
    words: 2 between repeatable
    wordings: (<digits> on|in | <joined>) <mark> <sum> {sum}
    remarks: <repeats>
examples:
  - {size: 4, rules: {sums: {cells: r1c1 r1c1 r1c2, sum: 10}}, solution_count: 48}
  - {size: 4, rules: {sums: {cells: r1c1 r2c3 r4c4, weights: 2 -1 1, sum: 4}}, solution_count: 54}
*%
