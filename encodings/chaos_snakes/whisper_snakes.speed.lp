%* speed_with: [digits, shape, worths, open_numbers] *%

% Where the whisper snakes lie tells much, but to settle that before all else prolongs the search.
#heuristic whispering(Cell). [2,factor]
