%*
format: 2
kind: library
summary: How `generate` makes up hungry snakes, and what it asks of their feeding.
needs: [hungry_snakes]
uses: [board, walkers]
*%

%% generate

% A search for routes and digits at once is slow, while most routes can be given digits. So whole
% snakes are sketched first, with no digits in sight.

colour(1,"red"; 2,"blue"; 3,"green"; 4,"yellow"; 5,"purple"; 6,"orange"; 7,"cyan"; 8,"pink").
free_colour(Number,Name) :-
    proposing(_), colour(Number,Name), #false : hungry_snake_name(_,Name).
sketch(Rank,Name) :-
    proposing(Snakes), free_colour(Number,Name), Rank = 1..Snakes,
    #count { Earlier : free_colour(Earlier,_), Earlier <= Number } = Rank.
:- proposing(Snakes), #count { Name : free_colour(_,Name) } < Snakes.

% Between them the snakes cover about half of the grid. Each eats one to two rations, but
% an ambitious one stays short, as a small size tells more than a large one.
share(Side; Cells/(3*(Snakes+Others)+3)) :-
    proposing(Snakes), size(Side), Cells = #count { Cell : cell(Cell) },
    Others = #count { Snake : hungry_snake(Snake) }.
ration(Meals) :- proposing(_), Meals = #min { Share : share(Share) }.
short :- ambitious, ration(Meals), Meals > 2.
meals(Meals,Meals+2) :- ration(Meals), short.
meals(Meals+1,2*Meals+1) :- ration(Meals), not short.

% A snake is a path of free cells. Its body takes the steps up to 0, and then it moves by the rule.
leads(Step,From,To) :- step(Step), Step <= 0, beside(From,To).
leads(Step,From,To) :- step(Step), Step > 0, within_reach(From,To).
free(Cell) :- food(Cell), #false : hungry_snake_body(_,_,Cell).
step(-2..Most) :- meals(_,Most).
{ lies(Number,Step,Cell) : free(Cell) } 1 :- proposing(_), sketch(Number,_), step(Step).
lasts(Number,Step) :- lies(Number,Step,_).
:- proposing(_), sketch(Number,_), meals(Least,_), not lasts(Number,Least).
:- proposing(_), lies(Number,Step,Cell), step(Step-1),
    not lies(Number,Step-1,Before) : leads(Step,Before,Cell).
:- proposing(_), lies(Number,Step,Cell), lasts(Number,Step+1),
    not lies(Number,Step+1,Next) : leads(Step+1,Cell,Next).
:- proposing(_), free(Cell), #count { Number,Step : lies(Number,Step,Cell) } > 1.
:- proposing(_), lies(_,_,Cell), door(_,Cell).

% A search would take long to see that there are too few cells.
:- proposing(Snakes), ration(Meals), #count { Cell : free(Cell) } < Snakes*(Meals+4).

% It ends at the edge of the grid, and its hideout lies beyond.
beyond((1,Column),(0,Column); (Last,Column),(Last+1,Column)) :- row_count(Last), column(Column).
beyond((Row,1),(Row,0); (Row,Last),(Row,Last+1)) :-
    column_count(Last), row_count(Rows), Row = 2..Rows-1.
ends(Number,Cell) :- lies(Number,Step,Cell), not lasts(Number,Step+1).
:- proposing(_), ends(_,Cell), #false : beyond(Cell,_).

% There can be a fight where a hungry snake passes a cell just as another one eats it.
passes(Number,Step+1,Cell) :-
    lies(Number,Step,Head), Step >= 0, lasts(Number,Step+1), within_reach(Head,Cell).
meeting(Step) :-
    passes(Number,Step,Cell), lies(Other,Step,Cell), Other != Number, not spurns(Number,Step,Cell).
:- proposing(Snakes), size(Side), not digits_known,
    #count { Step : meeting(Step) } < Snakes-1, #count { Step : meeting(Step) } < Side/2-1.
:- proposing(_), wanting(fights,Least), #count { Step : meeting(Step) } < Least.

% Until the ambition sinks, the snakes are to leave little for givens to do. Each makes one detour
% at most, so that its size tells much of its route.
ambitious :-
    proposing(Snakes), placing(Ambition), size(Side), not digits_known,
    Ambition >= #min { Snakes; Side/2 }.
:- proposing(_), ambitious, lies(Number,0,(Row,Column)), ends(Number,(LastRow,LastColumn)),
    lasts(Number,|Row-LastRow|+|Column-LastColumn|+3).

% If there are enough of them, they come near every cell.
taken(Cell) :- lies(_,_,Cell).
taken(Cell) :- proposing(_), hungry_snake_body(_,_,Cell).
patch((Row,Column),(Row+Down,Column+Right)) :-
    ambitious, free((Row,Column)), cell((Row-1,Column-1)), cell((Row+1,Column+1)),
    Down = -1..1, Right = -1..1.
:- proposing(_), ration(Meals), size(Side), Meals < Side, patch(Centre,_),
    not taken(Cell) : patch(Centre,Cell).

% They pass the stones, or two each if there are more.
stone(Cell) :- ambitious, cell(Cell), not food(Cell).
:- proposing(Snakes), stone(Stone), not passes(_,_,Stone),
    #count { Other : stone(Other), passes(_,_,Other) } < 2*Snakes.

