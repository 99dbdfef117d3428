%*
format: 2
summary: A diamond's digit is the length of a straight run of its snake, and its number the run's sum.
clue: diamond
needs: [whisper_snakes]
uses: [board, worths]
regions: any
fields:
  cell: cell
  sum: {type: number, optional: true, open: true, about: "without it, only the length counts"}
*%

% The ground size grows with diamonds x size^3.

% "A region with a diamond in it is a whisper snake."
whisper_mark(Cell) :- diamond_cell(Clue,Cell), not waived(Clue).

% "Take the unbroken run of the diamond's own region through it, both ways, itself included: once
% along its row and once along its column." A way is (Down,Right).
way(row,(0,-1)).  way(row,(0,1)).  way(column,(-1,0)).  way(column,(1,0)).
sees(Clue,Way,Cell) :- diamond_cell(Clue,Cell), way(_,Way).
sees(Clue,(Down,Right),(Row+Down,Column+Right)) :-
    sees(Clue,(Down,Right),(Row,Column)), joined((Row,Column),(Row+Down,Column+Right)).
run(Clue,Line,Cell) :- way(Line,Way), sees(Clue,Way,Cell).

% "The run's length is the diamond's digit"
right_length(Clue,Line) :-
    diamond_cell(Clue,Diamond), value(Diamond,Digit), way(Line,_), not hopeless(Clue,Digit),
    #count { Cell : run(Clue,Line,Cell) } = Digit.

% "and the same run's digits add up to the sum." A cell is worth its digit, unless it is modified.
added(Clue,Line,Cell) :- run(Clue,Line,Cell).
right_sum(Clue,Line) :-
    diamond_sum(Clue,Sum), way(Line,_), not outdone,
    #sum { Worth,Cell : added(Clue,Line,Cell), worth(Cell,Worth) } = Sum.

% "Without a sum, only the length counts."
has_sum(Clue) :- diamond_sum(Clue,_).
holds(Clue,Line) :- right_length(Clue,Line), right_sum(Clue,Line).
holds(Clue,Line) :- right_length(Clue,Line), not has_sum(Clue).

% "This holds for at least one of the two. The other run is free."
broken(Clue) :- diamond(Clue), #count { Line : holds(Clue,Line) } < 1.

%% check

invalid(Clue,negative(Sum)) :- diamond_sum(Clue,Sum), lowest_worth(Lowest), Sum < 0 <= Lowest.

% A run has at most size cells. Where they are worth their digits, those differ.
possible_sum(Clue,0..Total) :-
    diamond(Clue), worths_are_digits, Total = #sum { Digit : digit(Digit) }.
possible_sum(Clue,Least..Size*Highest) :-
    diamond(Clue), not worths_are_digits, size(Size), lowest_worth(Lowest), highest_worth(Highest),
    Least = #min { 0; Size*Lowest }.

measure(Clue,Line,Length,Sum) :-
    diamond(Clue), way(Line,_), Length = #count { Cell : run(Clue,Line,Cell) },
    Sum = #sum { Worth,Cell : added(Clue,Line,Cell), worth(Cell,Worth) }.
fault(Clue,runs(Cell,Digit,Across,Down)) :-
    diamond_cell(Clue,Cell), value(Cell,Digit), not has_sum(Clue),
    measure(Clue,row,Across,_), measure(Clue,column,Down,_).
fault(Clue,sums(Cell,Digit,Sum,Across,AcrossSum,Down,DownSum)) :-
    diamond_cell(Clue,Cell), value(Cell,Digit), diamond_sum(Clue,Sum),
    measure(Clue,row,Across,AcrossSum), measure(Clue,column,Down,DownSum).

%% generate

% Ask for as many whisper snakes as the ambition, and for one at least.
{ chosen(Cell) } :- placing(_), cell(Cell).
whisper_mark(Cell) :- chosen(Cell).
:- chosen(Cell), joined(Cell,Next), not chosen(Next).
:- placing(Snakes), size(Size), #count { Cell : chosen(Cell) } < Snakes*Size.
:- placing(_), not chosen(Cell) : cell(Cell).

% Snakes that are to be found shall wind: none fills a row or column.
laid_out :- layout(_,_).
:- placing(Snakes), Snakes > 0, not laid_out, row(Row),
    joined((Row,Column),(Row,Column+1)) : column(Column), column(Column+1).
