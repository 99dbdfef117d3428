%* speed_with: [digits, shape, worths, open_numbers, steps] *%

% A run holds no digit twice, so its digits are added as a set.
outdone :- worths_are_digits.
present(Clue,Line,Digit) :- outdone, has_sum(Clue), added(Clue,Line,Cell), value(Cell,Digit).
right_sum(Clue,Line) :-
    outdone, diamond_sum(Clue,Sum), way(Line,_), #sum { Digit : present(Clue,Line,Digit) } = Sum.

% A step has no houses to lean on, so it takes that as a part of the diamond.
broken(Clue) :-
    stepping, diamond(Clue), way(Line,_), digit(Digit),
    #count { Cell : run(Clue,Line,Cell), value(Cell,Digit) } > 1.

% Only those lengths are tried at which different digits can make the sum.
extremes(Length,Least,Most) :-
    outdone, digit(Length), digit_count(Count),
    Least = #sum { Digit : digit_rank(Digit,Rank), Rank <= Length },
    Most = #sum { Digit : digit_rank(Digit,Rank), Rank > Count-Length }.
hopeless(Clue,Length) :-
    diamond_sum(Clue,Sum), extremes(Length,Least,Most), not Least <= Sum <= Most.

% Settle the runs first of all, even before the whisper snakes.
#heuristic sees(Clue,Way,Cell). [3,level]
