%* speed_with: [digits, shape, empty_cells, double_cells, worths, open_numbers, steps] *%

% Where many pairs do not fit, it is better to say that each worth needs a partner in the other cell.
of_worths(Table) :- table(Clue,Table), not of_digits(Table).
of_worths(Table) :- table(Clue,Table), worths_are_digits.
outdone(Table) :-
    of_worths(Table), Worths = #count { Worth : any_worth(Worth) },
    #count { One,Other : entry(Table,One,Other) } < Worths*(Worths-2).
broken(Clue) :-
    pair(Clue,Cell,Next), table(Clue,Table), outdone(Table), worth(Cell,One),
    not worth(Next,Other) : entry(Table,One,Other).
broken(Clue) :-
    pair(Clue,Cell,Next), table(Clue,Table), outdone(Table), worth(Next,Other),
    not worth(Cell,One) : entry(Table,One,Other).
