"""Small puzzles whose answers can be checked by hand."""

# Rows 1 and 3 of 1234 / 3412 / 2143 / 4321 can swap 1 and 2 in their first two cells.
TWO = """\
# Kept as it is
title:   Two   # oddly spaced
size: 4
grid: |
  ..34
  3412
  ..43
  4321
"""
ONE = TWO.replace("..34", "1.34")

# Fourteen guests on thirteen chairs: a search that does not end.
ENDLESS = """\
size: 4
asp: |
  %* helpers: [seat/2] *%
  1 { seat(Guest,1..13) } 1 :- Guest = 1..14.
  :- seat(Guest,Chair), seat(Other,Chair), Guest < Other.
"""

TOTALS = """\
%*
format: 2
summary: The two cells add up to the total, or with a flag to anything else.
clue: total
fields:
  cells: {type: cells, min: 2, max: 2}
  total: {type: number, about: their sum}
  denied: {type: flag}
*%
fits(Clue) :-
    total_cells(Clue,1,Cell), total_cells(Clue,2,Other), total_total(Clue,Sum),
    value(Cell,Digit), value(Other,Sum-Digit).
broken(Clue) :- total(Clue), not total_denied(Clue), not fits(Clue).
broken(Clue) :- total_denied(Clue), fits(Clue).
"""
