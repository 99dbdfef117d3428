%*
format: 2
summary: Negative rules, such as "all dots are given", hold only along these lines.
clue: negative_line
uses: [bare_edges, drawn_lines]
fields:
  cells: {type: cells, inside: true, steps: loose, min: 2, repeats: true,
    about: the line from end to end}
  closed: {type: flag, about: the first cell follows the last}
*%

on_line(Clue,Index,Cell) :- negative_line_cells(Clue,Index,Cell).
closed_line(Clue) :- negative_line_closed(Clue).

crossing(Clue,Cell,Next) :- negative_line(Clue), ahead(Clue,1,Cell,Next), beside(Cell,Next).
chosen_edge(Cell,Next) :- crossing(_,Cell,Next).

crosses(Clue) :- crossing(Clue,_,_).
has_rule :- negative(_).
invalid(Clue,no_edge) :- negative_line(Clue), not crosses(Clue).
invalid(Clue,no_rule) :- negative_line(Clue), not has_rule.

% A format 1 copy of a negative rule knows nothing of chosen edges.
#defined no_white_dot/1.
#defined no_black_dot/1.
#defined no_xv/1.
should_heed(Other) :- no_white_dot(Other).
should_heed(Other) :- no_black_dot(Other).
should_heed(Other) :- no_xv(Other).
invalid(Clue,old_copy) :- negative_line(Clue), should_heed(Other), not negative(Other).

%* header, continued
description: >
  They hold on each edge that a line crosses; a diagonal step crosses none. A single edge is a line
  of two cells.
aliases: [negative constraint, chosen edges]
works_with: [digits, shape, empty_cells, double_cells, worths]
invalid:
  no_edge: no two successive cells of this line share an edge; list its cells in order
  no_rule: there is no negative rule to limit; add one, such as negative_white_dots
  old_copy: your copy of a negative rule would hold everywhere; copy the built-in one again
draw:
  - shape: line
    at: cells
    color: grey
    closed: closed
    width: thin
    dashed: true
    words: What is said of unmarked neighbours holds only along a thin dashed grey line.
examples:
  - size: 4
    rules: {negative_white_dots: true, negative_lines: r1c1 r1c2 r1c3 r1c4}
    solution_count: 24
*%
