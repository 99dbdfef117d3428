%*
format: 2
summary: The first X digits of a row or column add up to the sum, X being the first of them.
description: X is the first digit, whatever its cell is worth. The line must have that many cells.
clue: x_sum
uses: [board, digit_order, outside_views, worths]
works_with: [digits, shape, worths]
speed_with: [digits, shape, open_numbers]
independent: true
looks:
  - mark: outside
    label: sum
    names: [x-sum]
    says: [sum & first x|n]
    words: row column or direction seen side closest nearest counting including itself amounts
place: reading
fields:
  cell: {type: outside, about: "the clue's place outside the grid, such as r0c2"}
  sum: {type: number, open: true, about: what those digits add up to}
invalid:
  too_small(Sum): "no digits add up to {Sum}; give a larger sum"
draw:
  shape: label
  at: cell
  label: "{sum}"
  color: blue
  words: >
    A blue number outside the grid is an X-sum: the sum of the first X digits from that side, where
    X is the first of them.
examples:
  - {size: 4, rules: {x_sums: {cell: r5c2, sum: 6}}, solution_count: 48}
*%

viewpoint(Clue,Place) :- x_sum_cell(Clue,Place).

% "X is the first digit."
length(Clue,Length) :- x_sum(Clue), in_view(Clue,1,First), value(First,Length), not outdone(Clue).
broken(Clue) :- length(Clue,Length), #count { Index : in_view(Clue,Index,_) } < Length.

% "The first X cells add up to the sum."
within(Clue,Cell) :- length(Clue,Length), in_view(Clue,1..Length,Cell).
broken(Clue) :-
    x_sum_sum(Clue,Sum), not outdone(Clue),
    #sum {
        Amount,Cell,Level : within(Clue,Cell), worth_at_least(Cell,Level), worth_step(Level,Amount)
    } != Sum.

invalid(Clue,too_small(Sum)) :-
    x_sum_sum(Clue,Sum), lowest_worth(Lowest), Sum <= 0 <= Lowest, Sum < Lowest.

%% speed
% Written for the rules with the fingerprint 24885f2f.

% The digits lie in one line, so none is there twice, and they are added as a set.
outdone(Clue) :- x_sum(Clue), lowest_digit(0..1).
added(Clue,Digit) :-
    outdone(Clue), in_view(Clue,1,First), at_least(First,Index), in_view(Clue,Index,Cell),
    value(Cell,Digit).
broken(Clue) :- outdone(Clue), x_sum_sum(Clue,Sum), #sum { Digit : added(Clue,Digit) } != Sum.

% X different digits make at least the X smallest and at most the X largest.
rules_out(Clue,First,Digit) :-
    x_sum_sum(Clue,Sum), in_view(Clue,1,First), digit(Digit), lowest_digit(Lowest),
    2*Sum < Digit*(2*Lowest+Digit-1).
rules_out(Clue,First,Digit) :-
    x_sum_sum(Clue,Sum), in_view(Clue,1,First), digit(Digit), highest_digit(Highest),
    2*Sum > Digit*(2*Highest-Digit+1).

% So X digits are added, and one that is added stands among the first X.
broken(Clue) :-
    outdone(Clue), in_view(Clue,1,First), value(First,Length),
    #count { Digit : added(Clue,Digit) } != Length.
broken(Clue) :-
    added(Clue,Digit), in_view(Clue,1,First), in_view(Clue,Index,Cell), value(Cell,Digit),
    not at_least(First,Index).

%% check

possible_sum(Clue,Size*Low..Size*Highest) :-
    x_sum(Clue), size(Size), Low = #min { 0; Worth : any_worth(Worth) }, highest_worth(Highest).

%% generate

% Offer a sum at both ends of each row and column.
viewpoint(offer(Place),Place) :-
    placing(_), cell((Row,Column)), row_count(Rows), column_count(Columns),
    Place = (Row,0; Row,Columns+1; 0,Column; Rows+1,Column).
offered(Place) :- offered_sum(Place,_).
offered_cell(Place,Place) :- offered(Place).
offered_sum(Place,Sum) :-
    in_view(offer(Place),1,First), value(First,Length),
    #count { Index : in_view(offer(Place),Index,_) } >= Length,
    Sum = #sum { Worth,Cell : in_view(offer(Place),1..Length,Cell), worth(Cell,Worth) }.
