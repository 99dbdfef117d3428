%* speed_with: [digits, shape, open_numbers] *%

% Each digit divides a positive product.
positive(Clue,Product) :- product_product(Clue,Product), Product > 0, not left_open(Clue).
divides(Clue,Digit) :- positive(Clue,Product), nonzero(Digit), Product\Digit = 0.
rules_out(Clue,Cell,Digit) :-
    positive(Clue,_), product_cells(Clue,_,Cell), digit(Digit), not divides(Clue,Digit).

% And each prime is in it as often as in the digits together.
prime(2;3;5;7;11;13).
factored(Product; Digit) :- positive(Clue,Product), divides(Clue,Digit).
divided(Number,Prime,0,Number) :- factored(Number), prime(Prime).
divided(Number,Prime,Times+1,Rest/Prime) :- divided(Number,Prime,Times,Rest), Rest\Prime = 0.
power(Number,Prime,Times) :- divided(Number,Prime,Times,Rest), Rest\Prime != 0.
needed(Clue,Prime,Times) :- positive(Clue,Product), power(Product,Prime,Times), Times > 0.
supplies(Clue,Prime,Own,Index,Cell,Digit) :-
    divides(Clue,Digit), power(Digit,Prime,Own), Own > 0, product_cells(Clue,Index,Cell).
broken(Clue) :-
    needed(Clue,Prime,Times),
    #sum {
        Own,Index,Digit : supplies(Clue,Prime,Own,Index,Cell,Digit), value(Cell,Digit)
    } != Times.
