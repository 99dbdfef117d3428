%*
format: 1
summary: The clue is the Xth digit of its row or column, X being the first.
clue: numbered_room
uses: [outside_views]
independent: true
fields:
  cell: {type: outside, about: "the clue's place outside the grid, such as r0c2"}
  digit: {type: digit, about: the digit that is found there}
draw:
  - {shape: label, at: cell, label: "{digit}", color: purple}
  - {words: "Digits are read from the clue's side."}
examples:
  - {size: 4, rules: {numbered_rooms: {cell: r0c3, digit: 3}}, solution_count: 48}
*%

viewpoint(Clue,Place) :- numbered_room_cell(Clue,Place).
room(Clue,First,Index,Cell,Digit) :-
    numbered_room_digit(Clue,Digit), in_view(Clue,1,First), in_view(Clue,Index,Cell).

broken(Clue) :- room(Clue,First,Index,Cell,Digit), value(First,Index), not value(Cell,Digit).

% For speed only: the line holds that digit once, so the converse is true too.
broken(Clue) :- room(Clue,First,Index,Cell,Digit), value(Cell,Digit), not value(First,Index).
