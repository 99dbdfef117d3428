%*
format: 2
summary: Each group of hidden cells obeys a rule, as a cage or a line does.
clue: grouping
uses: [board, worths, parts, hidden_sets, digit_pairs, digit_groups]
fields:
  of: {type: name, optional: true, repeats: true, about: "the parts, colour, route or kind"}
  side: {type: choice, options: [on, off], default: on, about: off takes all other cells instead}
  each: {type: choice, options: [piece, segment, box, row, column, all], default: piece}
  size: {type: number, min: 0, optional: true, open: true, each: group,
    about: the number of cells of each group}
  min_size: {type: number, min: 0, optional: true, about: the fewest cells that a group may have}
  max_size: {type: number, min: 0, optional: true, about: the most cells that it may have}
  holds_size: {type: flag, about: one of its digits is its number of cells}
  digits: {type: digits, optional: true, about: the only digits that may be in it}
  includes: {type: digits, optional: true, about: digits that are in each group}
  distinct: {type: flag, about: no digit repeats}
  renban: {type: flag, about: "its digits are distinct and leave no gap, in any order"}
  sum: {type: number, optional: true, open: true, each: group, about: the total of its digits}
  sums:
    {type: choice, options: [equal, different], optional: true, about: how the groups' sums compare}
  whisper: {type: number, min: 1, optional: true, about: neighbours differ by at least this}
  consecutive: {type: flag, about: neighbours differ by exactly 1}
  parity: {type: choice, options: [alternating, same], optional: true, about: of neighbours}
  alternate:
    {type: digits, optional: true, about: "of any two neighbours, exactly one is among these"}
  differences:
    {type: choice, options: [constant, equal, different], optional: true,
     about: "all neighbours in a group have one difference; and how those of the groups compare"}
*%

% The ground size grows with cells x digits^2, and with cells^2 x digits for sums of pieces.

#defined unknown/3.
is_open(Clue,size) :- grouping(Clue), unknown(Clue,size,_).
is_open(Clue,sum) :- grouping(Clue), unknown(Clue,sum,_).

about_parts(Clue,Side) :- grouping_side(Clue,Side).
looks_at(Clue,Name) :- grouping_of(Clue,Name).

% "A group is a piece, or a segment." Each of its cells stands for it.
pieces(Clue,Name) :- grouping_each(Clue,piece), subject(Clue,Name).
pieces(Clue,segments(Name)) :- grouping_each(Clue,segment), subject(Clue,Name).
segmented(Name) :- grouping_each(Clue,segment), subject(Clue,Name).
group(Clue,Cell) :- pieces(Clue,Name), in_part(Name,Cell).
neighbours(Clue,Cell,Cell,Next) :- pieces(Clue,Name), bonded(Name,Cell,Next), Cell < Next.
traced(Name,Cell) :- pieces(Clue,Name), listed(Clue), cell(Cell).
member(Clue,Cell,Other) :- pieces(Clue,Name), listed(Clue), mate(Name,Cell,Other).

% "Or it is the cells in one box, row or column, or all of them."
area(Clue,Box,Cell) :- grouping_each(Clue,box), box_of(Box,Cell).
area(Clue,row(Grid,Row),(Row,Column)) :- grouping_each(Clue,row), subgrid(Grid,(Row,Column)).
area(Clue,column(Grid,Column),(Row,Column)) :-
    grouping_each(Clue,column), subgrid(Grid,(Row,Column)).
area(Clue,all,Cell) :- grouping_each(Clue,all), cell(Cell).
group(Clue,Area) :- area(Clue,Area,_).
neighbours(Clue,Area,Cell,Next) :-
    subject(Clue,Name), bonded(Name,Cell,Next), Cell < Next,
    area(Clue,Area,Cell), area(Clue,Area,Next).
member(Clue,Area,Cell) :- area(Clue,Area,Cell), subject(Clue,Name), in_part(Name,Cell).

% Where groups are compared, each counts once.
compares(Clue) :- grouping_sums(Clue,different).
compares(Clue) :- grouping_differences(Clue,different).
traced(Name,Cell) :- pieces(Clue,Name), compares(Clue), cell(Cell).
once(Clue,Cell) :- pieces(Clue,Name), compares(Clue), leads(Name,Cell).
once(Clue,Area) :- compares(Clue), area(Clue,Area,Cell), member(Clue,Area,Cell).

% "It has so many cells."
least(Clue,Size) :- grouping_min_size(Clue,Size).
least(Clue,Size) :- grouping_size(Clue,Size), not is_open(Clue,size).
most(Clue,Size) :- grouping_max_size(Clue,Size).
most(Clue,Size) :- grouping_size(Clue,Size), not is_open(Clue,size).
smallest(Clue,Name,Size) :- pieces(Clue,Name), least(Clue,Size).
largest(Clue,Name,Size) :- pieces(Clue,Name), most(Clue,Size).
broken(Clue) :-
    least(Clue,Size), area(Clue,Area,_), #count { Cell : member(Clue,Area,Cell) } < Size.
broken(Clue) :- most(Clue,Size), area(Clue,Area,_), #count { Cell : member(Clue,Area,Cell) } > Size.

sized(Clue) :- grouping_holds_size(Clue).
sized(Clue) :- is_open(Clue,size).
measured(Name,Cell) :- pieces(Clue,Name), sized(Clue), cell(Cell).
size_of(Clue,Cell,Size) :- pieces(Clue,Name), sized(Clue), part_size(Name,Cell,Size).
size_of(Clue,Area,Size) :-
    sized(Clue), area(Clue,Area,_), Size = #count { Cell : member(Clue,Area,Cell) }.
broken(Clue) :-
    is_open(Clue,size), grouping_size(Clue,Size), group(Clue,Group), not size_of(Clue,Group,Size).

% "Only these digits are in it."
broken(Clue) :-
    grouping_digits(Clue,1,_), subject(Clue,Name), in_part(Name,Cell), value(Cell,Digit),
    Digit != Listed : grouping_digits(Clue,_,Listed).

% "These digits are in it", or "one of its digits is its size".
searched(Clue) :- grouping_includes(Clue,_,_).
searched(Clue) :- grouping_holds_size(Clue).
inventoried(Name) :- pieces(Clue,Name), searched(Clue).
has(Clue,Cell,Digit) :- pieces(Clue,Name), searched(Clue), holds(Name,Cell,Digit).
has(Clue,Area,Digit) :-
    searched(Clue), area(Clue,Area,Cell), member(Clue,Area,Cell), value(Cell,Digit).
broken(Clue) :- grouping_includes(Clue,_,Digit), group(Clue,Group), not has(Clue,Group,Digit).
broken(Clue) :- grouping_holds_size(Clue), size_of(Clue,Group,Size), not has(Clue,Group,Size).

% "No digit repeats", or "they also leave no gap".
unrepeating(Clue) :- grouping_distinct(Clue).
unrepeating(Clue) :- grouping_renban(Clue).
listed(Clue) :- unrepeating(Clue), not as_set(Clue).
distinct(Clue,Group) :- grouping_distinct(Clue), group(Clue,Group), not as_set(Clue).
consecutive_set(Clue,Group) :- grouping_renban(Clue), group(Clue,Group), not as_set(Clue).

% "Its digits add up to the sum." A cell is worth its digit, unless it is modified.
adds(Clue) :- grouping_sum(Clue,_), not is_open(Clue,sum).
adds(Clue) :- is_open(Clue,sum).
adds(Clue) :- grouping_sums(Clue,_).
listed(Clue) :- adds(Clue), not as_set(Clue).
addend(Clue,Group,(Cell,Level),Amount) :-
    adds(Clue), member(Clue,Group,Cell), worth_at_least(Cell,Level), worth_step(Level,Amount).
broken(Clue) :-
    grouping_sum(Clue,Sum), group(Clue,Group),
    #sum { Amount,Key : addend(Clue,Group,Key,Amount) } != Sum.

% "The groups have equal sums", or different ones. A sum is guessed, as the numbers that it reaches.
room(Clue,Cells) :- grouping_each(Clue,piece), Cells = #count { Cell : cell(Cell) }.
room(Clue,Cells) :- area(Clue,Area,_), Cells = #count { Cell : area(Clue,Area,Cell) }.
several_grids :- subgrid(2,_).
room(Clue,Cells) :-
    grouping_each(Clue,segment), several_grids, Cells = #count { Cell : cell(Cell) }.
room(Clue,Cells) :-
    grouping_each(Clue,segment), box_of(Box,_), Cells = #count { Cell : box_of(Box,Cell) }.
range(Clue,Least,Cells*Highest) :-
    adds(Clue), lowest_worth(Lowest), highest_worth(Highest),
    Cells = #max { 1; Count : room(Clue,Count) }, Least = #min { 0; Cells*Lowest }.
owner(Clue,Cell,every) :- grouping_sums(Clue,equal), pieces(Clue,_), cell(Cell).
owner(Clue,Area,every) :- grouping_sums(Clue,equal), area(Clue,Area,_).
owner(Clue,Cell,Cell) :- grouping_sums(Clue,different), pieces(Clue,_), cell(Cell).
owner(Clue,Area,Area) :- grouping_sums(Clue,different), area(Clue,Area,_).
{ reaches(Clue,Owner,Sum) } :-
    owner(Clue,_,Owner), range(Clue,Least,Most), Sum = Least+1..Most, not beyond(Clue,Sum).
:- reaches(Clue,Owner,Sum), range(Clue,Least,_), Sum > Least+1, not reaches(Clue,Owner,Sum-1).
occupied(Clue,Cell) :- grouping_sums(Clue,_), pieces(Clue,_), group(Clue,Cell).
occupied(Clue,Area) :- grouping_sums(Clue,_), area(Clue,Area,Cell), member(Clue,Area,Cell).
broken(Clue) :-
    owner(Clue,Group,Owner), occupied(Clue,Group), range(Clue,Least,_),
    #sum {
        Amount,Key : addend(Clue,Group,Key,Amount); -1,sum,Sum : reaches(Clue,Owner,Sum)
    } != Least.