:- placing(Snakes), Snakes > 0, not laid_out, column(Column),
    joined((Row,Column),(Row+1,Column)) : row(Row), row(Row+1).

% The easiest digits for many whisper snakes run in diagonal stripes, which make a dull grid.
stripe(Row,Column,Shift) :-
    placing(Snakes), Snakes > 1, Shift = (-1;1),
    value((Row,Column),Digit), value((Row+1,Column+Shift),Digit).
:- placing(_), row(Row), Shift = (-1;1), #count { Column : stripe(Row,Column,Shift) } > 3.
:- placing(_), column(Column), Shift = (-1;1), #count { Row : stripe(Row,Column,Shift) } > 3.

% Most layouts can be filled with digits, so the layout is settled first.
#heuristic chosen(Cell) : placing(_), cell(Cell). [5,level]
#heuristic joined(Cell,Next) : placing(_), edge(Cell,Next). [5,level]
#heuristic whispering(Cell) : placing(_), cell(Cell). [5,level]

% Offer each diamond that is true of a whisper snake.
course((0,1);(1,0)).
in_run(Cell,Way,Cell) :- whispering(Cell), course(Way).
in_run(Cell,(Down,Right),Next) :-
    in_run(Cell,(Down,Right),(Row,Column)), joined((Row,Column),Next),
    Next = (Row+Down,Column+Right; Row-Down,Column-Right).
offered((Cell,Way)) :-
    whispering(Cell), course(Way), value(Cell,Digit),
    #count { Seen : in_run(Cell,Way,Seen) } = Digit.
offered_cell((Cell,Way),Cell) :- offered((Cell,Way)).
offered_sum((Cell,Way),Sum) :-
    offered((Cell,Way)), not worths_are_digits,
    Sum = #sum { Worth,Seen : in_run(Cell,Way,Seen), worth(Seen,Worth) }.

% Adding a set of digits keeps the offers small enough to be grounded before there is a solution.
among(Cell,Way,Digit) :- worths_are_digits, in_run(Cell,Way,Seen), value(Seen,Digit).
offered_sum((Cell,Way),Sum) :-
    offered((Cell,Way)), worths_are_digits, Sum = #sum { Digit : among(Cell,Way,Digit) }.

% Each snake needs a diamond to make it whisper, and its longest run tells the most.
shorter(Cell) :-
    same_region(Cell,Other), offered((Other,_)), value(Cell,Digit), at_least(Other,Digit+1).
favoured((Cell,Way)) :- offered((Cell,Way)), not shorter(Cell).

%* header, continued
description: >
  Take the unbroken run of the diamond's own region through it, both ways, itself included: once
  along its row and once along its column. For at least one of the two, the run's length is the
  diamond's digit and the same run's digits add up to `sum`. The other run is free. A diamond makes
  its region a whisper snake, and a snake may hold several. Where cells have worths, the sum is of
  those, and the length is still the digit.
  From "Slangen" by Nordy and Dorlir (Logic Masters Deutschland, 2024).
aliases: [snake diamonds, snake runs]
works_with: [digits, shape, worths]
independent: true
place: reading
helpers: [chosen/1]
invalid:
  negative(Sum): "no digits add up to {Sum}; give a sum of 0 or more"
faults:
  runs(Cell,Digit,Across,Down): >
    {Cell} holds {Digit}, but its run has length {Across} in the row and {Down} in the column
  sums(Cell,Digit,Sum,Across,AcrossSum,Down,DownSum): >
    {Cell} asks for length {Digit} and sum {Sum}, but its run has length {Across} and sum
    {AcrossSum} in the row, and length {Down} and sum {DownSum} in the column
draw:
  - shape: diamond
    at: cell
    label: "{sum}"
    legend: diamond
    words: >
      The digit in a diamond is the length of the straight run of its own snake through it, along
      its row or along its column.
  - {when: sum, words: The digits of that same run add up to the number in its corner.}
examples:
  - size: 4
    regions: chaos
    rules:
      snake_regions: true
      whisper_snakes: {difference: 2}
      diamonds: {cell: r1c1, sum: 8}
    solution_count: 14
*%
