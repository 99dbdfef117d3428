%*
format: 2
summary: The digits along a hidden snake or loop obey a rule, as on a drawn line.
clue: along
uses: [routes, hidden_sets, digit_pairs, digit_groups, board, worths]
fields:
  route: {type: name, optional: true, repeats: true, about: the name of the route}
  whisper: {type: number, min: 1, optional: true, about: successive digits differ by at least this}
  consecutive: {type: flag, about: successive digits differ by exactly 1}
  rising: {type: flag, about: each digit is larger than the one before}
  slow_rising: {type: flag, about: no digit is smaller than the one before}
  parity: {type: choice, options: [alternating, same, odd, even], optional: true}
  modular:
    {type: number, min: 2, max: 8, optional: true,
     about: any so many successive digits have different remainders}
  entropic: {type: flag, about: "any three successive digits are low, middle and high"}
  digits: {type: digits, optional: true, about: the only digits that may be on it}
  distinct: {type: flag, about: no digit repeats}
  renban: {type: flag, about: "its digits are distinct and leave no gap, in any order"}
  palindrome: {type: flag, about: a snake's digits read the same from both ends}
  sum: {type: number, optional: true, open: true, each: route, about: the total of its digits}
  equal_sums: {type: flag, about: box borders cut it into segments that all have the same sum}
  steps: {type: directions, optional: true, about: the only directions in which it steps}
*%

% The ground size grows with cells x digits^2.

about_routes(Clue) :- along(Clue).
looks_at(Clue,Name) :- along_route(Clue,Name).
each(Clue,Route) :- along(Clue), concerns(Clue,Name), route(Route,Name).

% Rules about successive digits.
asks(Clue,apart(Least)) :- along_whisper(Clue,Least).
asks(Clue,difference(1)) :- along_consecutive(Clue).
asks(Clue,rising) :- along_rising(Clue).
asks(Clue,not_falling) :- along_slow_rising(Clue).
asks(Clue,other_parity) :- along_parity(Clue,alternating).
asks(Clue,same_parity) :- along_parity(Clue,same).
asks(Clue,other_remainder(Modulus)) :- along_modular(Clue,Modulus).
asks(Clue,other_third) :- along_entropic(Clue).
relation(Clue,Relation) :- asks(Clue,Relation).

ordered(Clue) :- asks(Clue,(rising;not_falling)).
oriented(Route) :- ordered(Clue), each(Clue,Route).
pair(Clue,Cell,Next) :- ordered(Clue), concerns(Clue,Name), travel(Name,Cell,Next).
pair(Clue,Cell,Next) :-
    asks(Clue,_), not ordered(Clue), concerns(Clue,Name), linked(Name,Cell,Next), Cell < Next.

% Modular and entropic rules pair all the cells of a window, not only neighbours.
window(Clue,Modulus) :- along_modular(Clue,Modulus), Modulus > 2.
window(Clue,3) :- along_entropic(Clue).
walk(Clue,Name,2,First,First,Cell) :- window(Clue,_), concerns(Clue,Name), linked(Name,First,Cell).
walk(Clue,Name,Length+1,First,Cell,Next) :-
    walk(Clue,Name,Length,First,Last,Cell), linked(Name,Cell,Next), Next != Last,
    window(Clue,Width), Length < Width.
pair(Clue,First,Cell) :- walk(Clue,_,Length,First,_,Cell), Length > 2, First < Cell.

% Rules about single digits.
unwanted(Clue,Digit) :- along_parity(Clue,odd), digit(Digit), Digit\2 = 0.
unwanted(Clue,Digit) :- along_parity(Clue,even), digit(Digit), Digit\2 = 1.
unwanted(Clue,Digit) :-
    along_digits(Clue,1,_), digit(Digit), Digit != Listed : along_digits(Clue,_,Listed).
broken(Clue) :- unwanted(Clue,Digit), concerns(Clue,Name), on_route(Name,Cell), value(Cell,Digit).

% Rules about all the digits of a route.
grouped(Clue) :- along_distinct(Clue).
grouped(Clue) :- along_renban(Clue).
grouped(Clue) :- along_sum(Clue,_).
member(Clue,Route,Cell) :- grouped(Clue), each(Clue,Route), part_of(Route,Cell).
distinct(Clue,Route) :- along_distinct(Clue), each(Clue,Route).
consecutive_set(Clue,Route) :- along_renban(Clue), each(Clue,Route).
total(Clue,Route,Sum) :- along_sum(Clue,Sum), each(Clue,Route).

% "It reads the same from both ends." This alone grows with cells^2.
mirrored(Name) :- along_palindrome(Clue), concerns(Clue,Name).
mirror(Name,First,Last) :-
    mirrored(Name), route(Route,Name), starts_at(Name,First), finishes_at(Name,Last),
    part_of(Route,First), part_of(Route,Last).
mirror(Name,Next,Earlier) :-
    mirror(Name,Cell,Other), Cell != Other, Next != Other,
    step(Name,Cell,Next), step(Name,Earlier,Other).
broken(Clue) :-
    along_palindrome(Clue), concerns(Clue,Name), mirror(Name,Cell,Other),
    worth(Cell,Worth), not worth(Other,Worth).

% "Box borders cut it into segments that all have the same sum." A route that comes back to a box
% starts a new segment, and each route has its own sum. A cell holds the addends of its segment.
cut(Name) :- along_equal_sums(Clue), concerns(Clue,Name).
holds(Name,Cell,Cell,Worth) :- cut(Name), on_route(Name,Cell), worth(Cell,Worth), not outdone.
holds(Name,Next,Key,Worth) :-
    holds(Name,Cell,Key,Worth), linked(Name,Cell,Next), layout(Box,Cell), layout(Box,Next).
sums(Least,Most) :-
    cut(_), lowest_worth(Lowest), highest_worth(Highest), not outdone,
    Cells = #max { 0; Count : box_size(Count) }, Least = #min { 0; Cells*Lowest },
    Most = Cells*Highest.
box_size(Count) :- cut(_), layout(Box,_), Count = #count { Cell : layout(Box,Cell) }.
{ reaches(Route,Least+1..Most) } :- along_equal_sums(Clue), each(Clue,Route), sums(Least,Most).
:- reaches(Route,Sum), sums(Least,_), Sum > Least+1, not reaches(Route,Sum-1).
broken(Clue) :-
    along_equal_sums(Clue), each(Clue,Route), route(Route,Name), part_of(Route,Cell), sums(Least,_),
    #sum { Worth,Key : holds(Name,Cell,Key,Worth); -1,reaches,Sum : reaches(Route,Sum) } != Least.

% A wrong guess proves no clue false, so there it must be the sum of some segment.
#defined in_doubt/1.
suspect(Route) :- along_equal_sums(Clue), in_doubt(Clue), each(Clue,Route).
borne_out(Route) :-
    suspect(Route), route(Route,Name), part_of(Route,Cell), sums(Least,_),
    #sum { Worth,Key : holds(Name,Cell,Key,Worth); -1,reaches,Sum : reaches(Route,Sum) } = Least.
broken(guess(Route)) :- suspect(Route), not borne_out(Route).

% "It steps in these directions only."
astray(Clue,Name,(Row,Column),(Row+Down,Column+Right)) :-
    along_steps(Clue,1,_), concerns(Clue,Name), cell((Row,Column)), Down = -1..1, Right = -1..1,
    (Down,Right) != Listed : along_steps(Clue,_,Listed).
oriented(Route) :- along_steps(Clue,1,_), each(Clue,Route).
broken(Clue) :- astray(Clue,Name,Cell,Next), travel(Name,Cell,Next).

%% check

#defined unknown/3.
left_open(Clue) :- along(Clue), unknown(Clue,_,_).
possible_sum(Clue,Least..Cells*Highest) :-
    left_open(Clue), lowest_worth(Lowest), highest_worth(Highest),
    Cells = #count { Cell : cell(Cell) }, Least = #min { 0; Cells*Lowest }.

asking(Clue) :- left_open(Clue).
asking(Clue) :- along_steps(Clue,_,_).
asking(Clue) :- asks(Clue,_).
asking(Clue) :- grouped(Clue).
asking(Clue) :- along_parity(Clue,_).
asking(Clue) :- along_digits(Clue,_,_).
asking(Clue) :- along_equal_sums(Clue).
asking(Clue) :- along_palindrome(Clue).
invalid(Clue,no_ends) :- along_palindrome(Clue), each(Clue,Route), closed(Route).
invalid(Clue,empty) :- along(Clue), not asking(Clue).
invalid(Clue,mixed) :- window(Clue,_), #count { Relation : asks(Clue,Relation) } > 1.
has_a_way(Clue) :- ordered(Clue).
has_a_way(Clue) :- along_steps(Clue,_,_).
invalid(Clue,either_way) :-
    in_doubt(Clue), has_a_way(Clue), each(Clue,Route), not directed(Route),
    #count { At : may_start(Route,At); At : may_finish(Route,At); At : sets_off(Route,At) } = 0.
invalid(Clue,no_boxes) :- along_equal_sums(Clue), #count { Box : layout(Box,_) } = 0.

%* header, continued
description: >
  Everything that a clue lists holds on each route that it is about: those named by `route`, or
  all. `rising` goes from start to finish; on a snake that has neither, either way will do. Sums,
  differences and order are of what the cells are worth.
aliases: [whisper loop, whisper snake, thermo snake, renban snake, region sum loop]
works_with: [digits, shape, empty_cells, double_cells, worths]
independent: true
may_lie: true
helpers: [reaches/2]
invalid:
  empty: "this clue asks nothing; add a field such as 'whisper: 5'"
  mixed: modular and entropic each need a clue of their own; write a list of clues
  too_small(Sum): "no digits add up to {Sum}; give a larger sum"
  no_ends: a loop has no ends to read a palindrome from; name a snake under route
  either_way: "to be false, this needs a route with a direction; give it a start, or
    'directed: true'"
  no_boxes: equal_sums needs regions that are given, as boxes or letters
draw:
  - {phrase: it, words: "{hidden_sets.route_meant}"}
  - when: whisper
    legend: "{it}: whisper of {whisper}"
    words: "Along each {it}, successive digits differ by at least {whisper}."
  - when: consecutive
    legend: "{it}: consecutive"
    words: "Along each {it}, successive digits differ by exactly 1."
  - when: rising
    legend: "{it}: rising"
    words: "Along each {it}, digits rise from its start."
  - when: slow_rising
    legend: "{it}: never falling"
    words: "Along each {it}, digits never fall from its start."
  - {phrase: ordered, when: rising, words: ""}
  - {phrase: ordered, when: slow_rising, words: ""}
  - {when: ordered, words: "If nothing says where it starts, either end may be the start."}
  - when: {parity: alternating}
    legend: "{it}: odd and even in turn"
    words: "Along each {it}, odd and even digits alternate."
  - when: {parity: same}
    legend: "{it}: all odd or all even"
    words: "Along each {it}, the digits are all odd or all even."
  - when: {parity: [odd, even]}
    legend: "{it}: {parity} digits"
    words: "Along each {it}, all digits are {parity}."
  - when: modular
    legend: "{it}: modular line of {modular}"
    words: "Along each {it}, any {modular} successive digits have different remainders on division
      by {modular}."
  - when: entropic
    legend: "{it}: entropic"
    words: "Along each {it}, any three successive digits are a low, a middle and a high one."
  - {phrase: nine, when: {size: 9}, unless: {rules: digits}, words: ""}
  - {when: [entropic, nine], words: "Low is 1-3, middle 4-6 and high 7-9."}
  - when: entropic
    unless: nine
    words: Low are the smallest digits and high the largest, each as near to a third as can be.
  - when: digits
    legend: "{it}: only {digits:and}"
    words: "Along each {it}, every digit is {digits:or}."
  - when: distinct
    legend: "{it}: no repeats"
    words: "Along each {it}, no digit repeats."
  - when: renban
    legend: "{it}: renban"
    words: "Along each {it}, the digits are different and consecutive, in any order."
  - when: palindrome
    legend: "{it}: palindrome"
    words: "Along each {it}, the digits read the same from both ends."
  - when: sum
    legend: "{it}: sum {sum}"
    words: "Along each {it}, the digits add up to {sum}."
  - when: equal_sums
    legend: "{it}: region sum line"
    words: "Along each {it}, region borders cut off segments that all have the same sum."
  - when: steps
    legend: "{it}: steps {steps:or}"
    words: "Each {it} steps only {steps:or}."
examples:
  - size: 4
    grid: 1234 3412 2143 4321
    rules: {hidden_snakes: {start: r1c1}, along_routes: {rising: true}}
    solution_count: 6
*%
