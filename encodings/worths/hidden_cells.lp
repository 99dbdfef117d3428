%*
format: 2
summary: Cells are to be found, one in each row, column and region, and with each digit once.
clue: hiding
uses: [scattered_cells]
fields:
  name: {type: name, about: "what they are called, such as triplers"}
  count: {type: number, min: 1, default: 1, about: "how many each row, column, region and digit has"}
  rows: {type: flag, default: true, about: "false lets a row have any number"}
  columns: {type: flag, default: true, about: "false lets a column have any number"}
  regions: {type: flag, default: true, about: "false lets a region have any number"}
  digits: {type: flag, default: true, about: "false lets them hold any digits"}
*%

scattered(Clue,Name,Count) :- hiding_name(Clue,Name), hiding_count(Clue,Count).
spread_over(Clue,row) :- hiding_rows(Clue).
spread_over(Clue,column) :- hiding_columns(Clue).
spread_over(Clue,region) :- hiding_regions(Clue).
spread_over(Clue,digit) :- hiding_digits(Clue).

%* header, continued
description: >
  The cells are part of the solution, as a mark of their name. `modifiers` and the clues that count
  or add hidden cells find them under that name. Where there are more digits than rows, no digit is
  in more than `count` of them.
aliases: [special cells, hot cells, cold cells, triplers, halvers, nullifiers]
works_with: [digits, shape, empty_cells, double_cells, worths]
draw:
  - {words: "Some cells are “{name}”."}
  - {when: rows, words: "Each row has {count} of them."}
  - {when: columns, words: "Each column has {count} of them."}
  - {when: regions, words: "Each region has {count} of them."}
  - {when: digits, words: "No digit is in more than {count} of them."}
examples:
  - size: 4
    grid: 1234 3412 2143 4321
    rules: {hidden_cells: {name: stars, digits: false}}
    solution_count: 16
*%
