%*
format: 2
kind: library
summary: Changes what cells are worth. A rule that uses this library is a modifier.
uses: [board, worths]
*%

% The ground size grows with cells x effects x worths.

offer(Name,Cell,Effect) :- may_modify(Name,Cell,Effect).
offer(Name,Cell,Effect) :- always_modifies(Name,Cell,Effect).
applies(Name,Cell,Effect) :- modifies(Name,Cell,Effect).
applies(Name,Cell,Effect) :- always_modifies(Name,Cell,Effect).

kind(table,1).
kind(times(Factor),2) :- offer(_,_,times(Factor)).
kind(plus(Addend),3) :- offer(_,_,plus(Addend)).

% The modifiers that may reach a cell take turns.
stage(Cell,Kind,Name) :- offer(Name,Cell,Effect), kind(Effect,Kind).
turn(Cell,Turn,Name,Effect) :-
    offer(Name,Cell,Effect), kind(Effect,Kind),
    Turn = #count { Other : stage(Cell,Rank,Who), Other = (Rank,Who), Other <= (Kind,Name) }.
last_turn(Cell,Turns) :- stage(Cell,_,_), Turns = #count { Kind,Name : stage(Cell,Kind,Name) }.
certain(Cell,Turn) :- turn(Cell,Turn,Name,Effect), always_modifies(Name,Cell,Effect).

% What an effect makes of a worth.
listed(Name,Digit) :- worth_table(Name,Digit,_).
meets(Name,Effect,Old) :- turn(Cell,Turn,Name,Effect), possible(Cell,Turn-1,_,Old).
result(Name,table,Old,New) :- meets(Name,table,Old), worth_table(Name,Old,New).
result(Name,table,Old,Old) :- meets(Name,table,Old), not listed(Name,Old).
result(Name,times(Factor),Old,Old*Factor) :- meets(Name,times(Factor),Old).
result(Name,plus(Addend),Old,Old+Addend) :- meets(Name,plus(Addend),Old).

% What each plain worth may have become after each turn.
limit(1000).
possible(Cell,0,Plain,Plain) :- stage(Cell,_,_), possible_plain_worth(Cell,Plain).
possible(Cell,Turn,Plain,Old) :-
    turn(Cell,Turn,_,_), not certain(Cell,Turn), possible(Cell,Turn-1,Plain,Old).
possible(Cell,Turn,Plain,New) :-
    turn(Cell,Turn,Name,Effect), possible(Cell,Turn-1,Plain,Old), result(Name,Effect,Old,New),
    limit(Limit), |New| <= Limit.
may_alter(Cell,Plain,Worth) :- last_turn(Cell,Turn), possible(Cell,Turn,Plain,Worth).

% What it has become.
acts(Cell,Turn) :- turn(Cell,Turn,Name,Effect), applies(Name,Cell,Effect).
after(Cell,0,Worth) :- stage(Cell,_,_), plain_worth(Cell,Worth).
after(Cell,Turn,Old) :- turn(Cell,Turn,_,_), not acts(Cell,Turn), after(Cell,Turn-1,Old).
after(Cell,Turn,New) :-
    turn(Cell,Turn,Name,Effect), applies(Name,Cell,Effect), after(Cell,Turn-1,Old),
    result(Name,Effect,Old,New).
altered_worth(Cell,Worth) :- last_turn(Cell,Turn), after(Cell,Turn,Worth).

% An effect that was not offered, or two in one turn, would leave a cell without its one worth.
:- applies(Name,Cell,Effect), not offer(Name,Cell,Effect).
:- turn(Cell,Turn,Name,_), #count { Effect : turn(Cell,Turn,Name,Effect), applies(Name,Cell,Effect) } > 1.

known(Effect) :- kind(Effect,_).
invalid(Name,unknown(Effect)) :- offer(Name,_,Effect), not known(Effect).
invalid(Name,two_entries(Digit)) :-
    worth_table(Name,Digit,Worth), worth_table(Name,Digit,Other), Worth < Other.
invalid(Name,no_one_digit) :- offer(Name,_,table), cells_may_be_empty.
invalid(Name,no_one_digit) :- offer(Name,_,table), cells_may_be_double.
invalid(Name,too_large(Limit)) :- result(Name,_,_,New), limit(Limit), |New| > Limit.

%* header, continued
description: >
  An effect is `table`, `times(Factor)` or `plus(Addend)`. Tables apply first, then factors, then
  addends. A modifier has a name, usually its clue, and at most one effect of each kind on a cell.
brings: [worths]
works_with: [digits, shape, empty_cells, double_cells, worths]
accepts:
  always_modifies(Name,Cell,Effect): The effect applies to the cell in every solution. Facts only.
  may_modify(Name,Cell,Effect): The effect applies to the cell in some solutions. Facts only.
  modifies(Name,Cell,Effect): Of those that may, the ones that do.
  worth_table(Name,Digit,Worth): The modifier's table. Digits that it does not list stay. Facts only.
invalid:
  unknown(Effect): "there is no effect {Effect}; write table, times(Factor) or plus(Addend)"
  two_entries(Digit): the table gives the digit {Digit} two worths; keep one
  no_one_digit: a table needs one digit in each cell; use a factor or an addend
  too_large(Limit): a cell could be worth more than {Limit}, or less than -{Limit}; use smaller numbers
*%