% A wrong guess proves no clue false, so there it must be the sum of some group.
#defined in_doubt/1.
suspect(Clue,Group,Owner) :- in_doubt(Clue), owner(Clue,Group,Owner), occupied(Clue,Group).
borne_out(Clue,Owner) :-
    suspect(Clue,Group,Owner), range(Clue,Least,_),
    #sum {
        Amount,Key : addend(Clue,Group,Key,Amount); -1,sum,Sum : reaches(Clue,Owner,Sum)
    } = Least.
broken(guess(Clue,Owner)) :- suspect(Clue,_,Owner), not borne_out(Clue,Owner).

% Different sums occur once each.
comes_to(Clue,Group,Least) :-
    once(Clue,Group), range(Clue,Least,_), not reaches(Clue,Group,Least+1).
comes_to(Clue,Group,Sum) :-
    once(Clue,Group), reaches(Clue,Group,Sum), not reaches(Clue,Group,Sum+1).
broken(Clue) :-
    grouping_sums(Clue,different), range(Clue,Least,Most), Sum = Least..Most,
    #count { Group : comes_to(Clue,Group,Sum) } > 1.

% Rules about neighbours.
asks(Clue,apart(Least)) :- grouping_whisper(Clue,Least).
asks(Clue,difference(1)) :- grouping_consecutive(Clue).
asks(Clue,other_parity) :- grouping_parity(Clue,alternating).
asks(Clue,same_parity) :- grouping_parity(Clue,same).
relation(Clue,Relation) :- asks(Clue,Relation).
one_side(Clue,Digit) :- grouping_alternate(Clue,_,Digit).
allows(Clue,Digit,Other; Clue,Other,Digit) :-
    one_side(Clue,Digit), digit(Other), not one_side(Clue,Other).
