%*
format: 2
summary: A diamond tells the length and the sum of what it sees of its snake.
clue: diamond
needs: [whisper_snakes]
uses: [board, worths, line_sums, shown_totals]
regions: any
fields:
  cell: {type: cell, inside: true}
  sum: {type: number, optional: true, open: true, about: "without it, only the length counts"}
*%

% The sentences in quotes are the published rules. They are said of a place, so that they also tell
% which diamonds could be added. The ground size grows with diamonds x size^3.

% A region with a diamond in it is a whisper snake.
whisper_mark(Cell) :- diamond_cell(Clue,Cell), not waived(Clue).
place(Cell) :- diamond_cell(_,Cell).

% "A diamond sees the straight run of its own snake through it, along its row or along its column."
% A way is (Down,Right).
way(row,(0,-1)).  way(row,(0,1)).  way(column,(-1,0)).  way(column,(1,0)).
sees(Place,Way,Place) :- place(Place), way(_,Way).
sees(Place,(Down,Right),(Row+Down,Column+Right)) :-
    sees(Place,(Down,Right),(Row,Column)), joined((Row,Column),(Row+Down,Column+Right)).
run(Place,Line,Cell) :- way(Line,Way), sees(Place,Way,Cell).
shows(Place,Number) :- fits(Place,Line,Number).

% "The digit in the diamond is the length of that run."
right_length(Place,Line) :-
    place(Place), value(Place,Digit), way(Line,_), #count { Cell : run(Place,Line,Cell) } = Digit.
fits(Place,Line,none) :- right_length(Place,Line).

% "If it has a number in its corner, the digits of that same run add up to it."
view(Place,Line) :- place(Place), way(Line,_).
summand(Place,Line,Cell) :- run(Place,Line,Cell).
adds(Digit,Digit) :- any_worth(Digit).
fits(Place,Line,Sum) :- right_length(Place,Line), sum_seen(Place,Line,Sum).

number(Clue,Sum) :- diamond_sum(Clue,Sum).
number(Clue,none) :- diamond(Clue), #false : diamond_sum(Clue,_).
broken(Clue) :- diamond_cell(Clue,Place), number(Clue,Number), not shows(Place,Number).

% So the rule itself gives the numbers for `sum: any`, and the diamonds that could be added.
possible_sum(Clue,Sum) :- diamond_cell(Clue,Place), shows(Place,Sum), Sum != none.
offered((Place,Sum)) :- whispering(Place), shows(Place,Sum), Sum != none.

%% check

length(Clue,Line,Length) :-
    diamond_cell(Clue,Place), way(Line,_), Length = #count { Cell : run(Place,Line,Cell) }.
fault(Clue,run(Place,Digit,Line,Length)) :-
    diamond_cell(Clue,Place), value(Place,Digit), length(Clue,Line,Length), number(Clue,none).
fault(Clue,sum(Place,Digit,Sum,Line,Length,Seen)) :-
    diamond_cell(Clue,Place), value(Place,Digit), length(Clue,Line,Length), diamond_sum(Clue,Sum),
    sum_seen(Place,Line,Seen).

%% story

% A step shows the arithmetic of the run that fits, or of the first if both do.
fitting(Clue,Line) :-
    diamond_cell(Clue,Place), diamond_sum(Clue,Sum), fits(Place,Line,Sum), sum_seen(Place,Line,Sum).
shown_total(Clue,run,("the run through ",Place," adds up to")) :- diamond_cell(Clue,Place).
shown_sum(Clue,run,Sum) :- fitting(Clue,_), diamond_sum(Clue,Sum).
shown_term(Clue,run,Cell,Amount) :-
    diamond_cell(Clue,Place), fitting(Clue,Line), run(Place,Line,Cell), worth(Cell,Worth),
    adds(Worth,Amount), not fitting(Clue,Other) : way(Other,_), Other < Line.

%% generate

% Ask for as many whisper snakes as the ambition, and for one at least.
{ chosen(Cell) } :- placing(_), cell(Cell).
whisper_mark(Cell) :- chosen(Cell).
:- chosen(Cell), joined(Cell,Next), not chosen(Next).
:- placing(Snakes), size(Size), #count { Cell : chosen(Cell) } < Snakes*Size.
:- placing(_), not chosen(Cell) : cell(Cell).

