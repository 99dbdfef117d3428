%*
format: 2
kind: library
summary: The numbers that a clue of `tallies` can come to, for when its own are open.
uses: [outlooks, tallies, worths]
*%

#defined unknown/3.
left_open(Clue) :- unknown(Clue,_,_).

viewed(Clue,Cells) :- left_open(Clue), Cells = #count { Cell : in_view(Clue,Cell) }.
may_count(Clue,0..Cells) :- viewed(Clue,Cells).
may_add_to(Clue,Least..Cells*Highest) :-
    viewed(Clue,Cells), lowest_worth(Lowest), highest_worth(Highest),
    Least = #min { 0; Cells*Lowest }.

%% check

invalid(Clue,negative(Sum)) :-
    sum_is(Clue,Sum), lowest_worth(Lowest), Sum < 0 <= Lowest, not doubted(Clue).

%* header, continued
works_with: [digits, shape, worths]
exports:
  left_open(Clue): One of the clue's numbers is to be found.
  may_count(Clue,Count): So many of the cells in its view may count.
  may_add_to(Clue,Sum): They may add up to this.
invalid:
  negative(Sum): "no digits add up to {Sum}; give a sum of 0 or more"
*%
