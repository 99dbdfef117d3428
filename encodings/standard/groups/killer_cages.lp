%*
format: 1
summary: The digits in a cage are all different, and add up to its sum if it has one.
clue: cage
uses: [distinct_cells, digit_sets, house_sums]
independent: true
place: reading_apart
fields:
  cells: {type: cells, about: the cells of the cage}
  sum: {type: number, min: 1, optional: true, about: "without it, the digits only differ"}
draw: {shape: cage, at: cells, label: "{sum}"}
examples:
  - {size: 4, rules: {killer_cages: {cells: r1c2 r2c2 r2c3, sum: 7}}, solution_count: 36}
*%

unlike(Clue,cage,Cell) :- cage_cells(Clue,_,Cell).
set_total(Clue,cage,Sum) :- cage_sum(Clue,Sum).

% For speed only: the cages' sums tell what the rest of a house adds up to.
known_cell(Clue,Cell) :- cage_cells(Clue,_,Cell).
known_sum(Clue,Sum) :- cage_sum(Clue,Sum).

% For `generate`: offer cages of two to four cells, each grown by a neighbour with a new digit.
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
    offered(Key), Sum = #sum { Digit : offered_cells(Key,_,Cell), value(Cell,Digit) }.
