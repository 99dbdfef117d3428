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

% Weights allow thousands of sums. So an open one that nothing reads is only held to its range.
#defined open_range/4.
ranged(Clue) :- sum(Clue), open_range(Clue,sum,_,_).
in_range(Clue) :-
    open_range(Clue,sum,Low,High),
    Low <= #sum {
        Weight*Amount,Index,Level :
            addend(Clue,all,Index,Weight,Cell), worth_at_least(Cell,Level), worth_step(Level,Amount)
    } <= High.
broken(Clue) :- ranged(Clue), not in_range(Clue).

invalid(Clue,mismatch(Weights,Cells)) :-
    weighted(Clue), Weights = #count { Index : sum_weights(Clue,Index,_) },
    Cells = #count { Index : sum_cells(Clue,Index,_) }, Weights != Cells.
invalid(Clue,too_heavy(Weight)) :- sum_weights(Clue,_,Weight), |Weight| > 10000.

%% check

% What the first so many addends can come to.
#defined unknown/3.
listed(Clue) :- sum(Clue), unknown(Clue,_,_), not ranged(Clue).
subtotal(Clue,0,0) :- listed(Clue).
step(Clue,Index,Weight*Worth) :-
    listed(Clue), addend(Clue,all,Index,Weight,Cell), possible_worth(Cell,Worth).
subtotal(Clue,Index+1,Sum+Step) :- subtotal(Clue,Index,Sum), step(Clue,Index+1,Step).
length(Clue,Length) :- listed(Clue), Length = #max { Index : sum_cells(Clue,Index,_) }.
possible_sum(Clue,Sum) :- length(Clue,Length), subtotal(Clue,Length,Sum).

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
