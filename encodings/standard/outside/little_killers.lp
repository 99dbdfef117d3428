%*
format: 1
summary: The digits on the diagonal that an arrow points along add up to its sum, and may repeat.
clue: little_killer
uses: [digit_sums]
independent: true
place: reading
fields:
  cell: {type: outside, corners: true, about: "the arrow's place outside the grid, such as r0c2"}
  direction:
    type: direction
    options: [up_left, up_right, down_left, down_right]
    about: where it points
  sum: {type: number, min: 1, about: what the diagonal adds up to}
invalid:
  misses(Place): from {Place} this direction misses the grid; turn the arrow, or move it
draw: {shape: label, at: cell, label: "{sum}", toward: direction}
examples:
  - size: 4
    rules: {little_killers: {cell: r0c1, direction: down_right, sum: 5}}
    solution_count: 24
*%

diagonal(Clue,Steps,(Row+Steps*Down,Column+Steps*Right)) :-
    little_killer_cell(Clue,(Row,Column)), little_killer_direction(Clue,(Down,Right)), row(Steps),
    cell((Row+Steps*Down,Column+Steps*Right)).
addend(Clue,all,Steps,1,Cell) :- diagonal(Clue,Steps,Cell).
adds_to(Clue,all,Sum) :- little_killer_sum(Clue,Sum).

hits(Clue) :- diagonal(Clue,_,_).
invalid(Clue,misses(Place)) :- little_killer_cell(Clue,Place), not hits(Clue).

% For speed only: parallel diagonals that together fill most of a region are added up as one band,
% as that region then counts by its few other cells.
strand(Down*Right,Clue,Cell) :-
    little_killer_direction(Clue,(Down,Right)), not relaxable(Clue), diagonal(Clue,_,Cell).
crowded(Slope,Region) :-
    Slope = (-1;1), row(Region), size(Size),
    #count { Cell : strand(Slope,_,Cell), layout(Region,Cell) } > 2*Size/3.
band(Slope,Clue) :- crowded(Slope,Region), strand(Slope,Clue,Cell), layout(Region,Cell).
addend(bands,Slope,(Clue,Cell),1,Cell) :- band(Slope,Clue), strand(Slope,Clue,Cell).
adds_to(bands,Slope,Total) :-
    crowded(Slope,_), Total = #sum { Sum,Clue : band(Slope,Clue), little_killer_sum(Clue,Sum) }.

% For `generate`: offer each diagonal of two cells or more. The arrows run round the grid one way,
% so that no two share a place or a diagonal.
arrow((0,Line),(1,1); (Line,Size+1),(1,-1)) :- size(Size), Line = 0..Size-2.
arrow((Size+1,Line),(-1,-1); (Line,0),(-1,1)) :- size(Size), Line = 3..Size.
offered(Place) :- arrow(Place,_).
offered_cell(Place,Place) :- offered(Place).
offered_direction(Place,Direction) :- arrow(Place,Direction).
offered_sum((Row,Column),Sum) :-
    arrow((Row,Column),(Down,Right)),
    Sum = #sum { Digit,Steps : row(Steps), value((Row+Steps*Down,Column+Steps*Right),Digit) }.
