%* speed_with: [digits, shape, open_numbers] *%

% A walker that picks the best of about three cells most likely adds 6 to 7 ninths of the greatest
% amount in a step, so its final total tells how many steps it takes. The solver first trusts that,
% then wider guesses, and then none. It is free not to, so no solution is cut off.
% On a small grid, or with a given in every fifth cell, the work is mostly the proof, which guesses
% only prolong.
sparse :-
    #count { Cell : cell(Cell) } > 36,
    #sum { 5,Clue : given(Clue,_,_); -1,Cell : cell(Cell) } < 0.
guess(3,6,7; 2,5,7; 1,4,8) :- sparse.
{ trusts(Walker,Guess) } :- likely(Guess,Walker,_,_).
#heuristic trusts(Walker,Guess) : likely(Guess,Walker,_,_). [Guess,true]

likely(Guess,Walker,(9*Total-5*Top*Cells)/(High*Top),(9*Total-4*Top*Cells)/(Low*Top)+1) :-
    guess(Guess,Low,High), final_total(Walker,Total,Total), highest_worth(Level), adds(Level,Top),
    Top > 0, Cells = #count { Cell : carries(Walker,Cell) }, 5*Top*Cells/9 < Total < 1000000.
:- trusts(Walker,Guess), likely(Guess,Walker,Fewest,_), not out(Walker,Fewest).
:- trusts(Walker,Guess), likely(Guess,Walker,_,Most), out(Walker,Most+1).

% With so few sure givens, the search is long enough to pay for more ways to a final total.
long_search :- #sum { 5,Clue : given(Clue,_,_), not relaxable(Clue); -1,Cell : cell(Cell) } < 0.
summed(Walker,Least,Most) :-
    long_search, final_total(Walker,Least,Most), walker(Walker,Clue), not open_number(Clue),
    not may_fail(Walker), not may_fall, 0 <= Least <= Most <= 160.

% One is to count up to it. What is learnt about a subtotal holds for all the meals that make it.
asked(Walker,Most+1) :- summed(Walker,_,Most).
:- summed(Walker,Least,_), below(Walker,Step,Least), not out(Walker,Step+1).
:- summed(Walker,_,Most), out(Walker,Step), not below(Walker,Step,Most+1).

% On a sparse grid, another is by the digits that it has in each region, as these differ.
region_of(Cell,Region) :-
    layout(Region,Cell), unrepeated(region(Region),Cell), not excused(region(Region)).
by_regions(Walker) :-
    sparse, summed(Walker,_,_), region_of(Cell,_) : cell(Cell);
    not free(Cell) : carries(Walker,Cell).
owns(Walker,Cell) :- by_regions(Walker), carries(Walker,Cell).
owns(Walker,Cell) :- by_regions(Walker), visits(Walker,Cell), free(Cell).
{ has(Walker,Region,Digit) } :- by_regions(Walker), region_of(Cell,Region), candidate(Cell,Digit).
:- owns(Walker,Cell), region_of(Cell,Region), value(Cell,Digit), not has(Walker,Region,Digit).
:- has(Walker,Region,Digit), region_of(Cell,Region), value(Cell,Digit), not owns(Walker,Cell).
:- by_regions(Walker), summed(Walker,Least,Most), not Least <= #sum {
    Amount,Region,Digit : has(Walker,Region,Digit), adds(Digit,Amount)
} <= Most.

% There it has as many digits as cells.
count(Walker,Region,Count) :- by_regions(Walker), region_of(_,Region), digit_rank(_,Count).
owns_at_least(Walker,Region,Count) :-
    count(Walker,Region,Count),
    #count { Cell : owns(Walker,Cell), region_of(Cell,Region) } >= Count.
:- owns_at_least(Walker,Region,Count), #count { Digit : has(Walker,Region,Digit) } < Count.
:- count(Walker,Region,Count), not owns_at_least(Walker,Region,Count),
    #count { Digit : has(Walker,Region,Digit) } >= Count.

% The digits of a house differ, so a move never ties with a cell in one of its houses.
apart(Cell,Other) :-
    near(Head,Cell), near(Head,Other), house(House,Cell), house(House,Other), not excused(House).
:- move(Head,Cell), equal(Head,Other), apart(Cell,Other).

% Bits follow from the meals, and to guess one first only misleads.
#heuristic bit(Walker,Step,Weight) : long_search. [-1,level]
