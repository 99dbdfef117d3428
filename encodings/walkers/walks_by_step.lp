%*
format: 2
kind: library
summary: The walks once more, by their steps, in which each total is a short sum.
needs: [walkers]
uses: [board, worths, walker_ranges]
*%

% The ground size grows with walkers x steps x cells x worths.

% A walker stands on one cell after each step, until it is no longer out.
may_step(Walker,Step) :- slot(Walker,Step,_).
stands(Walker,0,Cell) :- slot(Walker,0,Cell).
{ stands(Walker,Step,Cell) : slot(Walker,Step,Cell) } 1 :- may_step(Walker,Step), Step > 0.
out(Walker,Step) :- stands(Walker,Step,_).
:- link(_,Cell), not crash(Cell), #count { Walker,Step : stands(Walker,Step,Cell) } > 1.
:- stands(Walker,Step,Cell), Step > 0, not stands(Walker,Step-1,From) : may_move(Walker,From,Cell).
:- out(Walker,Step+1), may_step(Walker,Step), not out(Walker,Step).
:- goal(Walker,Cell), stands(Walker,Step,Cell), out(Walker,Step+1).

% That agrees with its moves.
:- stands(Walker,_,Cell), not visits(Walker,Cell).
:- visits(Walker,Cell), not stepping, not stands(Walker,Step,Cell) : slot(Walker,Step,Cell).
:- stands(Walker,Step,From), move(From,To), not stands(Walker,Step+1,To).
:- stands(Walker,Step,To), crash(To), stands(Walker,Step-1,From), not move(From,To).
:- stands(_,Step,Cell), not entered_by(Cell,Step).
:- stands(_,Step,Cell), entered_by(Cell,Step-1).
:- entered_by(Cell,Step), not entered_by(Cell,Step-1), not stepping,
    not stands(Walker,Step,Cell) : slot(Walker,Step,Cell).

% Unless it is waived, it goes on to a goal.
firm(Walker) :- walker(Walker,Clue), not waived(Clue).
:- firm(Walker), stands(Walker,Step,Cell), Step > 0, not on_course(Walker,Step,Cell).
:- firm(Walker), stands(Walker,Step,Cell), not goal(Walker,Cell),
    not stands(Walker,Step+1,To) : may_move(Walker,Cell,To).
:- firm(Walker), out(Walker,Step), not out(Walker,Step+1),
    not stands(Walker,Step,Cell) : goal(Walker,Cell).

% meal(Walker,Step,Level): the cell that it enters is worth this or more.
meal(Walker,Step,Lowest) :- out(Walker,Step), Step > 0, lowest_worth(Lowest).
{ meal(Walker,Step,Level) } :- may_step(Walker,Step), Step > 0, next_level(_,Level).
:- meal(Walker,Step,Level), next_level(Lower,Level), not meal(Walker,Step,Lower).
:- stands(Walker,Step,Cell), Step > 0, possible_worth(Cell,Level), next_level(_,Level),
    worth_at_least(Cell,Level), not meal(Walker,Step,Level).
:- stands(Walker,Step,Cell), possible_worth(Cell,Level), next_level(Level,Next),
    not worth_at_least(Cell,Next), meal(Walker,Step,Next).

% A total is the sum of the rises of what it carries, and of its meals so far.
load(Walker,Cell,Level,Rise) :-
    slot(Walker,0,_), carries(Walker,Cell), worth_at_least(Cell,Level), rise(Level,Rise).
broken(Clue) :-
    walker(Walker,Clue), final_total(Walker,Least,Most), not stepping,
    not Least <= #sum {
        Rise,Cell,Level : load(Walker,Cell,Level,Rise);
        Rise,Step,Level : meal(Walker,Step,Level), rise(Level,Rise)
    } <= Most.

% below(Walker,Step,Limit): it is out, and its total after the step is less than Limit.
% Totals are counted one by one only as far as they are asked about.
asked(Walker,Total) :- threshold(Total), greatest_total(Walker,Greatest), Total <= Greatest.
top(Walker,Top) :- walker(Walker,_), not may_fall, Top = #max { 0; Total : asked(Walker,Total) }.
limit(Walker,Step,Least+1..Top) :-
    may_step(Walker,Step), least_total(Walker,Step,Least), top(Walker,Top).
