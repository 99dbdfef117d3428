%*
format: 2
kind: library
summary: Adds up the cells that a place sees, where it is still to be found which those are.
uses: [board, worths]
*%

% A row or column holds a digit once. So within one, it is enough to know which digits are among
% the cells, and the solver learns far more from that than from the cells themselves.
in_line(Place,View,row(Row),(Row,Column)) :- summand(Place,View,(Row,Column)), Place = (Row,_).
in_line(Place,View,column(Column),(Row,Column)) :-
    summand(Place,View,(Row,Column)), Place = (Own,_), Row != Own.
by_digits(Place,Line) :- view(Place,_), worths_are_digits, house(Line,_), not excused(Line).
by_digits(Place,Line) :- unrepeating(Place), worths_are_digits, house(Line,_).
term(Place,View,(Line,Digit),Amount) :-
    in_line(Place,View,Line,Cell), by_digits(Place,Line), value(Cell,Digit), adds(Digit,Amount).

% Anywhere else, a cell adds a rise for each level that its worth reaches.
rise(Level,Amount) :- lowest_worth(Level), adds(Level,Amount).
rise(Level,More-Amount) :-
    worth_step(Level,Step), not lowest_worth(Level), adds(Level,More), adds(Level-Step,Amount).
term(Place,View,(Cell,Level),Rise) :-
    in_line(Place,View,Line,Cell), not by_digits(Place,Line),
    worth_at_least(Cell,Level), rise(Level,Rise).

% The sum is guessed in binary, so that one equation serves for every number that a rule asks about.
% The offset lifts sums that may be negative.
offset(-Cells*Least) :-
    Cells = #count { Cell : cell(Cell) },
    Least = #min { 0; Amount : adds(Worth,Amount), any_worth(Worth) }.
power(2**(0..24)).
{ bit(Place,View,Power) } :-
    view(Place,View), power(Power), offset(Offset),
    #sum { Amount,Key : term(Place,View,Key,Amount) } >= Power-Offset.
:- view(Place,View), offset(Offset),
    #sum { Power : bit(Place,View,Power); -Amount,Key : term(Place,View,Key,Amount) } != Offset.

% upper(Place,View,Power,Sum): its bits above this power add up to the sum.
upper(Place,View,2**24,0) :- view(Place,View).
upper(Place,View,Power/2,Sum) :- upper(Place,View,Power,Sum), Power > 0, not bit(Place,View,Power).
upper(Place,View,Power/2,Sum+Power) :- upper(Place,View,Power,Sum), bit(Place,View,Power).
sum_seen(Place,View,Sum-Offset) :- upper(Place,View,0,Sum), offset(Offset).

%% check

invalid(line_sums,amounts(Worth,Amounts)) :-
    view(_,_), any_worth(Worth), Amounts = #count { Amount : adds(Worth,Amount) }, Amounts != 1.
invalid(line_sums,too_large(Amount)) :- adds(_,Amount), not -10000 <= Amount <= 10000.

%* header, continued
works_with: [digits, shape, worths]
accepts:
  view(Place,View): There is such a sum. Place is a cell, and View any term.
  summand(Place,View,Cell): The cell counts for it. This may depend on the solution.
  adds(Worth,Amount): A cell of this worth adds so much. Each `any_worth` has one amount.
  unrepeating(Place): A hint for speed, that the rule itself lets no digit repeat in a view.
exports:
  sum_seen(Place,View,Sum): What the cells add up to.
helpers: [bit/3]
defines: true
may_lie: true
invalid:
  amounts(Worth,Amounts): "a cell worth {Worth} adds {Amounts} amounts; derive adds/2 for exactly one"
  too_large(Amount): "a cell adds {Amount}; give a number of at most 10,000 either way"
*%