paired(Clue) :- asks(Clue,_).
paired(Clue) :- one_side(Clue,_).
pair(Clue,Cell,Next) :- paired(Clue), neighbours(Clue,_,Cell,Next).

% "All neighbours in a group have one difference", and those of the groups are equal or differ.
gap(Clue,Group,|Worth-Other|) :-
    grouping_differences(Clue,_), neighbours(Clue,Group,Cell,Next),
    worth(Cell,Worth), worth(Next,Other), not strides(Clue).
gap(Clue,Next,Gap) :-
    gap(Clue,Cell,Gap), pieces(Clue,Name), bonded(Name,Cell,Next), not strides(Clue).
broken(Clue) :-
    grouping_differences(Clue,_), group(Clue,Group), #count { Gap : gap(Clue,Group,Gap) } > 1.
broken(Clue) :- grouping_differences(Clue,equal), #count { Gap : gap(Clue,_,Gap) } > 1.
broken(Clue) :-
    grouping_differences(Clue,different), lowest_worth(Lowest), highest_worth(Highest),
    Gap = 0..Highest-Lowest, #count { Group : once(Clue,Group), gap(Clue,Group,Gap) } > 1.

%% check

possible_size(Clue,0..Cells) :- grouping(Clue), Cells = #count { Cell : cell(Cell) }.
possible_sum(Clue,Least..Most) :- range(Clue,Least,Most).