below(Walker,0,Limit) :-
    limit(Walker,0,Limit), #sum { Rise,Cell,Level : load(Walker,Cell,Level,Rise) } < Limit.
{ below(Walker,Step,Limit) } :- limit(Walker,Step,Limit), Step > 0.
:- below(Walker,Step,Limit), limit(Walker,Step,Limit+1), not below(Walker,Step,Limit+1).
:- below(Walker,Step,_), not out(Walker,Step).
:- below(Walker,Step,Limit), limit(Walker,Step,Limit), meal(Walker,Step,Level), adds(Level,Amount),
    least_total(Walker,Step-1,Least), Limit-Amount >= Least, not below(Walker,Step-1,Limit-Amount).
:- below(Walker,Step,Top), top(Walker,Top), meal(Walker,Step,Level), adds(Level,Amount),
    least_total(Walker,Step-1,Least), Top-Amount < Least.
:- below(Walker,Step-1,Limit), limit(Walker,Step-1,Limit), out(Walker,Step),
    above(Level,Next), not meal(Walker,Step,Next), adds(Level,Amount),
    top(Walker,Top), Limit+Amount <= Top, not below(Walker,Step,Limit+Amount).

% A total that may fall is added up afresh. One that never gets to a threshold needs no adding.
below(Walker,Step,Total) :-
    may_fall, out(Walker,Step), threshold(Total),
    #sum {
        Rise,Cell,Level : load(Walker,Cell,Level,Rise);
        Rise,Then,Level : meal(Walker,Then,Level), rise(Level,Rise), Then <= Step
    } < Total.
beyond(Walker,Total) :- threshold(Total), greatest_total(Walker,Greatest), Total > Greatest.

% A head is under a threshold just when its walker is below it. Late in a walk most are passed.
passed(Walker,Step,Total) :-
    may_step(Walker,Step), least_total(Walker,Step,Least),
    Total = #max { Each : threshold(Each), Each <= Least }.
:- stands(Walker,Step,Head), passed(Walker,Step,Total), under(Head,Total).
:- stands(Walker,Step,Head), least_total(Walker,Step,Least), threshold(Total), Total > Least,
    not beyond(Walker,Total), under(Head,Total), not below(Walker,Step,Total).
:- stands(Walker,Step,Head), threshold(Total), below(Walker,Step,Total), not under(Head,Total).
:- visits(Walker,Head), beyond(Walker,Total), not under(Head,Total), not stepping.

% A head is beaten to a cell by a walker that enters it in the same step, and goes first.
meets(Walker,Other,Step) :-
    slot(Walker,Step,Head), near(Head,Cell), slot(Other,Step+1,Cell), Other != Walker.
:- beaten(Head,Cell), stands(Walker,Step,Head), stands(Other,Step+1,Cell), Other != Walker,
    not yields(Walker,Other,Step).
:- yields(Walker,Other,Step), stands(Walker,Step,Head), open(Head,Cell), stands(Other,Step+1,Cell),
    not beaten(Head,Cell).

% Walkers seldom meet, so the exact totals that this takes are kept in binary.
yields(Walker,Other,Step) :- meets(Walker,Other,Step), listed_before(Other,Walker).
yields(Walker,Other,Step) :-
    meets(Walker,Other,Step), sign(Sign),
    #sum {
        Sign*Weight,own : bit(Walker,Step,Weight); -Sign*Weight,other : bit(Other,Step,Weight)
    } > 0.
weighed(Walker,Step; Other,Step) :- meets(Walker,Other,Step), sign(_).
weighed(Walker,Step-1) :- weighed(Walker,Step), Step > 0.
{ bit(Walker,Step,Weight) } :- weighed(Walker,Step), weight(Walker,Weight).
:- weighed(Walker,Step),
    #sum {
        Weight,now : bit(Walker,Step,Weight); -Weight,before : bit(Walker,Step-1,Weight);
        -Rise,Cell,Level : load(Walker,Cell,Level,Rise), Step = 0;
        -Rise,Level : meal(Walker,Step,Level), rise(Level,Rise)
    } != 0.

%* header, continued
works_with: [digits, shape, empty_cells, double_cells, worths]
exports:
  out(Walker,Step): The walker takes this step.
helpers: [stands/3, meal/3, below/3, bit/3]
*%
