%*
format: 2
summary: The clue is the Xth digit of its row or column, X being the first.
clue: numbered_room
uses: [outside_views]
fields:
  cell: {type: outside, about: "the clue's place outside the grid, such as r0c2"}
  digit: {type: digit, open: true, about: the digit that is found there}
*%

viewpoint(Clue,Place) :- numbered_room_cell(Clue,Place).

broken(Clue) :-
    numbered_room_digit(Clue,Digit), in_view(Clue,1,First), value(First,Index),
    not value(Cell,Digit) : in_view(Clue,Index,Cell).

%% check

possible_digit(Clue,Digit) :- numbered_room(Clue), digit(Digit).

%* header, continued
aliases: [rooms]
works_with: [digits, shape, worths]
independent: true
draw:
  shape: label
  at: cell
  label: "{digit}"
  color: purple
  words: >
    A purple number outside the grid is a numbered room: it is the Xth digit of its row or column
    from that side, where X is the first.
looks:
  - mark: outside
    label: digit
    names: [numbered room]
    says: [xth|nth & first]
    words: n row column or direction position seen side
examples:
  - {size: 4, rules: {numbered_rooms: {cell: r0c3, digit: 3}}, solution_count: 48}
*%
