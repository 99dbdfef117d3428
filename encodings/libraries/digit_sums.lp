%*
format: 1
kind: library
summary: Equations between sums of the digits in drawn cells.
description: >
  An equation is any term, and belongs to its clue. All that is given here must be facts; for cells
  that depend on the solution, use `digit_groups`.
uses: [digit_order]
helpers: [reaches/2]
accepts:
  addend(Clue,Equation,Key,Weight,Cell): Weight times the cell's digit is added, once for each key.
  adds_to(Clue,Equation,Sum): What the equation's addends come to.
*%

% The ground size grows with (addends x digits)^2.

weight((Clue,Equation),Cell,Sum) :-
    addend(Clue,Equation,_,_,Cell), Sum != 0,
    Sum = #sum { Weight,Key : addend(Clue,Equation,Key,Weight,Cell) }.

% "The addends come to the sum." A digit is the number of digits that it is at least.
broken(Clue) :-
    adds_to(Clue,Equation,Sum), not halved((Clue,Equation)),
    #sum { Weight,Cell,Digit : weight((Clue,Equation),Cell,Weight), at_least(Cell,Digit) } != Sum.

% The solver learns little from one long sum. So unless the weights are large, the equation is cut
% in two, again and again, and each part has a subtotal. A part is (Clue,Equation,From,To).
halved((Clue,Equation)) :-
    adds_to(Clue,Equation,_), #count { Cell : weight((Clue,Equation),Cell,_) } > 1,
    #sum { |Weight|,Cell : weight((Clue,Equation),Cell,Weight) } <= 200.

% The addends are put in order, so that those of one weight and one region stay together.
kind(Equation,(Weight,Home),Cell) :-
    halved(Equation), weight(Equation,Cell,Weight), Home = #sum { Region : layout(Region,Cell) }.
term(Equation,Index,(Weight,Home),Cell) :-
    kind(Equation,(Weight,Home),Cell),
    Index = #count { Other : kind(Equation,Kind,Other), (Kind,Other) <= ((Weight,Home),Cell) }.
seam(Equation,Index) :- term(Equation,Index,Kind,_), term(Equation,Index+1,Other,_), Kind != Other.
turn(Equation,Index) :-
    term(Equation,Index,(Weight,_),_), term(Equation,Index+1,(Next,_),_), Weight < 0 < Next.

whole(((Clue,Equation),1,Last),Sum) :-
    halved((Clue,Equation)), adds_to(Clue,Equation,Sum),
    Last = #count { Cell : weight((Clue,Equation),Cell,_) }.
part(Part) :- whole(Part,_).
part(Left;Right) :- cut(_,Left,Right).
cut((Equation,From,To),(Equation,From,Cut),(Equation,Cut+1,To)) :-
    part((Equation,From,To)), From < To,
    (_,Cut) = #min {
        (Cost,Index) : seam(Equation,Index), From <= Index < To, Cost = |2*Index+1-From-To|;
        (-1,Index) : turn(Equation,Index), From <= Index < To;
        (Cost,Index) : Cost = To, Index = (From+To)/2
    }.
single((Equation,Index,Index),Weight,Cell) :- term(Equation,Index,(Weight,_),Cell).

% What a part can come to, by its cells' candidates. In one house its digits differ, too.
span(Cell,Low,High) :-
    kind(_,_,Cell), Low = #min { Digit : candidate(Cell,Digit) }, digit(Low),
    High = #max { Digit : candidate(Cell,Digit) }.
range(Part,Weight*Low,Weight*High) :- single(Part,Weight,Cell), span(Cell,Low,High), Weight > 0.
range(Part,Weight*High,Weight*Low) :- single(Part,Weight,Cell), span(Cell,Low,High), Weight < 0.
range(Part,Low,High) :-
    cut(Part,Left,Right), range(Left,LeftLow,LeftHigh), range(Right,RightLow,RightHigh),
    Low = #max { Sum : Sum = LeftLow+RightLow; Sum : extremes(Part,Sum,_) },
    High = #min { Sum : Sum = LeftHigh+RightHigh; Sum : extremes(Part,_,Sum) }.

