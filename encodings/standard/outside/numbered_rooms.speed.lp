%* speed_with: [digits, shape, worths, open_numbers] *%

% The line holds that digit only once, so the converse is true too.
broken(Clue) :-
    numbered_room_digit(Clue,Digit), in_view(Clue,1,First), in_view(Clue,Index,Cell),
    value(Cell,Digit), not value(First,Index).
