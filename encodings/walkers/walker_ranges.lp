%*
format: 2
kind: library
summary: Where a walker can be after each step, and with which totals. All known before solving.
needs: [walkers]
uses: [board, worths, uncertain_clues]
*%

started(Cell) :- start(_,Cell).
free(Cell) :- enterable(Cell), not started(Cell).

% A cell adds the rises of all the levels that its worth reaches.
next_level(Level,Next) :-
    any_worth(Level), Next = #min { Worth : any_worth(Worth), Worth > Level }, any_worth(Next).
above(Level,Next) :- next_level(Level,Next).
above(Level,Level+1) :- highest_worth(Level).
rise(Level,Amount) :- lowest_worth(Level), adds(Level,Amount).
rise(Next,More-Amount) :- next_level(Level,Next), adds(Level,Amount), adds(Next,More).
may_fall :- rise(_,Rise), Rise < 0.

amounts(Least,Most) :-
    Least = #min { 0; Amount : adds(Worth,Amount), any_worth(Worth) },
    Most = #max { 0; Amount : adds(Worth,Amount), any_worth(Worth) }.
extremes(Walker,Cells*Least,Cells*Most) :-
    walker(Walker,_), amounts(Least,Most),
    Cells = #count { Cell,carried : carries(Walker,Cell); Cell,entered : enterable(Cell) }.

% A row holds a digit once, so at most Supply of the cells entered are worth less than Level.
% Where worths may repeat, each cell counts as a row.
may_repeat :- excused(_).
may_repeat :- not worths_are_digits.
lane((Row,Column),(Grid,Row)) :- subgrid(Grid,(Row,Column)), not may_repeat.
lane(Cell,Cell) :- cell(Cell), may_repeat.
supply(Level,Supply) :-
    any_worth(Level), not stepping,
    Supply = #count {
        Lane,Worth : free(Cell), lane(Cell,Lane), possible_worth(Cell,Worth), Worth < Level
    }.

% So of any Steps cells, Steps-Supply or more reach the level, which bounds the total from below.
steps(0..Cells) :- Cells = #count { Cell : free(Cell) }, not stepping.
least_gain(Steps,Gain) :-
    steps(Steps), not may_fall,
    Gain = #sum {
        Rise*(Steps-Supply),Level : supply(Level,Supply), Supply < Steps, rise(Level,Rise)
    }.
least_gain(Steps,Steps*Least) :- steps(Steps), may_fall, amounts(Least,_).
least_amount(Cell,Least) :-
    carries(_,Cell), amounts(_,Most),
    Least = #min { Most; Amount : possible_worth(Cell,Worth), adds(Worth,Amount) }.
least_start(Walker,Total) :-
    walker(Walker,_), Total = #sum { Least,Cell : carries(Walker,Cell), least_amount(Cell,Least) }.
least_total(Walker,Step,Start+Gain) :- least_start(Walker,Start), least_gain(Step,Gain).

% A walker ends with no more than its final total. While any number is open, that is not known yet.
may_fail(Walker) :- walker(Walker,Clue), relaxable(Clue), not held(Clue).
may_fail(Walker) :- walker(Walker,Clue), waivable(Clue).
may_fail(Walker) :- walker(Walker,_), stepping.
ceiling(Walker,Most) :- final_total(Walker,_,Most), walker(Walker,Clue), not open_number(Clue).
in_time(Walker,Step) :- least_total(Walker,Step,Least), Least <= Most : ceiling(Walker,Most).
greatest_total(Walker,Total) :-
    extremes(Walker,_,Most),
    Total = #min { Most; Ceiling : ceiling(Walker,Ceiling), not may_fail(Walker), not may_fall }.

% It stops on its goal, and keeps off the only goal of another, which could then never get there.
barred(Walker,Cell) :-
    walker(Walker,_), goal(Other,Cell), Other != Walker, not may_fail(Other),
    Goal = Cell : goal(Other,Goal).
way(Walker,From,To) :-
    walker(Walker,_), within_reach(From,To), free(To), From != To,
    not goal(Walker,From), not barred(Walker,To).

