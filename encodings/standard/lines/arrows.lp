%*
format: 2
summary: The digits along an arrow add up to the digit in its circle.
clue: arrow
uses: [digit_sums, shown_totals, worths]
fields:
  cells: {type: cells, steps: loose, min: 2, repeats: true, about: from the circle to the tip}
*%

addend(Clue,all,1,-1,Circle) :- arrow_cells(Clue,1,Circle).
addend(Clue,all,Index,1,Cell) :- arrow_cells(Clue,Index,Cell), Index > 1.
adds_to(Clue,all,0) :- arrow(Clue).

%% story

shown_total(Clue,shaft,("the sum along ",Clue," is")) :- arrow_cells(Clue,3,_).
shown_term(Clue,shaft,Index,Worth) :- arrow_cells(Clue,Index,Cell), Index > 1, worth(Cell,Worth).

%* header, continued
description: Digits may repeat. Several arrows from one circle are several clues.
aliases: [arrow sums]
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
draw:
  - {shape: arrow, at: cells}
  - {words: "Digits may repeat if other rules allow it."}
looks:
  - mark: arrow
    usual: any
    says: [sum]
    words: amounts bulb repeatable up origin base
    wordings:
      - ((<digits> on|in <mark> | on|in <mark> <digits>) <sum> | the sum of <digits> on <mark>
        (equals | is equal to)) the digit|value in (the|its|their [attached|connected|corresponding]
        circle [cell | of that|the arrow] | that|the arrow circle)
    remarks: <repeats>
examples:
  - {size: 4, rules: {arrows: r1c1 r1c2 r2c3}, solution_count: 24}
*%
