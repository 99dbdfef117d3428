%*
format: 2
summary: The digits between the smallest and the largest of a row or column add up to the sum.
clue: sandwich
uses: [board, outside_views, worths]
fields:
  cell: {type: outside, about: "the clue's place outside the grid, such as r0c2"}
  sum: {type: number, open: true, about: 0 if the two stand side by side}
  crusts: {type: digits, max: 2, optional: true, about: "other digits, or only one"}
*%

viewpoint(Clue,Place) :- sandwich_cell(Clue,Place).

crust_digit(Clue,Digit) :- sandwich_crusts(Clue,_,Digit).
crust_digit(Clue,(Lowest;Highest)) :-
    sandwich(Clue), not listed(Clue,1), lowest_digit(Lowest), highest_digit(Highest).
listed(Clue,Index) :- sandwich_crusts(Clue,Index,_).

% "The line holds the crusts." Beside a single one, the clue itself is the other.
crust(Clue,Index) :- crust_digit(Clue,Digit), in_view(Clue,Index,Cell), value(Cell,Digit).
crust(Clue,0) :- listed(Clue,1), not listed(Clue,2).
broken(Clue) :- sandwich(Clue), #count { Index : crust(Clue,Index) } < 2, not outdone.

% A cell is filling if it has one crust before it and the other after it.
opened(Clue,Index+1) :- crust(Clue,Index), in_view(Clue,Index+1,Cell).
opened(Clue,Index+1) :- opened(Clue,Index), in_view(Clue,Index+1,Cell).
to_close(Clue,Index-1) :- crust(Clue,Index), Index > 1.
to_close(Clue,Index-1) :- to_close(Clue,Index), Index > 1.
filling(Clue,Index) :- opened(Clue,Index), to_close(Clue,Index).

% "The filling adds up to the sum."
broken(Clue) :-
    sandwich_sum(Clue,Sum),
    #sum {
        Amount,Cell,Level : filling(Clue,Index), in_view(Clue,Index,Cell),
            worth_at_least(Cell,Level), worth_step(Level,Amount)
    } != Sum,
    not outdone.

invalid(Clue,same_crusts(Digit)) :- sandwich_crusts(Clue,1,Digit), sandwich_crusts(Clue,2,Digit).

%% check

possible_sum(Clue,Size*Low..Size*Highest) :-
    sandwich(Clue), size(Size), Low = #min { 0; Worth : any_worth(Worth) }, highest_worth(Highest).

%% generate

% Offer a sum to the left of each row, and above each column.
viewpoint(offer(Place),Place) :- placing(_), cell((Row,Column)), Place = (Row,0; 0,Column).
offered(Place) :- offered_sum(Place,_).
offered_cell(Place,Place) :- offered(Place).
crust_at(Place,Index) :-
    in_view(offer(Place),Index,Cell), lowest_digit(Lowest), highest_digit(Highest),
    value(Cell,(Lowest;Highest)).
offered_sum(Place,Sum) :-
    crust_at(Place,First), crust_at(Place,Last), First < Last,
    Sum = #sum { Worth,Cell : in_view(offer(Place),First+1..Last-1,Cell), worth(Cell,Worth) }.

%* header, continued
description: >
  With two `crusts`, the digits between these do. With one, the digits between the clue and that
  digit do. The row or column must hold the crusts.
aliases: [sandwich sums, between 1 and 9, before 9]
works_with: [digits, shape, empty_cells, worths]
independent: true
looks:
  - mark: outside
    label: sum
    names: [sandwich]
    says: [sum & between]
    words: sandwiched 1 9 row column or smallest largest exclusive without amounts 6 4 8
    wordings:
      - '[a|the|each] clue|digit outside [the grid] give|show|indicate|is the sum of the digit
        [sandwiched|appearing] between <lowest> and <highest> [in|of that|the|its row or column]'
      - 'a number outside the grid is a sandwich : the sum of the digit between <lowest> and
        <highest> of its row or column'
place: reading
invalid:
  too_small(Sum): "no digits add up to {Sum}; give a larger sum"
  same_crusts(Digit): a row or column holds {Digit} only once; list two different digits, or one
draw:
  - shape: label
    at: cell
    label: "{sum}"
    unless: crusts
    words: >
      A number outside the grid is a sandwich: the sum of the digits between the {lowest_digit} and
      the {highest_digit} of its row or column.
  - shape: label
    at: cell
    label: "{sum}"
    color: brown
    when: {crusts: several}
    legend: sandwich of {crusts:and}
    words: >
      A brown number outside the grid is the sum of the digits between the {crusts:and} of its row
      or column.
  - shape: label
    at: cell
    label: "{sum}"
    color: orange
    when: crusts
    unless: {crusts: several}
    legend: sum before {crusts}
    words: >
      An orange number outside the grid is the sum of the digits between it and the {crusts} of its
      row or column.
examples:
  - {size: 4, rules: {sandwiches: {cell: r2c0, sum: 0}}, solution_count: 144}
  - {size: 4, rules: {sandwiches: {cell: r0c2, sum: 3, crusts: 4}}, solution_count: 48}
*%
