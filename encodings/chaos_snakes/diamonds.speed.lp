%* speed_with: [digits, shape, worths, open_numbers] *%

% Only those lengths are tried at which different digits can make the sum.
extremes(Length,Least,Most) :-
    worths_are_digits, digit(Length), digit_count(Count), not excused(House) : house(House,_);
    Least = #sum { Digit : digit_rank(Digit,Rank), Rank <= Length },
    Most = #sum { Digit : digit_rank(Digit,Rank), Rank > Count-Length }.
broken(Clue) :-
    diamond_cell(Clue,Place), diamond_sum(Clue,Sum), value(Place,Length),
    extremes(Length,Least,Most), not Least <= Sum <= Most.

% Settle the runs first of all, even before the whisper snakes.
#heuristic sees(Place,Way,Cell). [3,level]

% Such a clue cannot hold, and is most likely a slip.
invalid(Clue,negative(Sum)) :- diamond_sum(Clue,Sum), lowest_worth(Lowest), Sum < 0 <= Lowest.
