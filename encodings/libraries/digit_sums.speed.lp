%* speed_with: [digits, shape, empty_cells, double_cells, worths, open_numbers, steps] *%

% The ground size grows with (addends x digits)^2. From here on, an equation includes its clue.

% With more equations than cells to fill there is next to no search, so short ones are left alone.
sure(Clue,Name) :- adds_to(Clue,Name,Sum), not relaxable(Clue), Clue != houses.
unfilled(Cell) :- sure(_,_), cell(Cell), #count { Digit : candidate(Cell,Digit) } > 1.
crowded :- sure(_,_), #sum { 1,Clue,Name : sure(Clue,Name); -1,Cell : unfilled(Cell) } > 0.
left_alone(Clue,Name) :-
    crowded, adds_to(Clue,Name,Sum), not open_number(Clue),
    #count { Cell : addend(Clue,Name,_,_,Cell), unfilled(Cell) } <= 6.

% Nor is the following done for a clue that has an open number, or that may be false.
tuned(Clue,Name,Sum) :- adds_to(Clue,Name,Sum), not open_number(Clue), not left_alone(Clue,Name).

% What follows from the houses is said only of long equations that are sure to hold.
long(Clue,Name) :-
    tuned(Clue,Name,_), not relaxable(Clue), worths_are_digits,
    #count { Cell : addend(Clue,Name,_,1,Cell) } > 3.

% Sums that lie side by side are found by comparing each two, so only where there are few.
plain_sum(Clue,Name) :- long(Clue,Name), Clue != houses, Weight = 1 : addend(Clue,Name,_,Weight,_).
few_sums :- size(Size), #count { Clue,Name : plain_sum(Clue,Name) } <= 4*Size.

% A strand adds up several cells to a known sum: an equation, unless `house_sums` derived it, or a
% house that runs on a slant, such as a diagonal.
unweighted(Clue,Name) :- plain_sum(Clue,Name), few_sums.
house_total(Total) :- unweighted(_,_), Total = #sum { Digit : digit(Digit) }.
slanting(House) :-
    house_total(_), house(House,(1,Column)), Shift = (-1;1),
    house(House,(Row,Column+Shift*(Row-1))) : row(Row).
strand((Clue,Name),Key,Cell) :- unweighted(Clue,Name), addend(Clue,Name,Key,1,Cell).
strand(house(House),Cell,Cell) :- slanting(House), house(House,Cell).
strand_sum((Clue,Name),Sum) :- unweighted(Clue,Name), adds_to(Clue,Name,Sum).
strand_sum(house(House),Total) :- slanting(House), house_total(Total).

% Strands that run side by side, or one cell apart, make a sheaf, which is named after its first.
along(Strand,(Row,Column),Other) :-
    strand(Strand,_,(Row,Column)), strand(Other,_,(Row+(-2..2),Column; Row,Column+(-2..2))).
crossing(Strand,Other) :- strand(Strand,_,Cell), strand(Other,_,Cell).
alongside(Strand,Other; Other,Strand) :-
    along(Strand,_,Other), not crossing(Strand,Other),
    #count { Cell : along(Strand,Cell,Other) } > 3.
linked(Strand,Other) :- alongside(Strand,Other).
linked(Strand,Further) :- linked(Strand,Other), alongside(Other,Further).
sheaf(First,Strand) :- linked(First,Strand), First <= Other : linked(First,Other).

% Those of a sheaf that fill whole houses, or else all of it, are added up as one band.
covered(First,Cell) :- sheaf(First,Strand), strand(Strand,_,Cell).
fills(First,House) :-
    covered(First,Cell), house(House,Cell), not slanting(House),
    covered(First,Other) : house(House,Other).
fills_some(First) :- fills(First,_).
band((bands,First),Strand) :-
    sheaf(First,Strand), strand(Strand,_,Cell), house(House,Cell), fills(First,House).
