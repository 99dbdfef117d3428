%* speed_with: [digits, shape, worths, open_numbers] *%

% Settle early where the whisper snakes lie.
#heuristic whispering(Cell). [2,level]
