%*
format: 1
summary: A diamond's digit is the length of a straight run of its snake, and its number the run's sum.
description: >
  Take the unbroken run of the diamond's own region through it, both ways, itself included: once
  along its row and once along its column. For at least one of the two, the run's length is the
  diamond's digit and the same run's digits add up to `sum`. The other run is free. A diamond makes
  its region a whisper snake, and a snake may hold several.
  From "Slangen" by Nordy and Dorlir (Logic Masters Deutschland, 2024).
clue: diamond
needs: [whisper_snakes]
regions: any
independent: true
place: reading
helpers: [chosen/1]
fields:
  cell: cell
  sum: {type: number, min: 0, optional: true, about: "without it, only the length counts"}
draw:
  shape: diamond
  at: cell
  label: "{sum}"
  legend: diamond
  words: >
    The digit in a diamond is the length of the straight run of its own snake through it, along its
    row or along its column. A number in the corner is the sum of that same run.
examples:
  - size: 4
    regions: chaos
    rules:
      snake_regions: true
      whisper_snakes: {difference: 2}
      diamonds: {cell: r1c1, sum: 8}
    solution_count: 14
*%

% The ground size grows with diamonds x size^3.

% "A region with a diamond in it is a whisper snake."
whisper_mark(Cell) :- diamond_cell(Clue,Cell), not waived(Clue).

% The cells of the diamond's row and column, by their offset from it.
line(Clue,across,Other-Column,(Row,Other)) :- diamond_cell(Clue,(Row,Column)), column(Other).
line(Clue,down,Other-Row,(Other,Column)) :- diamond_cell(Clue,(Row,Column)), row(Other).

% "Take the unbroken run of the diamond's own region through it, both ways, itself included."
onward(Clue,Axis,Offset) :-
    line(Clue,Axis,Offset,Cell), line(Clue,Axis,Offset+1,Next), joined(Cell,Next).

% "The run's length is the diamond's digit": such a run is measured.
measured(Clue,Axis,From,To) :-
    line(Clue,Axis,From,_), line(Clue,Axis,To,_), From <= 0, 0 <= To,
    diamond_cell(Clue,Cell), value(Cell,To-From+1), length(Clue,To-From+1),
    not onward(Clue,Axis,From-1), not onward(Clue,Axis,To),
    onward(Clue,Axis,Offset) : Offset = From..To-1.

% Only those lengths are tried at which different digits can make the sum.
length(Clue,Length) :-
    diamond(Clue), size(Size), Length = 1..Size,
    Length*(Length+1) <= 2*Sum <= Length*(2*Size-Length+1) : diamond_sum(Clue,Sum).

% "And the same run's digits add up to the sum." They lie in one line, so none is there twice.
covered(Clue,Axis,Cell) :- measured(Clue,Axis,From,To), line(Clue,Axis,From..To,Cell).
holds(Clue,Axis,Digit) :- covered(Clue,Axis,Cell), value(Cell,Digit).
fulfilled(Clue,Axis) :-
    measured(Clue,Axis,_,_), diamond_sum(Clue,Sum), #sum { Digit : holds(Clue,Axis,Digit) } = Sum.

% "Without a sum, only the length counts."
summed(Clue) :- diamond_sum(Clue,_).
fulfilled(Clue,Axis) :- measured(Clue,Axis,_,_), not summed(Clue).

% "For at least one of the two. The other run is free."
broken(Clue) :- diamond(Clue), not fulfilled(Clue,across), not fulfilled(Clue,down).

% For speed only: settle the runs first of all, even before the whisper snakes (a quarter faster).
#heuristic measured(Clue,Axis,From,To). [3,level]

% For `generate`: ask for as many whisper snakes as the ambition, and for one at least.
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

% Most layouts can be filled with digits, so the layout is settled first.
#heuristic chosen(Cell) : placing(_), cell(Cell). [5,level]
#heuristic joined(Cell,Next) : placing(_), edge(Cell,Next). [5,level]
#heuristic whispering(Cell) : placing(_), cell(Cell). [5,level]

% Offer each diamond that is true of a whisper snake.
way((0,1);(1,0)).
in_run(Cell,Way,Cell) :- whispering(Cell), way(Way).
in_run(Cell,(Down,Right),Next) :-
    in_run(Cell,(Down,Right),(Row,Column)), joined((Row,Column),Next),
    Next = (Row+Down,Column+Right; Row-Down,Column-Right).
offered((Cell,Way)) :-
    whispering(Cell), way(Way), value(Cell,Digit), #count { Seen : in_run(Cell,Way,Seen) } = Digit.
offered_cell((Cell,Way),Cell) :- offered((Cell,Way)).
offered_sum((Cell,Way),Sum) :-
    offered((Cell,Way)), Sum = #sum { Digit : in_run(Cell,Way,Seen), value(Seen,Digit) }.

% Each snake needs a diamond to make it whisper, and its longest run tells the most.
outdone(Cell) :-
    same_region(Cell,Other), offered((Other,_)), value(Cell,Digit), at_least(Other,Digit+1).
favoured((Cell,Way)) :- offered((Cell,Way)), not outdone(Cell).