band((bands,First),Strand) :- sheaf(First,Strand), not fills_some(First).

% Most of a house is all of it, whose sum is known, less the few other cells.
most(2*Count/3) :- digit_count(Count).
large(Clue,Name) :-
    long(Clue,Name), most(Most), #count { Cell : addend(Clue,Name,_,1,Cell) } > Most.
counted((Clue,Name),Cell) :- large(Clue,Name), addend(Clue,Name,_,1,Cell).
counted(Band,Cell) :- band(Band,Strand), strand(Strand,_,Cell).
meets(Equation,House) :- counted(Equation,Cell), house(House,Cell).
swapped(Equation,House) :-
    meets(Equation,House), not band(Equation,house(House)), most(Most),
    #count { Cell : house(House,Cell), counted(Equation,Cell) } > Most.

band_sum(Band,Total) :-
    band(Band,_), swapped(Band,_),
    Total = #sum { Sum,Strand : band(Band,Strand), strand_sum(Strand,Sum) }.
share((Clue,Name),key(Key),Weight,Cell) :- tuned(Clue,Name,_), addend(Clue,Name,Key,Weight,Cell).
share(Band,(Strand,Key),1,Cell) :- band_sum(Band,_), band(Band,Strand), strand(Strand,Key,Cell).
share(Equation,house(House),-1,Cell) :- swapped(Equation,House), house(House,Cell).
weight(Equation,Cell,Sum) :-
    share(Equation,_,_,Cell), Sum = #sum { Weight,Key : share(Equation,Key,Weight,Cell) }, Sum != 0.
goal((Clue,Name),Sum-Houses) :-
    tuned(Clue,Name,Sum), Houses = #sum { Digit,House : swapped((Clue,Name),House), digit(Digit) }.
goal(Band,Sum-Houses) :-
    band_sum(Band,Sum), Houses = #sum { Digit,House : swapped(Band,House), digit(Digit) }.

% One that has few cells left, or none, is told at once.
broken(Clue) :-
    goal((Clue,Name),Sum), swapped((Clue,Name),_), not halved((Clue,Name)),
    #sum { Weight*Digit,Cell : weight((Clue,Name),Cell,Weight), value(Cell,Digit) } != Sum.

% The solver learns little from one long sum. So unless its numbers are large, the equation is cut
% in two, again and again, and each part gets a subtotal. A part is (Equation,From,To).
halved(Equation) :-
    goal(Equation,_), #count { Cell : weight(Equation,Cell,_) } > 1,
    lowest_worth(Lowest), highest_worth(Highest), Highest-Lowest <= 40,
    #sum { |Weight|,Cell : weight(Equation,Cell,Weight) } <= 200.

% The cells are put in order. The best cut is where the sign turns, then where the weight or the
% region changes, nearest to the middle.
kind(Equation,(Weight,Home),Cell) :-
    halved(Equation), weight(Equation,Cell,Weight), Home = #sum { Region : layout(Region,Cell) }.
term(Equation,Index,Weight,Home,Cell) :-
    kind(Equation,(Weight,Home),Cell),
    Index = #count { Other : kind(Equation,Kind,Other), (Kind,Other) <= ((Weight,Home),Cell) }.
turn(Equation,Index) :-
    term(Equation,Index,Weight,_,_), term(Equation,Index+1,Next,_,_), Weight < 0 < Next.
seam(Equation,Index) :-
    term(Equation,Index,Weight,Home,_), term(Equation,Index+1,Next,NextHome,_),
    (Weight,Home) != (Next,NextHome).

whole((Equation,1,Last),Sum) :-
    halved(Equation), goal(Equation,Sum), Last = #count { Cell : weight(Equation,Cell,_) }.
