%* speed_with: [digits, shape, open_numbers, steps] *%

% The ground size grows with groups x sets x digits. A set is a number with a bit for each digit.

length(Clue,Group,Length) :-
    set_total(Clue,Group,_), not open_number(Clue),
    Length = #count { Cell : unlike(Clue,Group,Cell) }.
length(Clue,Group,Length) :-
    set_run(Clue,Group), not open_number(Clue), Length = #count { Cell : unlike(Clue,Group,Cell) }.

% Among many digits a long group has hundreds of sets, and is better added up.
unwieldy(Clue,Group) :-
    set_total(Clue,Group,_), length(Clue,Group,Length), digit_count(Count), Count > 10,
    4 < Length < Count-4.
unwieldy(Clue,Group) :- length(Clue,Group,_), highest_digit(Highest), Highest > 29.

% With more groups than cells there is next to no search, so their sets would not pay.
sure(Clue,Group) :- length(Clue,Group,_), not relaxable(Clue), Clue != houses.
crowded :- sure(_,_), #sum { 1,Clue,Group : sure(Clue,Group); -1,Cell : cell(Cell) } > 0.
unwieldy(Clue,Group) :- crowded, length(Clue,Group,_).

distinct(Clue,Group) :- unwieldy(Clue,Group).
listed(Clue,Group) :- length(Clue,Group,_), not unwieldy(Clue,Group).

% The sets of so many digits, none below a floor, that make a sum: the lowest digit, then the rest.
wanted(Length,Sum,0) :- listed(Clue,Group), length(Clue,Group,Length), set_total(Clue,Group,Sum).
lowest(Length,Sum,Floor,Digit) :-
    wanted(Length,Sum,Floor), Length > 0, digit(Digit), Digit >= Floor, highest_digit(Highest),
    Length*(2*Digit+Length-1) <= 2*Sum <= 2*Digit+(Length-1)*(2*Highest-Length+2).
wanted(Length-1,Sum-Digit,Digit+1) :- lowest(Length,Sum,_,Digit).
set(0,0,Floor,0) :- wanted(0,0,Floor).
set(Length,Sum,Floor,Rest+2**Digit) :-
    lowest(Length,Sum,Floor,Digit), set(Length-1,Sum-Digit,Digit+1,Rest).

option(Clue,Group,Set) :-
    listed(Clue,Group), length(Clue,Group,Length), set_total(Clue,Group,Sum), set(Length,Sum,0,Set).
option(Clue,Group,(2**Length-1)*2**Low) :-
    set_run(Clue,Group), listed(Clue,Group), length(Clue,Group,Length),
    digit_rank(Low,Rank), digit_rank(Low+Length-1,Rank+Length-1).
offered(Set) :- option(_,_,Set).
in(Set,Digit) :- offered(Set), digit(Digit), Set & 2**Digit > 0.

% The group holds the digits of one of its sets.
{ chosen(Clue,Group,Set) } :- option(Clue,Group,Set).
broken(Clue) :- listed(Clue,Group), not chosen(Clue,Group,Set) : option(Clue,Group,Set).
broken(Clue) :- chosen(Clue,Group,Set), in(Set,Digit), not present(Clue,Group,Digit).

% Those fill the group, so a digit is there exactly if it is in the chosen set.
broken(Clue) :- chosen(Clue,Group,Set), present(Clue,Group,Digit), Set & 2**Digit = 0.
broken(Clue) :-
    listed(Clue,Group), present(Clue,Group,Digit),
    not chosen(Clue,Group,Set) : option(Clue,Group,Set), Set & 2**Digit > 0.
broken(Clue) :-
    listed(Clue,Group), digit(Digit), not present(Clue,Group,Digit),
    not chosen(Clue,Group,Set) : option(Clue,Group,Set), Set & 2**Digit = 0.

possible(Clue,Group,Digit) :- option(Clue,Group,Set), in(Set,Digit).
rules_out(Clue,Cell,Digit) :-
    listed(Clue,Group), digit(Digit), not possible(Clue,Group,Digit), unlike(Clue,Group,Cell).

% The set of a sum says more than any one of its cells, so the search leans to deciding it.
#heuristic chosen(Clue,Group,Set) : option(Clue,Group,Set), set_total(Clue,Group,_). [4,factor]
