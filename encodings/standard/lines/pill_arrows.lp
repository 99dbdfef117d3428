%*
format: 2
summary: The digits along an arrow add up to the number in its pill.
clue: pill_arrow
uses: [digit_sums]
fields:
  pill: {type: cells, min: 2, max: 4, about: "the number's digits, with the units last"}
  cells: {type: cells, steps: loose, min: 2, repeats: true, about: from the pill to the tip}
*%

addend(Clue,all,(pill,Index),-(10**Places),Cell) :-
    pill_arrow_pill(Clue,Index,Cell),
    Places = #count { Later : pill_arrow_pill(Clue,Later,_), Later > Index }.
addend(Clue,all,Index,1,Cell) :- pill_arrow_cells(Clue,Index,Cell), Index > 1.
adds_to(Clue,all,0) :- pill_arrow(Clue).

in_pill(Clue,Cell) :- pill_arrow_pill(Clue,_,Cell).
invalid(Clue,detached(Cell)) :- pill_arrow_cells(Clue,1,Cell), not in_pill(Clue,Cell).
invalid(Clue,wide_digits) :- pill_arrow(Clue), digit(Digit), Digit > 9.

%* header, continued
description: >
  The arrow starts in the pill, and that first cell is not added. If it comes back into the pill,
  those cells are added like any others.
aliases: [two digit arrows]
works_with: [digits, shape]
independent: true
invalid:
  wide_digits: a pill has no one reading where digits go above 9; say what each cell counts for,
    with the weights of a clue of sums
  detached(Cell): the arrow starts at {Cell}, outside its pill; list a cell of the pill first
draw:
  shape: arrow
  at: cells
  start: pill
  words: >
    The digits along an arrow from a pill add up to the number in the pill, whose digits are read
    as one number.
looks:
  - mark: pill_arrow
    usual: any
    says: [sum]
    words: amounts bulb repeatable up origin 2 3 read reading left right top bottom or downward
    wordings:
      - <digits> on <mark> <sum> (the|a [2 digit] number [reading left to right] in (the [attached]
        | its | that arrow) pill|oval)
    remarks: <repeats>
examples:
  - size: 4
    rules: {pill_arrows: {pill: r1c1 r1c2, cells: r1c2 r2c3 r3c2 r2c1 r1c2}}
    solution_count: 6
*%
