%*
format: 2
summary: The first X digits of a row or column add up to the sum, X being the first of them.
clue: x_sum
uses: [board, digit_order, outside_views, worths]
fields:
  cell: {type: outside, about: "the clue's place outside the grid, such as r0c2"}
  sum: {type: number, open: true, about: what those digits add up to}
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

%* header, continued
description: X is the first digit, whatever its cell is worth. The line must have that many cells.
works_with: [digits, shape, worths]
independent: true
looks:
  - mark: outside
    label: sum
    names: [x-sum]
    says: [sum & first x|n]
    words: row column or direction seen side closest nearest counting including itself amounts
    wordings:
      - '[a|the|each] clue|digit outside [the grid] give|show|indicate|is the sum of the first x
        digit [in that|the row or column] from that side|direction where x is the first (digit | of
        them)'
place: reading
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