asking(Clue) :- least(Clue,_).
asking(Clue) :- most(Clue,_).
asking(Clue) :- grouping_digits(Clue,_,_).
asking(Clue) :- is_open(Clue,_).
asking(Clue) :- searched(Clue).
asking(Clue) :- unrepeating(Clue).
asking(Clue) :- adds(Clue).
asking(Clue) :- paired(Clue).
asking(Clue) :- grouping_differences(Clue,_).
invalid(Clue,empty) :- grouping(Clue), not asking(Clue).
invalid(Clue,no_boxes) :- grouping_each(Clue,(box;segment)), #count { Box : box_of(Box,_) } = 0.
invalid(Clue,sizes(Least,Most)) :- least(Clue,Least), most(Clue,Most), Least > Most.

%* header, continued
description: >
  It takes the cells of `of`: without it the `hidden_parts`, if there are none the route, or else
  the shading. `each` says what a group is: a `piece` (a part, a route or a connected area), a
  `segment` (a piece as the borders of the boxes cut it), the cells in one `box`, `row` or `column`,
  or `all` of them. Given regions count as the boxes. Neighbours are cells of one group that share
  an edge and a part, or follow each other on a route. Sums and differences are of what the cells
  are worth. A box, row or column without such cells has the size and the sum 0, and is left out
  when sums are compared. "It visits every box" is `{each: box, min_size: 1}`.
aliases: [visits every box, star battle, whispering shading, hidden renban, box segments]
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
may_lie: true
helpers: [reaches/3]
invalid:
  empty: "this clue asks nothing; add a field such as 'distinct: true'"
  no_boxes: this grid has no boxes; write another word under 'each'
  sizes(Least,Most): no size is at least {Least} and at most {Most}; change one of them
draw:
  - {phrase: group, when: {each: piece}, words: "each {parts.part}"}
  - phrase: group
    when: {each: segment}
    words: each segment into which box borders cut a {parts.part}
  - {phrase: group, when: {each: all}, words: "the set of all {parts.cells}"}
  - {phrase: group, words: "each {each}'s set of {parts.cells}"}
  - {phrase: bounds, words: "{size}"}
  - {phrase: bounds, words: "{min_size} to {max_size}"}
  - {phrase: bounds, words: "at least {min_size}"}
  - {phrase: bounds, words: "at most {max_size}"}
  - {words: "In {group}, the number of cells is {bounds}."}
  - {when: holds_size, words: "In {group}, one of the digits is the number of its cells."}
  - {words: "In {group}, every digit is {digits:or}."}
  - {words: "In {group}, the digits include {includes:and}."}
  - {when: distinct, words: "In {group}, no digit repeats."}
  - {when: renban, words: "In {group}, the digits are different and consecutive, in any order."}
  - {words: "In {group}, the digits add up to {sum}."}
  - {when: {sums: equal}, words: "In {group}, the digits add up to the same sum."}
  - {when: {sums: different}, words: "In {group}, the digits add up to a different sum."}
  - {words: "In {group}, neighbouring digits differ by at least {whisper}."}
  - {when: consecutive, words: "In {group}, neighbouring digits differ by exactly 1."}
  - {when: {parity: alternating}, words: "In {group}, odd and even digits alternate."}
  - {when: {parity: same}, words: "In {group}, neighbouring digits are both odd or both even."}
  - {words: "In {group}, exactly one of any two neighbouring digits is {alternate:or}."}
  - {when: differences, words: "In {group}, all neighbouring digits have the same difference."}
  - {when: {differences: equal}, words: That difference is the same in all of them.}
  - {when: {differences: different}, words: No two of them have the same difference.}
  - {legend: "a rule for {group}"}
examples:
  - size: 4
    grid: 1234 3412 2143 4321
    rules: {hidden_loops: true, hidden_groups: {each: box, min_size: 1}}
    solution_count: 177
*%
