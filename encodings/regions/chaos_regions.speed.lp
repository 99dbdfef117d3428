%* speed_with: [digits, shape, worths, open_numbers, steps] *%

% A region with every digit once has size cells.
% reason: the size of a region
:- row(Region), size(Size), #count { Cell : region(Region,Cell) } != Size.

% Three links round a square put its four cells in one region, so the fourth link is there too.
% reason: the ban on a border inside a region
:- edge(First,Fourth), joined(First,Second), joined(Second,Third), joined(Third,Fourth),
    First != Third, Second != Fourth, not link(First,Fourth).
