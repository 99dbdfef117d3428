%*
format: 1
kind: library
summary: How large a hungry snake is on each cell that its head visits, that cell's digit included.
needs: [hungry_snakes]
uses: [feeding_bounds, feeding_moves]
exports:
  too_small(Head,Digit): The snake on Head may not eat Digit.
  outweighs(Head,Cell): The snake on Head is larger than the eater of Cell was before that meal.
helpers: [bit/2]
*%

% No rule lists all sizes: each of the three questions about size has a smaller form of its own.
% The ground size grows with cells x digits x (digits + snakes).

% "A snake's size is the sum of its cells' digits." A digit counts one for each at_least.
start_unit(Head,Cell,Digit) :-
    start(Snake,Head), hungry_snake_body(Snake,_,Cell), at_least(Cell,Digit).

% "When it hides, its size must be exactly `size`."
part(Snake,Cell) :- hungry_snake_body(Snake,_,Cell).
part(Snake,Cell) :- visits(Snake,Cell).
broken(Snake) :-
    hungry_snake_size(Snake,Size),
    #count { Cell,Digit : part(Snake,Cell), at_least(Cell,Digit) } != Size.

% "A cell is edible if three times its digit is at most the snake's size before this step."
% Only small sizes matter here. under(Head,Limit) says that the size is below Limit.
limit(1..3*Side) :- size(Side).
under(Head,Limit) :-
    start(_,Head), limit(Limit), #count { Cell,Digit : start_unit(Head,Cell,Digit) } < Limit.
under_before(To,Limit) :- move(From,To), under(From,Limit).
under(Cell,Limit+Digit) :-
    under_before(Cell,Limit), candidate(Cell,Digit), not at_least(Cell,Digit+1), limit(Limit+Digit).
too_small(Head,Digit) :- digit(Digit), under(Head,3*Digit).

% "Smaller snakes choose first, by their sizes before the step."
% This needs exact sizes, but seldom, so they are kept in binary: bit(Head,Weight) is one bit.
% The bits suffice for the sum of the whole grid, and the two sums below leave no choice in them.
weight(1).
weight(2*Weight) :- weight(Weight), size(Side), 2*Weight <= Side*Side*(Side+1)/2.
{ bit(Head,Weight) } :- start(_,Head), weight(Weight).
{ bit(Cell,Weight) } :- eaten(Cell), weight(Weight).
bit_before(To,Weight) :- move(From,To), bit(From,Weight).
:- start(_,Head),
    #sum { Weight : bit(Head,Weight); -1,Cell,Digit : start_unit(Head,Cell,Digit) } != 0.
:- eaten(Cell),
    #sum {
        Weight : bit(Cell,Weight); -Weight : bit_before(Cell,Weight);
        -1,Digit : at_least(Cell,Digit)
    } != 0.
outweighs(Head,Cell) :-
    link(Head,_), beside(Head,Cell), link(_,Cell),
    #sum { Weight : bit(Head,Weight); -Weight : bit_before(Cell,Weight) } > 0.

% "Two snakes of equal size that choose the same cell die."
:- contests(Head,Cell), bit(Head,Weight), not bit_before(Cell,Weight).
:- contests(Head,Cell), bit_before(Cell,Weight), not bit(Head,Weight).
