%* speed_with: [digits, shape, empty_cells, double_cells, worths, open_numbers] *%

% What is known of the size of a cell's part, before solving.
bound(Name,Cell,Size) :- size_limit(Name,Cell,Size).
bound(Name,Cell,Size) :- largest(Clue,Name,Size), not relaxable(Clue), cell(Cell).
bound(Name,Cell,Size) :- digits_differ(Name), digit_count(Size), cell(Cell).
bound(segments(Name),Cell,Size) :-
    segmented(Name), box_of(Box,Cell), Size = #count { Other : box_of(Box,Other) },
    not several_grids.
several_grids :- subgrid(2,_).
own_limit(Name,Cell,Most) :-
    gauged(Name,Cell), Cells = #count { Other : cell(Other) },
    Most = #min { Cells; Size : bound(Name,Cell,Size) }.
widest(Name,Most) :-
    seeded(Name), Most = #max { 1; Size : marked(Name,Cell), own_limit(Name,Cell,Size) }.
limit(Name,Cell,Most) :-
    own_limit(Name,Cell,Own), Most = #min { Own; Size : widest(Name,Size) }.

% So its mates are near it.
#defined diagonal/1.
slanted :- diagonal(_).
too_far(Name,(Row,Column),(Down,Right)) :-
    limit(Name,(Row,Column),Most), cell((Down,Right)), |Row-Down|+|Column-Right| >= Most,
    not slanted.
:- mate(Name,Cell,Other), bonded(Name,Other,Next), too_far(Name,Cell,Next).

% The size is guessed, as the numbers that it reaches, and neighbours in a part agree on it.
outdone.
gauged(Name,Cell) :- measured(Name,Cell).
gauged(Name,Cell) :- measured(Name,_), seeded(Name), cell(Cell).
reaches(Name,Cell,1) :- gauged(Name,Cell), in_part(Name,Cell).
{ reaches(Name,Cell,2..Most) } :- limit(Name,Cell,Most).
:- reaches(Name,Cell,Size), Size > 1, not reaches(Name,Cell,Size-1).
part_size(Name,Cell,Size) :- reaches(Name,Cell,Size), not reaches(Name,Cell,Size+1).
:- bonded(Name,Cell,Next), gauged(Name,Next), reaches(Name,Cell,Size), not reaches(Name,Next,Size).
:- bonded(Name,Cell,Next), gauged(Name,Next), part_size(Name,Cell,Size),
    not part_size(Name,Next,Size).
has_bond(Name,Cell) :- gauged(Name,Cell), bonded(Name,Cell,_).
:- reaches(Name,Cell,2), not has_bond(Name,Cell).
:- has_bond(Name,Cell), not reaches(Name,Cell,2).

% It is enough to count the cells from one cell of each part. Where digits differ, they are counted.
counted(Name,Cell) :- gauged(Name,Cell), not seeded(Name), not digits_differ(Name).
counted(Name,Cell) :- gauged(Name,Cell), marked(Name,Cell), not digits_differ(Name).
traced(Name,Cell) :- counted(Name,Cell).
:- counted(Name,Cell),
    #sum { 1,Other : mate(Name,Cell,Other); -1,Size : reaches(Name,Cell,Size) } != 0.
inventoried(Name) :- digits_differ(Name).
:- gauged(Name,Cell), digits_differ(Name),
    #sum { 1,Digit : holds(Name,Cell,Digit); -1,Size : reaches(Name,Cell,Size) } != 0.
