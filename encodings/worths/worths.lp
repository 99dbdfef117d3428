%*
format: 2
kind: library
summary: What each cell is worth to the clues that add or compare.
uses: [board]
*%

plain_worth(Cell,Digit) :- value(Cell,Digit), not double_cell(Cell).
plain_worth(Cell,Low+High) :-
    cells_may_be_double, cell(Cell), value(Cell,Low), value(Cell,High), Low < High.
plain_worth(Cell,0) :- empty_cell(Cell).

possible_plain_worth(Cell,Digit) :- candidate(Cell,Digit).
possible_plain_worth(Cell,Low+High) :-
    cells_may_be_double, cell(Cell), candidate(Cell,Low), candidate(Cell,High), Low < High.
possible_plain_worth(Cell,0) :- cells_may_be_empty, cell(Cell).

altered(Cell) :- may_alter(Cell,_,_).
worth(Cell,Worth) :- plain_worth(Cell,Worth), not altered(Cell).
worth(Cell,Worth) :- altered_worth(Cell,Worth).
possible_worth(Cell,Worth) :- possible_plain_worth(Cell,Worth), not altered(Cell).
possible_worth(Cell,Worth) :- may_alter(Cell,_,Worth).

% The digits count too, so that there is a lowest worth even if the clues leave no candidate.
any_worth(Worth) :- possible_worth(_,Worth).
any_worth(Digit) :- digit(Digit).
lowest_worth(Lowest) :- Lowest = #min { Worth : any_worth(Worth) }.
highest_worth(Highest) :- Highest = #max { Worth : any_worth(Worth) }.

worth_at_least(Cell,Worth) :- worth(Cell,Worth).
worth_at_least(Cell,Level-1) :- worth_at_least(Cell,Level), lowest_worth(Lowest), Level > Lowest.

worth_step(Lowest,Lowest) :- lowest_worth(Lowest), Lowest != 0.
worth_step(Level,Level-Below) :-
    any_worth(Level), not lowest_worth(Level),
    Below = #max { Worth : any_worth(Worth), Worth < Level }.

one_digit_each :- not cells_may_be_empty, not cells_may_be_double.
has_modifiers :- altered(_).
worths_are_digits :- one_digit_each, not has_modifiers.

varies(Cell) :- may_alter(Cell,Plain,Worth), may_alter(Cell,Plain,Other), Worth < Other.
digit_worth(Cell,Digit,Digit) :- one_digit_each, candidate(Cell,Digit), not altered(Cell).
digit_worth(Cell,Digit,Worth) :- one_digit_each, may_alter(Cell,Digit,Worth), not varies(Cell).

%* header, continued
description: >
  Each cell has exactly one worth: its digit, 0 if it is empty, or the sum of its two digits, and
  then whatever modifiers make of that. Worths may be negative, and may repeat in a house. To add
  them up, write `#sum { Amount,Cell,Level : worth_at_least(Cell,Level), worth_step(Level,Amount) }`
  with a condition on the cells.
works_with: [digits, shape, empty_cells, double_cells, worths]
differs_with: [empty_cells, double_cells, worths]
same_as:
  worth: value
  worth_at_least: at_least
  possible_worth: candidate
  any_worth: digit
  plain_worth: value
  possible_plain_worth: candidate
exports:
  worth(Cell,Worth): What the cell is worth.
  worth_at_least(Cell,Level): It is worth this number or more. It starts at the lowest worth.
  possible_worth(Cell,Worth): The cell may be worth this. Known before solving, like all below.
  any_worth(Worth): Some cell may be worth this.
  lowest_worth(Worth): The lowest of those.
  highest_worth(Worth): The highest of those.
  worth_step(Level,Amount): A worth is the sum of the amounts of the levels that it reaches.
  digit_worth(Cell,Digit,Worth): For a cell whose worth follows from its one digit alone.
  worths_are_digits: Each cell holds one digit, and is worth just that.
  plain_worth(Cell,Worth): For `worth_effects`, what the cell is worth before modifiers.
  possible_plain_worth(Cell,Worth): For `worth_effects`, what that may be.
accepts:
  may_alter(Cell,Plain,Worth): From `worth_effects`, what modifiers may make of a plain worth.
  altered_worth(Cell,Worth): From `worth_effects`, what they do make of it.
*%
