%*
format: 2
summary: Cells at the same place in their boxes hold different digits.
single: true
uses: [board, box_places, distinct_cells]
fields:
  of:
    type: choice
    options: [boxes, regions]
    default: boxes
    about: the boxes, or the given regions with their cells in reading order
*%

needs_boxes(Clue) :- disjoint_groups_of(Clue,boxes).
unlike(Clue,Place,Cell) :- disjoint_groups_of(Clue,boxes), box_place(_,Place,Cell).

unlike(Clue,Place,Cell) :-
    disjoint_groups_of(Clue,regions), layout(Region,Cell),
    Place = #count { Other : layout(Region,Other), Other <= Cell }.

has_layout :- layout(_,_).
invalid(Clue,no_layout) :- disjoint_groups_of(Clue,regions), not has_layout.
invalid(Clue,several_grids) :- disjoint_groups_of(Clue,regions), subgrid(2,_).

%* header, continued
aliases: [disjoint sets, offset]
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
invalid:
  no_layout: "'of: regions' needs regions that are given; give them, or write 'of: boxes'"
  several_grids: overlapping grids have more regions than digits; leave the rule out
draw:
  - {words: "Cells at the same place in their {of}, in reading order, hold different digits."}
looks:
  - names: [disjoint group|set|sudoku]
    says: [distinct & position|place & box|region]
    unless: [column, cage]
    words: same relative 3x3 2x3 different may can 2 share
    wordings:
      - <digits> (in|at | that share) the same [relative] position in [their] <box> not contain the
        same digit
      - cell at the same place in their box [in reading order] hold different digits
examples:
  - {size: 4, rules: {disjoint_groups: true}, solution_count: 168}
  - size: 4
    regions: AAAB CABB CCDB CDDD
    rules: {disjoint_groups: {of: regions}}
    solution_count: 24
*%
