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

% Between them the snakes cover about half of the grid. Each eats one to two rations.
share(Side; Cells/(3*(Snakes+Others)+3)) :-
    proposing(Snakes), size(Side), Cells = #count { Cell : cell(Cell) },
    Others = #count { Snake : hungry_snake(Snake) }.
ration(Meals) :- proposing(_), Meals = #min { Share : share(Share) }.

% A snake is a path of free cells. Its body takes the steps up to 0, and then it moves by the rule.
leads(Step,From,To) :- step(Step), Step <= 0, beside(From,To).
leads(Step,From,To) :- step(Step), Step > 0, within_reach(From,To).
free(Cell) :- food(Cell), #false : hungry_snake_body(_,_,Cell).
step(-2..2*Meals+1) :- ration(Meals).
{ lies(Number,Step,Cell) : free(Cell) } 1 :- proposing(_), sketch(Number,_), step(Step).
lasts(Number,Step) :- lies(Number,Step,_).
:- proposing(_), sketch(Number,_), ration(Meals), not lasts(Number,Meals+1).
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
meeting(Step) :- passes(Number,Step,Cell), lies(Other,Step,Cell), Other != Number.
:- proposing(Snakes), size(Side), not digits_known,
    #count { Step : meeting(Step) } < Snakes-1, #count { Step : meeting(Step) } < Side/2-1.

% If the digits are known after all, a sketch follows them. Who wins a fight is left to chance.
digits_known :- proposing(_), settled(Cell,_) : cell(Cell).
takes(Number,Step,Digit) :- digits_known, lies(Number,Step,Cell), settled(Cell,Digit).
stomachs(Number,Step,Digit) :-
    digits_known, lasts(Number,Step), Step > 0, digit(Digit), food_factor(Factor),
    Factor*Digit <= #sum { Gain,Then : takes(Number,Then,Gain), Then < Step }.
gone(Cell,Step) :- digits_known, lies(_,Step,Cell).
gone(Cell,Step+1) :- gone(Cell,Step), step(Step+1).
:- proposing(_), takes(Number,Step,Digit), Step > 0, not stomachs(Number,Step,Digit).
:- proposing(_), takes(Number,Step,Meal), passes(Number,Step,Cell), free(Cell), not gone(Cell,Step),
    settled(Cell,Digit), Digit >= Meal, stomachs(Number,Step,Digit).

new_name(Number,Name) :- sketch(Number,Name).
new_body(Number,Step+3,Cell) :- lies(Number,Step,Cell), Step <= 0.
new_hideout(Number,Hideout) :- ends(Number,Cell), beyond(Cell,Hideout).
new_stop(Name,Step,Cell) :- sketch(Number,Name), lies(Number,Step,Cell), Step >= 0.

% Then digits are sought that lead the snakes along these routes.
leg(Name,Head,Meal) :- planned(stop(Name,Step,Head)), planned(stop(Name,Step+1,Meal)).
:- leg(Name,Head,Meal), not snake_step(Name,Head,Meal).

% They are to have a story: fights in several steps, and ties.
:- placing(Ambition), #count { Step : planned(stop(_,Step,Head)), fight(Head) } < Ambition-1.
:- placing(Ambition), #count { Head : leg(_,Head,_), tie(Head) } < (Ambition+1)/2.

% The sketches are offered once more, to be given their sizes.
sketched(Snake) :- hungry_snake_name(Snake,Name), planned(stop(Name,_,_)).
new_name(Snake,Name) :- sketched(Snake), hungry_snake_name(Snake,Name).
new_body(Snake,Index,Cell) :- sketched(Snake), hungry_snake_body(Snake,Index,Cell).
new_hideout(Snake,Hideout) :- sketched(Snake), hungry_snake_hideout(Snake,Hideout).

%* header, continued
works_with: [digits, shape, empty_cells, double_cells, worths]
exports:
  new_name(Key,Name): The name of a snake that is offered.
  new_body(Key,Index,Cell): Its body, from tail to head.
  new_hideout(Key,Cell): Its hideout.
  new_stop(Name,Step,Cell): Where its head is meant to be after a step.
  sketched(Snake): A snake that has been made up, and has no size yet.
accepts:
  fight(Head): The snake on Head loses a cell to another.
  tie(Head): It could have eaten another cell of the same worth.
helpers: [lies/3]
*%
