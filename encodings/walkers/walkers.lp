%*
format: 2
kind: library
summary: Things that move a cell in each step, never where any has been, and carry a total.
uses: [board, worths, digit_order, walker_ranges, walks_by_step, walks_by_cell]
*%

% A walk is told by its cells. Head is a cell that a walker is about to leave, and what holds there
% holds at that moment. Nothing here knows why a walker moves as it does: a rule says that.
% The atoms are guessed and then tied down, which the solver learns from better than from
% definitions. walks_by_step.lp ties down the steps and totals, or for `steps` walks_by_cell.lp.

% A move leads from one cell to another. Only when a full grid is checked may two walkers crash.
{ move(From,To) } :- link(From,To).
leaves(Cell) :- move(Cell,_).
entered(Cell) :- move(_,Cell).
:- link(From,_), #count { To : move(From,To) } > 1.
:- link(_,To), not crash(To), #count { From : move(From,To) } > 1.
:- move(From,To), move(To,From), From < To.
:- illegal(Head).

% Each move belongs to the walker that has got there.
visits(Walker,Cell) :- start(Walker,Cell).
{ visits(Walker,Cell) } :- may_move(Walker,_,Cell).
:- visits(_,Cell), free(Cell), not entered(Cell).
:- entered(Cell), not visits(Walker,Cell) : may_move(Walker,_,Cell).
:- leaves(Cell), not visits(Walker,Cell) : may_move(Walker,Cell,_).
:- visits(Walker,From), move(From,To), not visits(Walker,To).
:- visits(Walker,To), move(From,To), not visits(Walker,From), not crash(To).
:- visits(Walker,Cell), goal(Walker,Cell), leaves(Cell).

% reason: {Walker}'s way to its goal
broken(Clue) :- walker(Walker,Clue), not visits(Walker,Cell) : goal(Walker,Cell).
broken(Clue) :- walker(Walker,Clue), visits(Walker,Cell), not goal(Walker,Cell), not leaves(Cell).

% A walker whose clue is waived may stop anywhere. But to check a full grid, it is played out.
played_out :- may_fail(_), settled(Cell,_) : cell(Cell).
stalls(Cell) :-
    played_out, visits(Walker,Cell), not goal(Walker,Cell), not leaves(Cell), not crash(Cell).
{ crash(Cell) } :- played_out, link(_,Cell).
:- crash(Cell), leaves(Cell).
:- crash(Cell), #count { Walker : visits(Walker,Cell) } < 2.
broken(Clue) :- walker(Walker,Clue), visits(Walker,Cell), crash(Cell).

% entered_by(Cell,Step): a walker is on the cell after this step, or has been.
entered_by(Cell,0..Last) :- start(_,Cell), last_step(Last).
{ entered_by(Cell,1..Last) } :- link(_,Cell), last_step(Last).
:- entered_by(Cell,Step), last_step(Last), Step < Last, not entered_by(Cell,Step+1).
:- link(_,Cell), last_step(Last), entered_by(Cell,Last), not entered(Cell).
:- entered(Cell), last_step(Last), not entered_by(Cell,Last).

% A cell is open unless it was entered no later than the head.
{ open(Head,Cell) } :- near(Head,Cell).
:- open(Head,_), not leaves(Head), not stalls(Head).
:- near(Head,Cell), leaves(Head), not open(Head,Cell), not entered(Cell).
:- move(Head,Cell), not open(Head,Cell).
:- move(Cell,Head), open(Head,Cell).
:- open(Head,Cell), may_be_at(Head,Step), entered_by(Cell,Step), not entered_by(Head,Step-1).
:- near(Head,Cell), leaves(Head), not open(Head,Cell),
    may_be_at(Head,Step), entered_by(Head,Step), not entered_by(Cell,Step).
:- near(Head,Cell), stalls(Head), not open(Head,Cell),
    may_be_at(Head,Step), entered_by(Head,Step), not entered_by(Cell,Step).

% A head can be beaten only to a cell that is entered in the very next step.
{ beaten(Head,Cell) } :- near(Head,Cell), link(_,Cell).
:- beaten(Head,Cell), not open(Head,Cell).
:- beaten(_,Cell), not entered(Cell).
:- beaten(Head,Cell), may_be_at(Head,Step), last_step(Last), Step < Last,
    entered_by(Head,Step), not entered_by(Cell,Step+1).
:- beaten(Head,Cell), move(Head,Cell), not crash(Cell).

