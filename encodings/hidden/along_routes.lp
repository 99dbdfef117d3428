%*
format: 1
summary: The digits along a hidden snake or loop obey a rule, as on a drawn line.
description: >
  Everything that a clue lists holds on each route that it is about: those named by `route`, or
  all. `rising` goes from start to finish; on a snake that has neither, either way will do.
clue: along
uses: [routes, hidden_sets, digit_pairs, digit_groups]
independent: true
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
  sum: {type: number, min: 1, optional: true, about: the total of its digits}
  equal_sums: {type: flag, about: box borders cut it into segments that all have the same sum}
helpers: [reaches/2]
invalid:
  empty: "this clue asks nothing; add a field such as 'whisper: 5'"
  mixed: modular and entropic each need a clue of their own; write a list of clues
  no_boxes: equal_sums needs regions that are given, as boxes or letters
draw:
  - {words: "Successive digits on a route differ by at least {whisper}."}
  - {when: consecutive, words: Successive digits on a route differ by 1.}
  - {when: rising, words: Digits rise along a route.}
  - {when: slow_rising, words: Digits never fall along a route.}
  - {when: {parity: alternating}, words: Odd and even digits alternate along a route.}
  - {when: {parity: same}, words: The digits on a route are all odd or all even.}
  - {when: {parity: [odd, even]}, words: "The digits on a route are {parity}."}
  - {words: "Any {modular} successive digits on a route differ modulo {modular}."}
  - {when: entropic, words: "Any three successive digits on a route are low, middle and high."}
  - {words: "A route holds only these digits: {digits}."}
  - {when: distinct, words: No digit repeats on a route.}
  - {when: renban, words: "The digits on a route are distinct and leave no gap, in any order."}
  - {words: "The digits on a route add up to {sum}."}
  - {when: equal_sums, words: Box borders cut a route into segments of equal sum.}
  - {words: "The route meant is {route}."}
examples:
  - size: 4
    grid: 1234 3412 2143 4321
    rules: {hidden_snakes: {start: r1c1}, along_routes: {rising: true}}
    solution_count: 6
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

% "Box borders cut it into segments that all have the same sum." A route that comes back to a box
% starts a new segment, and each route has its own sum. A cell holds the digits of its segment.
holds(Name,Cell,Digit) :-
    along_equal_sums(Clue), concerns(Clue,Name), on_route(Name,Cell), value(Cell,Digit).
holds(Name,Next,Digit) :-
    holds(Name,Cell,Digit), linked(Name,Cell,Next), layout(Box,Cell), layout(Box,Next).
{ reaches(Route,1..Size*(Size+1)/2) } :- along_equal_sums(Clue), each(Clue,Route), size(Size).
:- reaches(Route,Sum), Sum > 1, not reaches(Route,Sum-1).
broken(Clue) :-
    along_equal_sums(Clue), each(Clue,Route), route(Route,Name), part_of(Route,Cell),
    #sum { Digit : holds(Name,Cell,Digit); -1,Sum : reaches(Route,Sum) } != 0.

asking(Clue) :- asks(Clue,_).
asking(Clue) :- grouped(Clue).
asking(Clue) :- along_parity(Clue,_).
asking(Clue) :- along_digits(Clue,_,_).
asking(Clue) :- along_equal_sums(Clue).
invalid(Clue,empty) :- along(Clue), not asking(Clue).
invalid(Clue,mixed) :- window(Clue,_), #count { Relation : asks(Clue,Relation) } > 1.
invalid(Clue,no_boxes) :- along_equal_sums(Clue), #count { Box : layout(Box,_) } = 0.

% For speed only: a route of distinct digits that is as long as a row holds them all.
broken(Clue) :-
    along(Clue), distinct(Clue,Route), size(Size), shortest(Route,Size),
    digit(Digit), not present(Clue,Route,Digit).