% If the digits are known after all, a sketch only says where a body lies, and the rule leads it on.
% To have a good chance of getting home, every other sketch takes the largest digits.
digits_known :- proposing(_), settled(Cell,_) : cell(Cell).
{ greedy } :- proposing(_), digits_known.
#heuristic greedy : proposing(_). [1,level]
takes(Number,Step,Digit) :- greedy, lies(Number,Step,Cell), settled(Cell,Digit).
stomachs(Number,Step,Digit) :-
    greedy, lasts(Number,Step), Step > 0, digit(Digit), food_factor(Factor),
    Factor*Digit <= #sum { Gain,Then : takes(Number,Then,Gain), Then < Step }.
gone(Cell,Step) :- greedy, lies(_,Step,Cell).
gone(Cell,Step+1) :- gone(Cell,Step), step(Step+1).
tempts(Number,Step,Cell) :-
    takes(Number,Step,Meal), passes(Number,Step,Cell), free(Cell), settled(Cell,Digit),
    Digit >= Meal, stomachs(Number,Step,Digit).
spurns(Number,Step,Cell) :- greedy, passes(Number,Step,Cell), not tempts(Number,Step,Cell).
:- proposing(_), takes(Number,Step,Digit), Step > 0, not stomachs(Number,Step,Digit).
:- proposing(_), tempts(_,Step,Cell), not gone(Cell,Step).

new_name(Number,Name) :- sketch(Number,Name).
new_body(Number,Step+3,Cell) :- lies(Number,Step,Cell), Step <= 0.
new_hideout(Number,Hideout) :- ends(Number,Cell), beyond(Cell,Hideout).
new_stop(Name,Step,Cell) :-
    sketch(Number,Name), lies(Number,Step,Cell), Step >= 0, not digits_known.
new_stop(Name,Step,Cell) :- digits_known, sketch(_,Name), step(Step), Step > 0, free(Cell).

% Then digits are sought that lead the snakes along these routes.
sketched(Snake) :- hungry_snake_name(Snake,Name), planned(stop(Name,_,_)).
routed :- planned(stop(_,0,_)).
leg(Name,Head,Meal) :- routed, planned(stop(Name,Step,Head)), planned(stop(Name,Step+1,Meal)).
:- leg(Name,Head,Meal), not snake_step(Name,Head,Meal).

% A snake without a route may hide at any edge, once it has had half of the meals that it may have.
last_stop(Snake,Step,Cell) :- sketched(Snake), at(Snake,Step,Cell), not move(Cell,_).
:- last_stop(Snake,Step,_), hungry_snake_name(Snake,Name), planned(stop(Name,2*Step+1,_)).
:- planned(_), last_stop(_,_,Cell), #false : beyond(Cell,_).

% They are to have a story: fights in several steps, and ties.
:- placing(Ambition), routed,
    #count { Step : planned(stop(_,Step,Head)), fight(Head) } < Ambition-1.
:- placing(Ambition), routed, #count { Head : leg(_,Head,_), tie(Head) } < (Ambition+1)/2.
:- wanting(fights,Least), #count { Head : fight(Head) } < Least.
:- wanting(ties,Least), #count { Head : tie(Head) } < Least.

% A small size leaves few routes and few digits, so low digits are sought for these cells.
sketched_cell(Cell) :- leg(_,_,Cell).
sketched_cell(Cell) :- routed, sketched(Snake), hungry_snake_body(Snake,_,Cell).
#heuristic at_least(Cell,Digit) : placing(_), sketched_cell(Cell), digit(Digit). [-1,sign]

% A stone is no spare clue if a snake would otherwise have eaten it. Whether the snakes like large
% digits or small ones shows in what they pass up.
likes_large :- placing(_), lower(Head,Cell), not beaten(Head,Cell).
meets(Head,Meal,Stone) :-
    leg(_,Head,Meal), within_reach(Head,Stone), cell(Stone), not food(Stone).
too_small(Head,Digit) :-
    meets(Head,_,_), digit(Digit), food_factor(Factor), threshold(Factor*Digit),
    under(Head,Factor*Digit).
needed(Stone) :-
    likes_large, meets(Head,Meal,Stone), value(Stone,Digit), not at_least(Meal,Digit),
    not too_small(Head,Digit).
needed(Stone) :-
    not likes_large, meets(_,Meal,Stone), value(Stone,Digit), at_least(Meal,Digit+1).
:- placing(Ambition), Ambition > 0, meets(_,_,Stone), not needed(Stone).

% The sketches are offered once more, to be given their hideouts and sizes.
new_name(Snake,Name) :- sketched(Snake), hungry_snake_name(Snake,Name).
new_body(Snake,Index,Cell) :- sketched(Snake), hungry_snake_body(Snake,Index,Cell).
new_hideout(Snake,Hideout) :- last_stop(Snake,_,Cell), beyond(Cell,Hideout).

%* header, continued
works_with: [digits, shape, empty_cells, double_cells, worths]
exports:
  new_name(Key,Name): The name of a snake that is offered.
  new_body(Key,Index,Cell): Its body, from tail to head.
  new_hideout(Key,Cell): Its hideout.
  new_stop(Name,Step,Cell): Where its head may be after a step.
  sketched(Snake): A snake that has been made up, and has no size yet.
  sketched_cell(Cell): A cell of its body or its route.
  last_stop(Snake,Step,Cell): When and where it ends.
accepts:
  fight(Head): The snake on Head loses a cell to another.
  tie(Head): It could have eaten another cell of the same worth.
helpers: [lies/3, greedy/0]
*%
