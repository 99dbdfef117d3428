%*
format: 2
kind: library
summary: The numbers that clues leave open. A puzzle with such a clue loads this file by itself.
*%

% An option (Low,High) is a range. Its rule then holds the clue to that, and no number is guessed.
open_range(Clue,Field,Low,High) :- option(Clue,Field,(Low,High)).
ranged(Clue,Field) :- open_range(Clue,Field,_,_).

% "An unknown stands for one number, wherever it occurs." That may be one which suits no clue.
range(Key,Number) :- unknown(Clue,Field,Key), option(Clue,Field,Number), not ranged(Clue,Field).
range(Key,another(Key)) :- unknown(_,_,Key).
{ stands_for(Key,Number) : range(Key,Number) } = 1 :- unknown(_,_,Key).
letter(Key) :- unknown(Clue,Field,Key), Key != (Clue,Field).

% "The clue holds with that number."
number(Clue,Field,Number) :-
    unknown(Clue,Field,Key), stands_for(Key,Number), option(Clue,Field,Number).
broken(Clue) :-
    unknown(Clue,Field,_), not ranged(Clue,Field),
    not number(Clue,Field,Number) : option(Clue,Field,Number).

in_doubt(Clue) :- doubted(Clue).

:- held(Clue), waived(Clue), not waivable(Clue).

%* header, continued
works_with: [digits, shape, empty_cells, double_cells, worths]
exports:
  stands_for(Key,Number): The value of an unknown. A letter's key is a string, such as "A".
  in_doubt(Clue): A twist decides whether the clue holds. It follows from facts.
  letter(Key): The unknowns that are letters.
  number(Clue,Field,Number): The value of an open field. It is no part of the solution.
  open_range(Clue,Field,Low,High): For `sums`, what the field's words allow, if nothing reads its number.
accepts:
  unknown(Clue,Field,Key): The field is open. Fields with one key hold one number. A fact.
  option(Clue,Field,Number): Its words allow the number, and its rule calls it possible. A fact.
  held(Clue): The clue is relaxable only so that no rule takes it for certain. A fact.
  waivable(Clue): The workbench may waive it all the same. A fact.
helpers: [stands_for/2]
*%