unlike(((Clue,Equation),From,To),Weight,To-From+1) :-
    cut(((Clue,Equation),From,To),_,_), not relaxable(Clue), house(House,First),
    term((Clue,Equation),From,(Weight,_),First), term((Clue,Equation),To,(Weight,_),_),
    house(House,Cell) : term((Clue,Equation),From..To,_,Cell).
extremes(Part,Weight*Count*(Count+1)/2,Weight*Count*(2*Size-Count+1)/2) :-
    unlike(Part,Weight,Count), size(Size), Weight > 0.
extremes(Part,Weight*Count*(2*Size-Count+1)/2,Weight*Count*(Count+1)/2) :-
    unlike(Part,Weight,Count), size(Size), Weight < 0.

% What it must come to, so that the other half can make up the rest.
whole_fits(Part) :- whole(Part,Sum), range(Part,Low,High), Low <= Sum <= High.
broken(Clue) :- whole(((Clue,Equation),1,Last),_), not whole_fits(((Clue,Equation),1,Last)).
halves(Part,Left,Right; Part,Right,Left) :- cut(Part,Left,Right).
window(Part,Sum,Sum) :- whole(Part,Sum), whole_fits(Part).
window(Half,Low,High) :-
    window(Part,Least,Most), halves(Part,Half,Other), cut(Half,_,_),
    range(Half,HalfLow,HalfHigh), range(Other,OtherLow,OtherHigh),
    Low = #max { Sum : Sum = (HalfLow;Least-OtherHigh) },
    High = #min { Sum : Sum = (HalfHigh;Most-OtherLow) }.

% reaches(Part,Sum): the part comes to this sum or more. For one cell, its digit decides.
{ reaches(Part,Low+1..High) } :- window(Part,Low,High).
:- window(Part,Low,High), Sum = Low+2..High, reaches(Part,Sum), not reaches(Part,Sum-1).
reaches(Part,Low) :- window(Part,Low,_).
reaches(Part,Low) :- single(Part,_,_), range(Part,Low,_).
reaches(Part,Weight*Digit) :-
    single(Part,Weight,Cell), Weight > 0, span(Cell,Low,High), Digit = Low+1..High,
    at_least(Cell,Digit).
reaches(Part,Weight*Digit) :-
    single(Part,Weight,Cell), Weight < 0, span(Cell,Low,High), Digit = Low..High-1,
    not at_least(Cell,Digit+1).

% The sums that a part can have, and the step from one to the next.
level(Part,Low..High) :- window(Part,Low,High).
level(Part,Weight*(Low..High)) :- single(Part,Weight,Cell), span(Cell,Low,High).
stride(Part,1) :- window(Part,_,_).
stride(Part,|Weight|) :- single(Part,Weight,_).
junction(Clue,Part,Low,High,Left,LeftStep,Right,RightStep) :-
    cut(Part,Left,Right), Part = ((Clue,_),_,_), window(Part,Low,High),
    stride(Left,LeftStep), stride(Right,RightStep).

% A part comes to no less than its halves together, and to no more.
broken(Clue) :-
    junction(Clue,Part,Low,High,Left,LeftStep,Right,RightStep), level(Left,One), level(Right,Other),
    Low < One+Other <= High+LeftStep+RightStep-1,
    reaches(Left,One), reaches(Right,Other), not reaches(Part,One+Other).
broken(Clue) :-
    junction(Clue,Part,Low,High,Left,LeftStep,Right,RightStep), level(Left,One), level(Right,Other),
    Low <= One+Other < High,
    not reaches(Left,One+LeftStep), not reaches(Right,Other+RightStep), reaches(Part,One+Other+1).
broken(Clue) :-
    junction(Clue,Part,Low,_,Left,LeftStep,Right,RightStep), level(Left,One),
    Other = Low-One-(1..LeftStep+RightStep-1), level(Right,Other),
    not reaches(Left,One+LeftStep), not reaches(Right,Other+RightStep).
