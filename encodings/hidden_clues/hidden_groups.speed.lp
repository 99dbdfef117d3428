%* speed_with: [digits, shape, empty_cells, double_cells, worths, open_numbers] *%

% Where the digits of a piece differ, it is enough to know which of them it holds.
plain(Clue,Name) :- pieces(Clue,Name), worths_are_digits, not relaxable(Clue), not several_grids.
boxed(Clue) :- plain(Clue,segments(_)), layout(_,_), not excused(House) : house(House,_).
as_set(Clue) :- boxed(Clue).
as_set(Clue) :- plain(Clue,_), unrepeating(Clue).
digits_differ(Name) :- as_set(Clue), pieces(Clue,Name).
inventoried(Name) :- as_set(Clue), pieces(Clue,Name).
addend(Clue,Cell,Digit,Digit) :-
    as_set(Clue), adds(Clue), pieces(Clue,Name), holds(Name,Cell,Digit).
beyond(Clue,Total+1..Most) :-
    as_set(Clue), range(Clue,_,Most), Total = #sum { Digit : digit(Digit) }.

% They differ if the cells of a piece agree on the row in which it holds each digit.
sourced(Name) :- as_set(Clue), not boxed(Clue), pieces(Clue,Name).
{ source(Name,Cell,Digit,Row) } :- sourced(Name), cell(Cell), digit(Digit), row(Row), Row > 1.
:- source(Name,Cell,Digit,Row), Row > 2, not source(Name,Cell,Digit,Row-1).
:- sourced(Name), in_part(Name,(Row,Column)), value((Row,Column),Digit), Row > 1,
    not source(Name,(Row,Column),Digit,Row).
:- source(Name,(Row,Column),Digit,Row+1), value((Row,Column),Digit).
:- source(Name,Cell,Digit,Row), bonded(Name,Cell,Next), not source(Name,Next,Digit,Row).
:- source(Name,Cell,Digit,2), not holds(Name,Cell,Digit).

% Each digit then shares a piece with another as often as that does with it.
meets(Name,Digit,Other,Cell) :-
    sourced(Name), value(Cell,Digit), holds(Name,Cell,Other), Digit != Other.
meets_in(Name,Digit,Other,Row) :- meets(Name,Digit,Other,(Row,_)).
:- sourced(Name), digit(Digit), digit(Other), Digit < Other,
    #sum { 1,Row : meets_in(Name,Digit,Other,Row); -1,Row : meets_in(Name,Other,Digit,Row) } != 0.

% A renban is chosen by its lowest and highest digit.
running(Name) :- as_set(Clue), grouping_renban(Clue), pieces(Clue,Name).
span(Name,Low,High) :-
    running(Name), digit(Low), digit(High), Low <= High, not lacks_size(Name,Low,High),
    digit(Digit) : Digit = Low..High.
lacks_size(Name,Low,High) :-
    grouping_holds_size(Clue), as_set(Clue), pieces(Clue,Name), digit(Low), digit(High),
    not Low <= High-Low+1 <= High.
{ run(Name,Cell,Low,High) : span(Name,Low,High) } = 1 :- running(Name), in_part(Name,Cell).
:- run(Name,Cell,Low,High), Digit = Low..High, not holds(Name,Cell,Digit).
:- running(Name), holds(Name,Cell,Digit),
    not run(Name,Cell,Low,High) : span(Name,Low,High), Low <= Digit <= High.
:- running(Name), in_part(Name,Cell), digit(Digit), not holds(Name,Cell,Digit),
    not run(Name,Cell,Low,High) : span(Name,Low,High), not Low <= Digit <= High.
:- run(Name,Cell,Low,High), measured(Name,Cell), not part_size(Name,Cell,High-Low+1).
:- running(Name), part_size(Name,Cell,Size),
    not run(Name,Cell,Low,Low+Size-1) : span(Name,Low,Low+Size-1).

% A piece's difference is chosen, so that it leads from each worth to the next.
strides(Clue) :- grouping_differences(Clue,_), pieces(Clue,_), not relaxable(Clue).
tie(Clue,Cell,Next) :- strides(Clue), pieces(Clue,Name), bonded(Name,Cell,Next).
tied(Clue,Cell) :- tie(Clue,Cell,_).
distance(|Worth-Other|) :- strides(_), any_worth(Worth), any_worth(Other).
{ stride(Clue,Cell,Gap) : distance(Gap) } = 1 :- tied(Clue,Cell).
gap(Clue,Cell,Gap) :- stride(Clue,Cell,Gap).
:- stride(Clue,Cell,Gap), tie(Clue,Cell,Next), not stride(Clue,Next,Gap).
:- stride(Clue,Cell,Gap), tie(Clue,Cell,Next), worth(Cell,Worth),
    not worth(Next,Worth-Gap), not worth(Next,Worth+Gap).