% Under one threshold, a total is under all the higher ones.
{ under(Cell,Total) } :- may_be_at(Cell,_), threshold(Total).
:- under(Cell,_), free(Cell), not entered(Cell).
:- under(Head,Total), next_threshold(Total,Next), not under(Head,Next).
next_threshold(Total,Next) :-
    threshold(Total), Next = #min { More : threshold(More), More > Total }, threshold(Next).

% takes(Head,Level): the cell that the walker moves to is worth this or more.
takes(Head,Lowest) :- leaves(Head), lowest_worth(Lowest).
{ takes(Head,Level) } :- link(Head,_), next_level(_,Level).
:- takes(Head,Level), next_level(Lower,Level), not takes(Head,Lower).
:- move(Head,Cell), possible_worth(Cell,Level), worth_at_least(Cell,Level), not takes(Head,Level).
:- move(Head,Cell), possible_worth(Cell,Level), next_level(Level,Next),
    not worth_at_least(Cell,Next), takes(Head,Next).

% An open cell is worth more than that one, or less, or the same.
{ higher(Head,Cell); lower(Head,Cell) } :- open(Head,Cell), not stalls(Head).
:- higher(Head,Cell), lower(Head,Cell).
:- higher(Head,Cell), move(Head,Cell).
:- lower(Head,Cell), move(Head,Cell).
equal(Head,Cell) :-
    open(Head,Cell), not stalls(Head), not move(Head,Cell), not higher(Head,Cell),
    not lower(Head,Cell).
:- open(Head,Cell), not stalls(Head), not higher(Head,Cell), possible_worth(Cell,Level),
    worth_at_least(Cell,Level), not takes(Head,Level).
:- higher(Head,Cell), possible_worth(Cell,Level), above(Level,Next),
    not worth_at_least(Cell,Next), takes(Head,Level).
:- lower(Head,Cell), possible_worth(Cell,Level), above(Level,Next),
    worth_at_least(Cell,Level), not takes(Head,Next).
:- open(Head,Cell), not stalls(Head), not lower(Head,Cell), possible_worth(Cell,Level),
    next_level(Level,Next),
    not worth_at_least(Cell,Next), takes(Head,Next).

% The rest is grounded only for a rule that reads it.
at(Walker,Step,Cell) :- visits(Walker,Cell), entered_by(Cell,Step), not entered_by(Cell,Step-1).
rival(Head,Cell,Other) :-
    open(Head,Cell), at(Walker,Step,Head), at(Other,Step+1,Cell), Other != Walker.
gains(Walker,Step,Amount) :- at(Walker,Step,Cell), Step > 0, worth(Cell,Worth), adds(Worth,Amount).
total(Walker,0,Total) :-
    walker(Walker,_),
    Total = #sum { Amount,Cell : carries(Walker,Cell), worth(Cell,Worth), adds(Worth,Amount) }.
total(Walker,Step+1,Total+Amount) :- total(Walker,Step,Total), gains(Walker,Step+1,Amount).
possible_total(Walker,Least..Most) :- extremes(Walker,Least,Most).

%% check

% What the above takes for granted. It is checked before any search.
invalid(Clue,starts(Walker,Starts)) :-
    walker(Walker,Clue), Starts = #count { Cell : start(Walker,Cell) }, Starts != 1.
invalid(Clue,shared_start(Walker,Other)) :-
    walker(Walker,Clue), start(Walker,Cell), start(Other,Cell), Other < Walker.
invalid(Clue,no_goal(Walker)) :- walker(Walker,Clue), #false : goal(Walker,_).
invalid(Clue,two_clues(Walker)) :- walker(Walker,Clue), walker(Walker,Other), Other < Clue.
named(Walker) :- start(Walker,_).
named(Walker) :- goal(Walker,_).
named(Walker) :- carries(Walker,_).
named(Walker) :- final_total(Walker,_,_).
named(Walker) :- itinerary(Walker,_,_).
invalid(walkers,no_walker(Walker)) :- named(Walker), #false : walker(Walker,_).

place(Cell) :- start(_,Cell).
place(Cell) :- carries(_,Cell).
place(Cell) :- enterable(Cell).
invalid(walkers,no_cell(Cell)) :- place(Cell), not cell(Cell).
invalid(walkers,no_reach) :- walker(_,_), enterable(_), #false : within_reach(_,_).

invalid(walkers,amounts(Worth,Amounts)) :-
    walker(_,_), any_worth(Worth), Amounts = #count { Amount : adds(Worth,Amount) }, Amounts != 1.
