%* speed_with: [digits, worths, open_numbers, steps] *%

% A snake meets itself at a corner only where it bends: a longer way round would enclose cells of
% other regions, and up to size 16 too few for a whole one. A test checks that on every path.
outdone.
same_snake(Cell,Other) :- corner(Cell,Other), joined(Cell,Between), joined(Between,Other).

% Settle early where the whisper snakes lie.
#heuristic whispering(Cell). [2,level]
