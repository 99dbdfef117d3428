%*
format: 2
summary: The digits on a palindrome line read the same from both ends.
clue: palindrome
uses: [drawn_lines, digit_pairs]
fields:
  cells: {type: cells, steps: loose, min: 2, repeats: true, about: the line from end to end}
*%

on_line(Clue,Index,Cell) :- palindrome_cells(Clue,Index,Cell).
relation(Clue,equal) :- palindrome(Clue).
pair(Clue,Cell,Other) :- palindrome(Clue), mirrored(Clue,Cell,Other).

%* header, continued
description: Where cells have worths, it is these that match.
aliases: [palindrome lines]
works_with: [digits, shape, worths]
independent: true
draw:
  shape: line
  at: cells
  color: grey
  words: "A grey line is a palindrome: its digits read the same from both ends."
looks:
  - mark: line
    usual: grey
    names: [palindrome, palindromic]
    says: [read ... same]
    words: forward backward direction either way end sequence equidistant centre distance or
    wordings:
      - '(<mark> [is [a] palindrome (that | and | : its digit)] | <digits> on <mark>) read the same
        (forward and|or backward | in both|either direction | from both|either end)'
examples:
  - {size: 4, rules: {palindromes: r1c2 r2c2 r2c3}, solution_count: 144}
*%