number(Amount) :- adds(_,Amount).
number(Total) :- threshold(Total).
number(Bound) :- final_total(_,Least,Most), Bound = (Least;Most), #inf < Bound < #sup.
invalid(walkers,no_number(Term)) :- number(Term), not -2147483647 <= Term <= 2147483647.
invalid(walkers,too_large(Amount)) :- adds(_,Amount), 10000 < Amount <= 2147483647.
invalid(walkers,too_large(Amount)) :- adds(_,Amount), -2147483647 <= Amount < -10000.

order(smaller;larger;listed).
invalid(walkers,order(Order)) :- priority(Order), not order(Order).
invalid(walkers,orders) :- #count { Order : priority(Order) } > 1.

%* header, continued
description: >
  All walkers move in the same step. One that is on a goal of its own stops, even at the start, and
  each must get to one. Two never enter the same cell. A rule gives the inputs from its clues alone,
  and then says which moves are `illegal`. Head is a cell that a walker is about to leave.
  [Editing rules](../editing-rules.md#a-rule-of-your-own-that-moves) builds a race on it.
works_with: [digits, shape, empty_cells, double_cells, worths]
accepts:
  walker(Walker,Clue): Walker is any term. Its clue is broken if it misses its goal or final total.
  start(Walker,Cell): Its one cell before step 1.
  goal(Walker,Cell): A cell on which it stops. It has at least one.
  enterable(Cell): A cell that walkers may move to. A start never is.
  within_reach(From,To): A walker on one cell may move to the other.
  adds(Worth,Amount): A cell of this worth adds so much to a total. Each `any_worth` has one amount.
  carries(Walker,Cell): The cell counts towards its total from the start. So does each that it enters.
  final_total(Walker,Least,Most): Its total at the goal is within these, which may be `#inf` and `#sup`.
  threshold(Total): A total that the rule reads `under` at. Reading it at any other is an error.
  priority(Order): "Who is first at a cell: the `smaller` total, the `larger`, or the walker whose clue is `listed` earlier (within a clue, the smaller term)."
  itinerary(Walker,Step,Cell): If a walker has any, it keeps to these places, from step 0.
  illegal(Head): The move from this cell breaks the rule. Even a waived walker never makes it.
  total_words(Noun,Verb): What `steps` calls its total, and taking a cell, if not "total" and "takes".
exports:
  move(Head,Cell): The walker on Head moves to Cell.
  visits(Walker,Cell): The walker starts on the cell, or enters it.
  open(Head,Cell): The cell is within reach and enterable, and no walker has been on it yet.
  beaten(Head,Cell): In this very step a walker with priority enters that open cell.
  rival(Head,Cell,Other): In this very step the walker Other enters that open cell.
  higher(Head,Cell): That open cell is worth more than the one that the walker moves to.
  lower(Head,Cell): It is worth less.
  equal(Head,Cell): It is worth the same, and is another cell.
  under(Cell,Total): A walker gets to the cell, and its total there is less than this threshold.
  at(Walker,Step,Cell): The walker enters the cell in this step, or starts on it in step 0.
  total(Walker,Step,Total): Its total after that step. Slower than `under`.
  possible_total(Walker,Total): Each total that it could end with, for the range of an open number.
  stalls(Head): "`check` plays a full grid out, and a waived walker stops here. Forbid that if it could move."
  crash(Cell): "`check` plays a full grid out, and two waived walkers enter this cell in one step."
  entered_by(Cell,Step): A walker is on the cell after this step, or has been. It ends at the last possible step.
helpers: [
  move/2, visits/2, crash/1, entered_by/2, open/2, beaten/2, under/2, takes/2, higher/2, lower/2]
defines: true
invalid:
  starts(Walker,Starts): "{Walker} has {Starts} starts; derive start/2 for exactly one cell"
  shared_start(Walker,Other): "{Walker} and {Other} start on the same cell; move one of them"
  no_goal(Walker): "{Walker} has no goal; derive goal/2 for it"
  two_clues(Walker): "{Walker} belongs to two clues; give each walker a name of its own"
  no_walker(Walker): "{Walker} is no walker; derive walker(Walker,Clue) for it"
  no_cell(Cell): "{Cell} is no cell of the grid, so no walker can start on it, carry it or enter it"
  no_reach: no walker can move; derive within_reach/2
  amounts(Worth,Amounts): "a cell worth {Worth} adds {Amounts} amounts; derive adds/2 for exactly one"
  no_number(Term): "{Term} is no number, so it cannot be an amount, a threshold or a final total"
  too_large(Amount): "a cell adds {Amount}; the limit is 10,000 either way"
  order(Order): "there is no priority {Order}; choose from: smaller, larger, listed"
  orders: there are several priorities; derive priority/1 for one at most
*%
