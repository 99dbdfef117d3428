% Such a clue cannot hold, and is most likely a slip.
invalid(Clue,odd(Length)) :-
    hidden_loop_length(Clue,Length), Length\2 = 1, not hidden_loop_diagonal(Clue).
