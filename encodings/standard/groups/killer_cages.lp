%*
format: 2
summary: The digits in a cage are all different, and add up to its sum if it has one.
clue: cage
uses: [digit_sets, distinct_cells, house_sums, worths]
fields:
  cells: {type: cells, about: the cells of the cage}
  sum: {type: number, open: true, optional: true, about: "without it, the digits only differ"}
*%

unlike(Clue,cage,Cell) :- cage_cells(Clue,_,Cell).
set_total(Clue,cage,Sum) :- cage_sum(Clue,Sum).

%% check

% Different digits come to no less than a run from the lowest, and no more than one to the highest.
length(Clue,Length) :- cage(Clue), Length = #count { Cell : cage_cells(Clue,_,Cell) }.
margin(Clue,Length*(Length-1)/2) :- length(Clue,Length), worths_are_digits.
margin(Clue,0) :- cage(Clue), not worths_are_digits.
possible_sum(Clue,Length*Lowest+Margin..Length*Highest-Margin) :-
    length(Clue,Length), margin(Clue,Margin), lowest_worth(Lowest), highest_worth(Highest).

%% generate

% Offer cages of two to four cells, each grown by a neighbour with a new digit.
% The cells of a key are in reading order, so a shape is offered once.
differ(Cell,Other) :- value(Cell,Digit), cell(Other), not value(Other,Digit).
two(First,Second) :- edge(First,Second).
third(First,Second,Next) :-
    two(First,Second), beside((First;Second),Next), differ(First,Next), differ(Second,Next).
three(Next,First,Second) :- third(First,Second,Next), Next < First.
three(First,Next,Second) :- third(First,Second,Next), First < Next, Next < Second.
three(First,Second,Next) :- third(First,Second,Next), Second < Next.
four(First,Second,Third,Next) :-
    three(First,Second,Third), beside((First;Second;Third),Next), Third < Next,
    differ(First,Next), differ(Second,Next), differ(Third,Next).

offered_cells((First,Second),1,First; (First,Second),2,Second) :- two(First,Second).
offered_cells(Key,1,First; Key,2,Second; Key,3,Third) :-
    three(First,Second,Third), Key = (First,Second,Third).
offered_cells(Key,1,First; Key,2,Second; Key,3,Third; Key,4,Fourth) :-
    four(First,Second,Third,Fourth), Key = (First,Second,Third,Fourth).
offered(Key) :- offered_cells(Key,1,_).
offered_sum(Key,Sum) :-
    offered(Key), Sum = #sum { Worth,Cell : offered_cells(Key,_,Cell), worth(Cell,Worth) }.

%* header, continued
aliases: [killer, cages]
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
looks:
  - mark: cage
    label: sum
    usual: any
    names: [killer]
    says: [sum & distinct]
    unless: [repeatable]
    covers: sums extra_regions
    words: top upper left corner up amounts printed dashed surrounded area may can
    wordings:
      - (<digits> on|in <mark> | on|in <mark> <digits>) (not repeat [and <sum> <label>] | <sum>
        <label> and not repeat)
      - (<digits> not | no digit) repeat in <mark> [and <sum> <label>]
    remarks:
      - ((<digits> on|in <mark> | on|in <mark> <digits>) | they) <sum> <label>
      - <mark> show its|their sum
  - mark: cage
    says: [distinct]
    unless: [repeatable]
    covers: extra_regions
    words: may can
    wordings:
      - (<digits> on|in <mark> | on|in <mark> <digits>) not repeat | (<digits> not | no digit)
        repeat on|in <mark>
place: reading_apart
invalid:
  too_small(Sum): "no digits add up to {Sum}; give a larger sum"
draw:
  - {shape: cage, at: cells, label: "{sum}", words: Digits do not repeat in a cage.}
  - {when: sum, words: They add up to the number in its corner.}
examples:
  - {size: 4, rules: {killer_cages: {cells: r1c2 r2c2 r2c3, sum: 7}}, solution_count: 36}
*%
