%* speed_with: [digits, shape, open_numbers] *%

% The filling lies in one line, so no digit is there twice, and it is added as a set.
outdone.
filled(Clue,Digit) :-
    filling(Clue,Index), in_view(Clue,Index,Cell), value(Cell,Digit), not crust_digit(Clue,Digit).
broken(Clue) :- sandwich_sum(Clue,Sum), #sum { Digit : filled(Clue,Digit) } != Sum.

% For the same reason, if a digit is filling, so is its cell.
broken(Clue) :-
    filled(Clue,Digit), in_view(Clue,Index,Cell), value(Cell,Digit), not filling(Clue,Index).

% Only so many different digits can make the sum, which says how far apart the crusts are.
width(Clue,Width) :-
    sandwich_sum(Clue,Sum), in_view(Clue,Width+1,Cell),
    Low = #min { Digit : digit(Digit), not crust_digit(Clue,Digit); 99 },
    High = #max { Digit : digit(Digit), not crust_digit(Clue,Digit); 0 },
    Width*(2*Low+Width-1) <= 2*Sum <= Width*(2*High-Width+1).
spans(Clue,Width) :- width(Clue,Width), crust(Clue,Index), crust(Clue,Index+Width+1).
broken(Clue) :- sandwich(Clue), not spans(Clue,Width) : width(Clue,Width).
broken(Clue) :- spans(Clue,Width), #count { Digit : filled(Clue,Digit) } != Width.
broken(Clue) :-
    crust(Clue,Index),
    not crust(Clue,Index+Width+1) : width(Clue,Width);
    not crust(Clue,Index-Width-1) : width(Clue,Width).

% Such a clue cannot hold, and is most likely a slip.
invalid(Clue,too_small(Sum)) :-
    sandwich_sum(Clue,Sum), lowest_worth(Lowest), Sum < 0 <= Lowest, not doubted(Clue).
