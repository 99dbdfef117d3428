%*
format: 2
summary: Snakes with a diamond have neighbouring digits far apart, and never touch each other.
single: true
needs: [snake_regions]
uses: [board, worths]
regions: any
fields:
  difference:
    {type: number, min: 0, default: 4, open: true, about: the least difference between neighbours}
  strict: {type: flag, default: false, about: every region that whispers is a whisper snake}
*%

% The sentences in quotes are the published rules. A cell is worth its digit, unless the puzzle has
% doublers or the like. The ground size grows with cells x digits^2.

% "A snake with a diamond in it is a whisper snake:"
whispering(Cell) :- whisper_mark(Cell).
whispering(Next) :- whispering(Cell), joined(Cell,Next).

% "its neighbouring digits differ by at least {difference}."
may_follow(Worth,Other) :-
    whisper_snakes_difference(_,Difference), any_worth(Worth), any_worth(Other),
    |Worth-Other| >= Difference.
% reason: the whisper between {Cell} and {Next}
broken(Clue) :-
    whisper_snakes(Clue), whispering(Cell), joined(Cell,Next), worth(Cell,Worth),
    not worth(Next,Other) : may_follow(Worth,Other).

% "Two whisper snakes never touch, not even at a corner."
touch(Cell,Next) :- edge(Cell,Next), whispering(Cell), whispering(Next), not joined(Cell,Next).
touch(Cell,Other) :-
    corner(Cell,Other), whispering(Cell), whispering(Other), not same_snake(Cell,Other).
% reason: the gap between whisper snakes at {Cell} and {Other}
broken(Clue) :- whisper_snakes(Clue), touch(Cell,Other).

% A region that is found meets itself at a corner only where it bends: any longer way round would
% enclose cells of other regions, and up to size 16 too few for a whole one.
same_snake(Cell,Other) :- corner(Cell,Other), joined(Cell,Between), joined(Between,Other).
same_snake(Cell,Other) :- corner(Cell,Other), layout(Region,Cell), layout(Region,Other).

% when strict: "Any other snake whose digits differ that much is a whisper snake too."
loud(Cell) :-
    whisper_snakes_strict(_), joined(Cell,Next), worth(Cell,Worth),
    not worth(Next,Other) : may_follow(Worth,Other).
loud(Next) :- loud(Cell), joined(Cell,Next).
whispering(Cell) :- whisper_snakes_strict(_), cell(Cell), not loud(Cell).

%% check

possible_difference(Clue,0..Highest-Lowest) :-
    whisper_snakes(Clue), lowest_worth(Lowest), highest_worth(Highest).
#defined diamond/1.
has_diamond :- diamond(_).
invalid(Clue,no_snake) :- whisper_snakes(Clue), open_number(Clue), not has_diamond.

fault(Clue,too_close(Cell,Next)) :-
    whisper_snakes(Clue), whispering(Cell), edge(Cell,Next), joined(Cell,Next),
    worth(Cell,Worth), worth(Next,Other), not may_follow(Worth,Other).
fault(Clue,touch(Cell,Other)) :-
    whisper_snakes(Clue), touch(Cell,Other), (Cell,Other) <= (Third,Fourth) : touch(Third,Fourth).

%* header, continued
description: >
  Other regions are free, even if their digits happen to whisper; with `strict`, such a region
  counts as a whisper snake too.
  From "Slangen" by Nordy and Dorlir (Logic Masters Deutschland, 2024).
aliases: [dutch whisper snakes]
works_with: [digits, shape, worths]
accepts:
  whisper_mark(Cell): The cell's region is a whisper snake.
invalid:
  no_snake: without a diamond any difference may hold, so it cannot be open; give a number
faults:
  too_close(Cell,Next): "{Cell} and {Next} follow each other in a whisper snake, and differ too
    little"
  touch(Cell,Other): two whisper snakes touch, at {Cell} and {Other}
exports:
  whispering(Cell): The cell lies in a whisper snake.
draw: {shape: tint, where: whispering, legend: whisper snake, words: "{quoted}"}
examples:
  - size: 4
    regions: chaos
    rules: {snake_regions: true, whisper_snakes: {difference: 2, strict: true}}
    solution_count: 5140
*%