% Snakes that are to be found shall wind: none runs straight for over two thirds of the grid.
straight(Cell,(0,1; 1,0; 0,-1; -1,0),0) :- placing(Snakes), Snakes > 0, cell(Cell).
straight((Row,Column),(Down,Right),Steps+1) :-
    joined((Row,Column),(Row+Down,Column+Right)),
    straight((Row+Down,Column+Right),(Down,Right),Steps).
laid_out :- layout(_,_).
:- placing(_), not laid_out, size(Size), straight(_,_,Steps), 3*Steps >= 2*Size.

% But among many whisper snakes, few layouts with over two bends to a snake can be given digits.
bend((Row,Column)) :- placing(_), joined((Row,Column),(Row,_)), joined((Row,Column),(_,Column)).
:- placing(Snakes), Snakes > 3, not laid_out, size(Size), #count { Cell : bend(Cell) } > Size**2/4.

% Each whisper snake shall have a place for a diamond that sees more than itself.
extent(Cell,Way,Steps) :- straight(Cell,Way,Steps), not straight(Cell,Way,Steps+1).
has_place(Cell) :-
    extent(Cell,(Down,Right),Ahead), extent(Cell,(-Down,-Right),Behind), Down+Right > 0,
    value(Cell,Ahead+Behind+1), Ahead+Behind > 0.
has_place(Next) :- has_place(Cell), joined(Cell,Next).
:- placing(Snakes), Snakes > 0, chosen(Cell), not has_place(Cell).

% The easiest digits for many whisper snakes run in diagonal stripes, which make a dull grid.
stripe(Row,Column,Shift) :-
    placing(Snakes), Snakes > 1, Shift = (-1;1),
    value((Row,Column),Digit), value((Row+1,Column+Shift),Digit).
:- placing(_), row(Row), Shift = (-1;1), #count { Column : stripe(Row,Column,Shift) } > 3.
:- placing(_), column(Column), Shift = (-1;1), #count { Row : stripe(Row,Column,Shift) } > 3.

% The layout is settled first, as it decides most.
#heuristic chosen(Cell) : placing(_), cell(Cell). [5,level]
#heuristic joined(Cell,Next) : placing(_), edge(Cell,Next). [5,level]
#heuristic whispering(Cell) : placing(_), cell(Cell). [5,level]

% Diamonds tell nothing of the other snakes' digits, so those should follow from these.
clued(Cell) :- placing(_), whispering(Cell).

% Any cell may get a diamond.
#defined offering/0.
place(Cell) :- offering, cell(Cell).
offered_cell((Place,Sum),Place) :- offered((Place,Sum)).
offered_sum((Place,Sum),Sum) :- offered((Place,Sum)).

% Each snake needs a diamond to make it whisper, and its longest run tells the most.
shorter(Cell) :-
    same_region(Cell,Other), offered((Other,_)), value(Cell,Digit), at_least(Other,Digit+1).
favoured((Cell,Sum)) :- offered((Cell,Sum)), not shorter(Cell).

% A sum that only spells out the diamond's own digit is a given in disguise.
giveaway((Cell,Sum)) :- offered((Cell,Sum)), worth(Cell,Sum).

%* header, continued
description: >
  The run is unbroken, goes both ways, and includes the diamond. One of the two runs must fit, and
  the other is free. A diamond makes its region a whisper snake, and a snake may hold several. Where
  cells have worths, the sum is of those, and the length is still the digit.
  From "Slangen" by Nordy and Dorlir (Logic Masters Deutschland, 2024).
aliases: [snake diamonds, snake runs]
works_with: [digits, shape, worths]
independent: true
place: reading
helpers: [chosen/1]
invalid:
  negative(Sum): "no digits add up to {Sum}; give a sum of 0 or more"
faults:
  run(Cell,Digit,Line,Length): "{Cell} holds {Digit}, but its run has length {Length} in the {Line}"
  sum(Cell,Digit,Sum,Line,Length,Seen): >
    {Cell} asks for length {Digit} and sum {Sum}, but its run has length {Length} and sum {Seen}
    in the {Line}
draw: {shape: diamond, at: cell, label: "{sum}", legend: diamond, words: "{quoted}"}
examples:
  - size: 4
    regions: chaos
    rules:
      snake_regions: true
      whisper_snakes: {difference: 2}
      diamonds: {cell: r1c1, sum: 8}
    solution_count: 14
*%