part(Part) :- whole(Part,_).
part(Left;Right) :- cut(_,Left,Right).
cut((Equation,From,To),(Equation,From,Cut),(Equation,Cut+1,To)) :-
    part((Equation,From,To)), From < To,
    (_,Cut) = #min {
        (-1,Index) : turn(Equation,Index), From <= Index < To;
        (Cost,Index) : seam(Equation,Index), From <= Index < To, Cost = |2*Index+1-From-To|;
        (Cost,Index) : Cost = To, Index = (From+To)/2
    }.
single((Equation,Index,Index),Weight,Cell) :- term(Equation,Index,Weight,_,Cell).

% What a part can come to, by its cells' candidates. Within one house their digits differ, too.
summed(Cell) :- single(_,_,Cell).
span(Cell,Low,High) :-
    summed(Cell), Low = #min { Worth : possible_worth(Cell,Worth) }, any_worth(Low),
    High = #max { Worth : possible_worth(Cell,Worth) }.
range(Part,Weight*Low,Weight*High) :- single(Part,Weight,Cell), span(Cell,Low,High), Weight > 0.
range(Part,Weight*High,Weight*Low) :- single(Part,Weight,Cell), span(Cell,Low,High), Weight < 0.
range(Part,Low,High) :-
    cut(Part,Left,Right), range(Left,LeftLow,LeftHigh), range(Right,RightLow,RightHigh),
    Low = #max { Sum : Sum = LeftLow+RightLow; Sum : extremes(Part,Sum,_) },
    High = #min { Sum : Sum = LeftHigh+RightHigh; Sum : extremes(Part,_,Sum) }.

housed(((Clue,Name),From,To),Weight,To-From+1) :-
    cut(((Clue,Name),From,To),_,_), not relaxable(Clue), worths_are_digits,
    term((Clue,Name),From,Weight,_,First), term((Clue,Name),To,Weight,_,_), house(House,First),
    house(House,Cell) : term((Clue,Name),Index,_,_,Cell), From < Index <= To.
different(Count,Count*(2*Lowest+Count-1)/2,Count*(2*Highest-Count+1)/2) :-
    housed(Part,Weight,Count), lowest_digit(Lowest), highest_digit(Highest).
extremes(Part,Weight*Low,Weight*High) :-
    housed(Part,Weight,Count), different(Count,Low,High), Weight > 0.
extremes(Part,Weight*High,Weight*Low) :-
    housed(Part,Weight,Count), different(Count,Low,High), Weight < 0.

% What it must come to, so that the other half can make up the rest.
% The recursion joins only two atoms, as the grounder may put more in an order that is quadratic.
halves(Part,Left,Right; Part,Right,Left) :- cut(Part,Left,Right).
half(Part,Half,HalfLow,HalfHigh,OtherLow,OtherHigh) :-
    halves(Part,Half,Other), Half = (Equation,From,To), From < To,
    range(Half,HalfLow,HalfHigh), range(Other,OtherLow,OtherHigh).
window(Part,Sum,Sum) :- whole(Part,Sum), range(Part,Low,High), Low <= Sum <= High.
window(Half,Low,High) :-
    window(Part,Least,Most), half(Part,Half,HalfLow,HalfHigh,OtherLow,OtherHigh),
    Low = #max { Sum : Sum = (HalfLow;Least-OtherHigh) },
    High = #min { Sum : Sum = (HalfHigh;Most-OtherLow) }.
has_room(Part) :- window(Part,Low,High), Low <= High.
broken(Clue) :- cut(Part,_,_), Part = ((Clue,_),_,_), not has_room(Part).

% reaches(Part,Sum): the part comes to this sum or more. For one cell, its worth decides.
{ reaches(Part,Low+1..High) } :- window(Part,Low,High).
:- window(Part,Low,High), Sum = Low+2..High, reaches(Part,Sum), not reaches(Part,Sum-1).
reaches(Part,Low) :- window(Part,Low,_).
reaches(Part,Low) :- single(Part,_,_), range(Part,Low,_).
reaches(Part,Weight*Level) :-
    single(Part,Weight,Cell), Weight > 0, span(Cell,Low,High), Level = Low+1..High,
    worth_at_least(Cell,Level).
