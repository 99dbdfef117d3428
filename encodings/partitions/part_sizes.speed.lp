%* speed_with: [digits, shape, worths, open_numbers] *%

% Digits that differ are added as a set.
as_set(Name) :- digits_differ(Name), worths_are_digits.
inventoried(Name) :- as_set(Name).
broken(Clue) :-
    place(Clue,Name,Cell), sum_is(Clue,Sum), as_set(Name),
    #sum { Digit : holds(Name,Cell,Digit) } != Sum.

% The size tells the digit too, and neither allows a large part.
broken(Clue) :-
    place(Clue,Name,Cell), digit_is(Clue,size), part_size(Name,Cell,Size), not value(Cell,Size).
size_limit(Name,Cell,Size) :- place(Clue,Name,Cell), circle_size(Clue,Size), not relaxable(Clue).
size_limit(Name,Cell,Size) :-
    place(Clue,Name,Cell), digit_is(Clue,size), not relaxable(Clue),
    Size = #max { 1; Digit : candidate(Cell,Digit) }.
