%*
format: 2
summary: The digits on the diagonal that an arrow points along add up to its sum, and may repeat.
clue: little_killer
uses: [board, digit_sums, worths]
fields:
  cell: {type: outside, corners: true, about: "the arrow's place outside the grid, such as r0c2"}
  direction:
    type: direction
    options: [up_left, up_right, down_left, down_right]
    about: where it points
  sum: {type: number, open: true, about: what the diagonal adds up to}
*%

diagonal(Clue,Steps,(Row+Steps*Down,Column+Steps*Right)) :-
    little_killer_cell(Clue,(Row,Column)), little_killer_direction(Clue,(Down,Right)), row(Steps),
    cell((Row+Steps*Down,Column+Steps*Right)).
addend(Clue,all,Steps,1,Cell) :- diagonal(Clue,Steps,Cell).
adds_to(Clue,all,Sum) :- little_killer_sum(Clue,Sum).

hits(Clue) :- diagonal(Clue,_,_).
invalid(Clue,misses(Place)) :- little_killer_cell(Clue,Place), not hits(Clue).

%% check

possible_sum(Clue,Length*Lowest..Length*Highest) :-
    hits(Clue), Length = #count { Steps : diagonal(Clue,Steps,_) },
    lowest_worth(Lowest), highest_worth(Highest).

%% generate

% Offer each diagonal of two cells or more. The arrows run round the grid one way, so that no two
% share a place or a diagonal.
arrow((0,0..Columns-2),(1,1); (0..Rows-2,Columns+1),(1,-1)) :-
    row_count(Rows), column_count(Columns).
arrow((Rows+1,3..Columns),(-1,-1); (3..Rows,0),(-1,1)) :- row_count(Rows), column_count(Columns).
aimed_at((Row,Column),(Row+Steps*Down,Column+Steps*Right)) :-
    arrow((Row,Column),(Down,Right)), row(Steps), cell((Row+Steps*Down,Column+Steps*Right)).
offered(Place) :- aimed_at(Place,_).
offered_cell(Place,Place) :- offered(Place).
offered_direction(Place,Direction) :- offered(Place), arrow(Place,Direction).
offered_sum(Place,Sum) :-
    offered(Place), Sum = #sum { Worth,Cell : aimed_at(Place,Cell), worth(Cell,Worth) }.

%* header, continued
aliases: [diagonal sums]
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
looks:
  - mark: outside_arrow
    label: sum
    usual: any
    names: [little killer]
    says: [sum]
    words: arrow repeatable up direction pointed point numbered amounts path
    wordings:
      - '[a|the|each] clue|digit outside [the grid] give|show|indicate|is the sum of [the] [digit
        on] the indicated diagonal'
      - 'a number outside with an arrow is a little killer : the sum of the digit on the diagonal
        that it point along [which may repeat]'
    remarks: <repeats>
place: reading
invalid:
  misses(Place): from {Place} this direction misses the grid; turn the arrow, or move it
  too_small(Sum): "no digits add up to {Sum}; give a larger sum"
draw:
  shape: label
  at: cell
  label: "{sum}"
  toward: direction
  words: >
    A number outside with an arrow is a little killer: the sum of the digits on the diagonal that it
    points along, which may repeat.
examples:
  - size: 4
    rules: {little_killers: {cell: r0c1, direction: down_right, sum: 5}}
    solution_count: 24
*%