reaches(Part,Weight*Level) :-
    single(Part,Weight,Cell), Weight < 0, span(Cell,Low,High), Level = Low..High-1,
    not worth_at_least(Cell,Level+1).

% The sums that a part can have, and the step from one to the next.
level(Part,Low..High) :- window(Part,Low,High).
level(Part,Weight*(Low..High)) :- single(Part,Weight,Cell), span(Cell,Low,High).
stride(Part,1) :- window(Part,_,_).
stride(Part,|Weight|) :- single(Part,Weight,_).
junction(Clue,Part,Low,High,Left,LeftStep,Right,RightStep) :-
    cut(Part,Left,Right), Part = ((Clue,_),_,_), window(Part,Low,High),
    stride(Left,LeftStep), stride(Right,RightStep).

% A part comes to no less than its halves together, and to no more. Sums that overshoot its window
% by a step or more need no rule, as the halves then reach smaller ones that overshoot it too.
broken(Clue) :-
    junction(Clue,Part,Low,High,Left,LeftStep,Right,RightStep), level(Left,One), level(Right,Other),
    Low < One+Other < High+LeftStep+RightStep,
    reaches(Left,One), reaches(Right,Other), not reaches(Part,One+Other).
broken(Clue) :-
    junction(Clue,Part,Low,High,Left,LeftStep,Right,RightStep), level(Left,One), level(Right,Other),
    Low <= One+Other < High,
    not reaches(Left,One+LeftStep), not reaches(Right,Other+RightStep), reaches(Part,One+Other+1).
broken(Clue) :-
    junction(Clue,Part,Low,_,Left,LeftStep,Right,RightStep), level(Left,One),
    Other = Low-One-(1..LeftStep+RightStep-1), level(Right,Other),
    not reaches(Left,One+LeftStep), not reaches(Right,Other+RightStep).

% In a long equation, the cells of a part within one house are a set of digits, with the same sum.
settable((Equation,From,To),Weight,Count) :-
    housed((Equation,From,To),Weight,Count), |Weight| = 1, whole((Equation,1,Length),_), Length > 5.
inner(Left;Right) :- settable(Part,_,_), cut(Part,Left,Right).
digit_set(Part,Weight,Count) :- settable(Part,Weight,Count), not inner(Part).
holds((Equation,From,To),Digit) :-
    digit_set((Equation,From,To),_,_), term(Equation,From..To,_,_,Cell), value(Cell,Digit).
broken(Clue) :-
    digit_set(Part,_,Count), Part = ((Clue,_),_,_), #count { Digit : holds(Part,Digit) } != Count.
broken(Clue) :-
    digit_set(Part,Weight,_), Part = ((Clue,_),_,_), window(Part,Low,High),
    #sum { Weight*Digit : holds(Part,Digit); -1,Sum : reaches(Part,Sum), Sum > Low } != Low.

% Large weights give an open sum thousands of values. Written in binary, they share one equation,
% which takes the plain one's place as the halves do.
heavy(Clue,Name) :- open_number(Clue), addend(Clue,Name,Key,Weight,Cell), |Weight| > 9.
halved((Clue,Name)) :- heavy(Clue,Name).
bit(Clue,Name,Sign*Power) :-
    heavy(Clue,Name), adds_to(Clue,Name,Sum), Sign = (1;-1), Sign*Sum > 0,
    Power = 2**(0..30), |Sum| & Power > 0.
broken(Clue) :-
    heavy(Clue,Name), adds_to(Clue,Name,_),
    #sum {
        Weight*Amount,Key,Weight,Cell,Level :
            addend(Clue,Name,Key,Weight,Cell), worth_at_least(Cell,Level), worth_step(Level,Amount);
        -Power : bit(Clue,Name,Power)
    } != 0.
