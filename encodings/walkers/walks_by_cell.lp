%*
format: 2
kind: library
summary: The walks for `steps`, with the step and the total on each cell.
needs: [walkers]
uses: [board, worths, walker_ranges, shown_totals]
*%

% There a walker can get anywhere, and to tell that step by step would be too large.
% Without `stepping`, nothing is grounded.

leg(From,To) :- stepping, move(From,To).
:- stepping, link(_,Cell), #count { Walker : visits(Walker,Cell) } > 1.

% Each move takes one step. It takes no fewer, since its cell was open.
:- leg(From,To), entered_by(From,Step), last_step(Last), Step < Last, not entered_by(To,Step+1).

% A cell adds the rises of these parts.
part(Cell,Level,Rise) :- stepping, worth_at_least(Cell,Level), rise(Level,Rise).
counts(Walker,carried,Cell) :- stepping, carries(Walker,Cell).
counts(Walker,entered,Cell) :- stepping, visits(Walker,Cell), free(Cell).

ends_within(Walker,Least,Most) :-
    stepping, final_total(Walker,Least,Most),
    Least <= #sum {
        Rise,How,Cell,Level : counts(Walker,How,Cell), part(Cell,Level,Rise)
    } <= Most.

% The aggregate tells `steps` that this reason adds up.
% reason: {Walker}'s final total
broken(Clue) :-
    stepping, walker(Walker,Clue), final_total(Walker,Least,Most),
    #count { 1 : ends_within(Walker,Least,Most) } = 0.

% bit(Cell,Weight): the total on a cell, in binary.
weight(Weight) :- stepping, weight(_,Weight).
{ bit(Cell,Weight) } :- start(_,Cell), weight(Weight).
{ bit(Cell,Weight) } :- leg(_,Cell), weight(Weight).
bit_before(To,Weight) :- leg(From,To), bit(From,Weight).
:- stepping, start(Walker,Head),
    #sum {
        Weight : bit(Head,Weight); -Rise,Cell,Level : carries(Walker,Cell), part(Cell,Level,Rise)
    } != 0.
:- leg(_,Cell),
    #sum {
        Weight,after : bit(Cell,Weight); -Weight,before : bit_before(Cell,Weight);
        -Rise,Level : part(Cell,Level,Rise)
    } != 0.

% below(Cell,Limit): the total on the cell is less than Limit. Small totals are counted one by one.
greatest(Most) :- stepping, Most = #max { 0; Total : greatest_total(_,Total) }.
limit(1..Total) :- threshold(Total), greatest(Most), Total <= Most, not may_fall.
below(Head,Limit) :-
    start(Walker,Head), limit(Limit),
    #sum { Rise,Cell,Level : carries(Walker,Cell), part(Cell,Level,Rise) } < Limit.
{ below(Cell,Limit); below_before(Cell,Limit) } :- link(_,Cell), limit(Limit).
:- below_before(Cell,_), not leg(From,Cell) : link(From,Cell).
:- leg(From,To), limit(Limit), below(From,Limit), not below_before(To,Limit).
:- leg(From,To), below_before(To,Limit), not below(From,Limit).
:- below_before(Cell,Limit), above(Level,Next), not worth_at_least(Cell,Next), adds(Level,Amount),
    limit(Limit+Amount), not below(Cell,Limit+Amount).
:- below(Cell,Limit), limit(Limit), link(_,Cell), worth_at_least(Cell,Level), adds(Level,Amount),
    not below_before(Cell,Limit-Amount).
below(Head,Total) :- visits(_,Head), threshold(Total), greatest(Most), Total > Most.
below(Head,Total) :-
    stepping, may_fall, visits(_,Head), threshold(Total), #sum { Weight : bit(Head,Weight) } < Total.

:- stepping, under(Head,Total), not below(Head,Total).
:- stepping, visits(_,Head), threshold(Total), below(Head,Total), not under(Head,Total).

% A head is beaten to a cell by a walker that enters it in the same step, and goes first.
yields(Head,Cell) :-
    stepping, link(Head,Cell), sign(Sign),
    #sum { Sign*Weight,own : bit(Head,Weight); -Sign*Weight,rival : bit_before(Cell,Weight) } > 0.
yields(Head,Cell) :-
    stepping, link(Head,Cell), visits(Walker,Head), visits(Other,Cell), listed_before(Other,Walker).
:- stepping, beaten(Head,Cell), not yields(Head,Cell).
unbeaten(Head,Cell) :-
    open(Head,Cell), yields(Head,Cell), not move(Head,Cell), not beaten(Head,Cell).
:- unbeaten(Head,Cell), entered_by(Cell,Step), not entered_by(Head,Step-2).

% What a step may say of a walker: its total and its meal at a head, and its total in the end.
words(Noun,Verb) :- total_words(Noun,Verb).
words("total","takes") :- #false : total_words(_,_).
shown_total(Head,1,(Walker,"'s ",Noun," at ",Head," is")) :-
    stepping, visits(Walker,Head), words(Noun,_).
shown_term(Head,1,Weight,Weight) :- bit(Head,Weight).
shown_total(Head,2,("from ",Head," ",Walker," ",Verb)) :-
    stepping, visits(Walker,Head), words(_,Verb).
shown_term(Head,2,meal,Worth) :- leg(Head,Cell), worth(Cell,Worth).
shown_total(Clue,Walker,(Walker,"'s final ",Noun," is")) :-
    stepping, walker(Walker,Clue), words(Noun,_).
shown_sum(Clue,Walker,Total) :- walker(Walker,Clue), ends_within(Walker,Total,Total).
shown_term(Clue,Walker,Cell,Times*Amount) :-
    walker(Walker,Clue), counts(Walker,_,Cell), worth(Cell,Worth), adds(Worth,Amount),
    Times = #count { How : counts(Walker,How,Cell) }, Times > 0.

%* header, continued
works_with: [digits, shape, empty_cells, double_cells, worths]
helpers: [bit/2, below/2, below_before/2]
*%