% It walks along such ways from its start ...
is_led(Walker) :- itinerary(Walker,_,_).
may_take(Walker,Step) :- in_time(Walker,Later), steps(Step), Step <= Later, may_fall.
may_take(Walker,Step) :- in_time(Walker,Step).
may_take(Walker,Step) :- may_fail(Walker), steps(Step).
walk(Walker,0,Cell) :- start(Walker,Cell), not stepping.
walk(Walker,Step+1,To) :-
    walk(Walker,Step,From), may_take(Walker,Step+1), way(Walker,From,To), not is_led(Walker).
walk(Walker,Step+1,To) :-
    walk(Walker,Step,From), itinerary(Walker,Step+1,To), way(Walker,From,To).

% ... and ends on a goal in time, unless it is waived.
on_course(Walker,Step,Cell) :- goal(Walker,Cell), walk(Walker,Step,Cell), in_time(Walker,Step).
on_course(Walker,Step-1,From) :-
    on_course(Walker,Step,To), way(Walker,From,To), walk(Walker,Step-1,From).
slot(Walker,0,Cell) :- walk(Walker,0,Cell).
slot(Walker,Step,Cell) :- on_course(Walker,Step,Cell).
slot(Walker,Step,Cell) :- may_fail(Walker), walk(Walker,Step,Cell).
last_step(Last) :- not stepping, Last = #max { 0; Step : slot(_,Step,_) }.

% A human step may lean on no bound that a total or a house gives, so there it can get anywhere.
in_range(Walker,Cell) :- slot(Walker,_,Cell).
in_range(Walker,Cell) :- stepping, start(Walker,Cell).
in_range(Walker,To) :- stepping, in_range(Walker,From), way(Walker,From,To).
last_step(Cells) :- stepping, Cells = #count { Cell : free(Cell) }.

may_be_at(Cell,Step) :- slot(_,Step,Cell).
may_be_at(Cell,0..Last) :- stepping, in_range(_,Cell), last_step(Last).
may_move(Walker,From,To) :- way(Walker,From,To), in_range(Walker,From), in_range(Walker,To).
link(From,To) :- may_move(_,From,To).
near(Head,Cell) :-
    in_range(Walker,Head), not goal(Walker,Head), within_reach(Head,Cell), free(Cell), Head != Cell.

% Whose total must be the smaller for it to go first.
sign(1) :- priority(smaller).
sign(-1) :- priority(larger).
listed_before(Other,Walker) :-
    priority(listed), walker(Other,Earlier), walker(Walker,Clue), (Earlier,Other) < (Clue,Walker).

% A total in binary. The negative weight is for totals below 0.
power(1).
power(2*Power) :- power(Power), extremes(_,Least,Most), Power <= (Most-Least)/2.
weight(Walker,Power) :-
    power(Power), greatest_total(Walker,Most), extremes(Walker,Least,_), Power <= Most-Least.
weight(Walker,Least) :- extremes(Walker,Least,_), Least < 0.

%* header, continued
works_with: [digits, shape, empty_cells, double_cells, worths]
exports:
  free(Cell): It is enterable, and no start.
  next_level(Level,Next): Two worths, with none between them.
  above(Level,Next): The same, and one more than the highest worth.
  rise(Level,Rise): A cell adds the rises of all the levels that its worth reaches.
  may_fall: Some rise is negative.
  extremes(Walker,Least,Most): Its total is always within these.
  least_total(Walker,Step,Total): After this step, it is at least so much.
  greatest_total(Walker,Total): It is never more.
  may_fail(Walker): Its clue may be waived.
  on_course(Walker,Step,Cell): From here it could still reach a goal in time.
  slot(Walker,Step,Cell): Holds for each of its places, even if it is waived.
  may_be_at(Cell,Step): Holds for each step in which any walker gets to the cell.
  last_step(Step): No walker moves later.
  may_move(Walker,From,To): Holds for each of its moves.
  link(From,To): Holds for each move of any walker.
  near(Head,Cell): Holds for each cell that is open to a head.
  sign(Sign): 1 if the smaller total goes first, and -1 if the larger.
  listed_before(Other,Walker): Other goes first, whatever the totals.
  weight(Walker,Weight): Each total of the walker is a sum of some of these.
*%
