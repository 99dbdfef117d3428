%* speed_with: [digits, shape, worths, open_numbers, steps] *%

% A run holds no digit twice. A step takes that as a part of the diamond, as a person would.
unrepeating(Place) :- stepping, diamond_cell(_,Place).
broken(Clue) :-
    stepping, diamond_cell(Clue,Place), way(Line,_), digit(Digit),
    #count { Cell : run(Place,Line,Cell), value(Cell,Digit) } > 1.
may_repeat :- excused(_), not stepping.

% Only those lengths are tried at which different digits can make the sum.
extremes(Length,Least,Most) :-
    worths_are_digits, digit(Length), digit_count(Count), not may_repeat,
    Least = #sum { Digit : digit_rank(Digit,Rank), Rank <= Length },
    Most = #sum { Digit : digit_rank(Digit,Rank), Rank > Count-Length }.
broken(Clue) :-
    diamond_cell(Clue,Place), diamond_sum(Clue,Sum), value(Place,Length),
    extremes(Length,Least,Most), not Least <= Sum <= Most.

% Settle the runs first of all.
#heuristic sees(Place,Way,Cell) : diamond_cell(_,Place). [3,level]

% Such a clue cannot hold, and is most likely a slip.
invalid(Clue,negative(Sum)) :-
    diamond_sum(Clue,Sum), lowest_worth(Lowest), Sum < 0 <= Lowest, not doubted(Clue).
