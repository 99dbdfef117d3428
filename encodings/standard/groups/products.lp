%*
format: 2
summary: The digits in the cells multiply to a number, or to the digit in a cell. They may repeat.
clue: product
uses: [board, worths]
fields:
  cells: {type: cells, repeats: true, about: the cells to multiply}
  product:
    type: number
    min: -1000000000
    max: 1000000000
    open: true
    optional: true
    about: what they multiply to
  cell: {type: cell, optional: true, about: or the cell that holds the product}
*%

% What the cells after an index must multiply to. Dividing, unlike multiplying, cannot overflow.
rest(Clue,0,Product) :- product_product(Clue,Product).
rest(Clue,0,Product) :- product_cell(Clue,Cell), worth(Cell,Product).
rest(Clue,Index,Quotient) :-
    rest(Clue,Index-1,Rest), product_cells(Clue,Index,Cell), divisor(Cell,Worth),
    Quotient = (1;-1)*(|Rest|/|Worth|), Quotient*Worth = Rest.
nonzero(Worth) :- any_worth(Worth), Worth != 0.
divisor(Cell,Worth) :- product_cells(_,_,Cell), worth(Cell,Worth), nonzero(Worth).

% "The cells multiply to the product": nothing is left of it, or it is 0 and so is one of them.
length(Clue,Length) :- product(Clue), Length = #count { Index : product_cells(Clue,Index,_) }.
made(Clue) :- length(Clue,Length), rest(Clue,Length,1).
made(Clue) :- rest(Clue,0,0), product_cells(Clue,_,Cell), worth(Cell,0).
broken(Clue) :- product(Clue), not made(Clue).

has_cell(Clue) :- product_cell(Clue,_).
stated(Clue) :- product_product(Clue,_).
#defined unknown/3.
left_open(Clue) :- product(Clue), unknown(Clue,_,_).
stated(Clue) :- left_open(Clue).
invalid(Clue,two_products) :- has_cell(Clue), stated(Clue).
invalid(Clue,no_product) :- product(Clue), not has_cell(Clue), not stated(Clue).

%% check

% Every product of so many worths, for as long as they stay within 32 bits.
bound(Worth,1000000000/|Worth|) :- nonzero(Worth).
reach(Clue,0,1) :- left_open(Clue).
reach(Clue,Index,0) :- reach(Clue,0,1), product_cells(Clue,Index,_), any_worth(0).
reach(Clue,Index+1,Before*Worth) :-
    reach(Clue,Index,Before), product_cells(Clue,Index+1,_), bound(Worth,Most), |Before| <= Most.
possible_product(Clue,Product) :- length(Clue,Length), reach(Clue,Length,Product).
invalid(Clue,too_long) :-
    left_open(Clue), reach(Clue,Index,Before), product_cells(Clue,Index+1,_), bound(_,Most),
    |Before| > Most.

%% generate

% Offer each two cells that share an edge.
offered((Cell,Next)) :- placing(_), edge(Cell,Next).
offered_cells((Cell,Next),1,Cell; (Cell,Next),2,Next) :- offered((Cell,Next)).
offered_product((Cell,Next),One*Other) :- offered((Cell,Next)), worth(Cell,One), worth(Next,Other).

%* header, continued
description: >
  A cell that is listed twice counts twice. For digits that differ, add a killer cage without a sum.
aliases: [product cages, product arrows, multiplication, kenken]
works_with: [digits, shape, double_cells, worths]
independent: true
looks:
  - mark: cage outside_arrow
    label: product
    says: [product, multiply]
    unless: [or]
    words: top upper left corner repeatable amounts together
    wordings:
      - <digits> in <mark> multiply to the [small] digit [given|shown | in the|its [top left]
        corner]
    remarks: <repeats>
place: reading_apart
invalid:
  two_products: "give a 'product' or a 'cell' that holds it, not both"
  no_product: "nothing says what the product is; give a 'product', or a 'cell' that holds it"
  too_long: so many cells could multiply to more than a billion, so the product cannot be left open
draw:
  - shape: cage
    at: cells
    color: red
    when: product
    label: "×{product}"
    words: The digits in a red cage multiply to its number. They may repeat if other rules allow it.
  - shape: cage
    at: cells
    color: red
    when: cell
    label: "×{letter}"
    legend: product in a square
    words: The digits in a lettered red cage multiply to the digit in the square with that letter.
  - {shape: square, at: cell, color: red, when: cell, label: "{letter}", legend: product in a square}
examples:
  - {size: 4, rules: {products: {cells: r1c2 r2c2 r2c3, product: 12}}, solution_count: 48}
  - {size: 4, rules: {products: {cells: r1c2 r2c3, cell: r3c2}}, solution_count: 30}
*%
