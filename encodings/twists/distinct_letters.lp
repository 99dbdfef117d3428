%*
format: 2
summary: Different letters in the clues stand for different numbers.
single: true
uses: [uncertain_clues]
*%

% "Different letters stand for different numbers."
broken(Clue) :-
    distinct_letters(Clue), letter(Key), letter(Other), Key < Other,
    stands_for(Key,Number), stands_for(Other,Number).

%* header, continued
aliases: [cipher, cryptic]
works_with: [digits, shape, empty_cells, double_cells, worths]
draw: {words: Different letters stand for different numbers., legend: different letters differ}
examples:
  - size: 4
    rules:
      killer_cages: [{cells: r1c1 r1c2, sum: A}, {cells: r1c3 r1c4, sum: B}]
      distinct_letters: true
    solution_count: 192
*%
