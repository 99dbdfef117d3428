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
{ trusts(Guess) } :- guess(Guess,_,_).
#heuristic trusts(Guess) : guess(Guess,_,_). [Guess,true]

likely(Guess,Walker,(9*Total-5*Top*Cells)/(High*Top),(9*Total-4*Top*Cells)/(Low*Top)+1) :-
    guess(Guess,Low,High), final_total(Walker,Total,Total), highest_worth(Level), adds(Level,Top),
    Top > 0, Cells = #count { Cell : carries(Walker,Cell) }, 5*Top*Cells/9 < Total < 1000000.
:- trusts(Guess), likely(Guess,Walker,Fewest,_), not out(Walker,Fewest).
:- trusts(Guess), likely(Guess,Walker,_,Most), out(Walker,Most+1).
