%* speed_with: [digits, shape, empty_cells, double_cells, worths, open_numbers] *%

% The ground size grows with cells x sum x digits.

% Where every cell adds something, there is only one place at which a piece can end.
outdone(Clue) :-
    sum_line(Clue), not open_number(Clue), lowest_worth(Lowest), Lowest > 0, not left_alone(Clue).

% With more lines than cells there is next to no search, so short ones are left alone.
crowded :- #sum { 1,Clue : sum_line(Clue), not relaxable(Clue); -1,Cell : cell(Cell) } > 0.
left_alone(Clue) :- crowded, line_length(Clue,Length), Length <= 6.

% What the current piece has come to before each cell. After a complete piece it is 0.
{ running(Clue,Index,0..Sum-1) } = 1 :- leg(Clue,Sum,Index,Cell,Next).
comes_to(Sum,Total\Sum,Total) :- outdone(Clue), sum_line_sum(Clue,Sum), Total = 1..Sum.

% The last cell leads back to the first, where an open line starts a piece.
leg(Clue,Sum,Index,Cell,Index\Length+1) :-
    outdone(Clue), sum_line_cells(Clue,Index,Cell), sum_line_sum(Clue,Sum),
    line_length(Clue,Length).
broken(Clue) :- outdone(Clue), not sum_line_closed(Clue), not running(Clue,1,0).

% Each cell is added to its piece, and never overshoots. Any two of the numbers settle the third.
broken(Clue) :-
    leg(Clue,Sum,Index,Cell,Next), running(Clue,Index,Before), worth(Cell,Worth),
    Before+Worth > Sum.
broken(Clue) :-
    leg(Clue,Sum,Index,Cell,Next), running(Clue,Index,Before), worth(Cell,Worth),
    Before+Worth <= Sum, not running(Clue,Next,(Before+Worth)\Sum).
broken(Clue) :-
    leg(Clue,Sum,Index,Cell,Next), running(Clue,Next,After), comes_to(Sum,After,Total),
    worth(Cell,Worth), not running(Clue,Index,Total-Worth).
broken(Clue) :-
    leg(Clue,Sum,Index,Cell,Next), running(Clue,Next,After), comes_to(Sum,After,Total),
    running(Clue,Index,Before), not worth(Cell,Total-Before).
