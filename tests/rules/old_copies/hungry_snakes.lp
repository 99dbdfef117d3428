%*
format: 1
summary: Snakes eat digits step by step, fight over them, and hide at a given size.
description: |
  1. A snake's size is the sum of its cells' digits.
  2. In each step, every snake that is still out eats one cell that shares an edge with its head.
     That cell becomes its head. The tail stays, and a snake may run beside itself or others.
  3. A cell is edible if it is no stone, has never been part of any snake, and three times its
     digit is at most the snake's size before this step.
  4. A snake takes the largest edible digit that it can get. Between two equal ones it turns
     rather than goes straight.
  5. Within a step, smaller snakes choose first, and a larger one takes the best that is left.
     Two snakes of equal size that choose the same cell die, and so does one with nothing to eat:
     that grid is no solution.
  6. A snake whose head is on its door, the cell next to its hideout, hides at once, even at the
     start. Its size must then be exactly `size`. Every snake must hide.

  From "Four Hungry Snakes" by Mad-Tyas (Logic Masters Deutschland, 2021). The source leaves three
  points open, and these are our readings: all snakes move in the same step; a hidden snake's cells
  stay eaten; and choosing strictly in order of size settles chains of fights, and ties with a
  smaller third snake.
clue: hungry_snake
uses: [feeding_moves, feeding_sizes, feeding_choice, feeding_story, feeding_faults, feeding_setup]
place: sketch
fields:
  name: {type: name, about: any text; a colour's name also colours the snake}
  body: {type: cells, min: 2, steps: edge, about: the cells from tail to head}
  hideout: {type: outside, about: the place outside the grid next to the door}
  size: {type: number, min: 0, about: the size at which it hides}
exports:
  on_snake(Name,Cell): The cell is part of the snake in the end. Name is a string, such as "red".
invalid:
  on_stone(Snake,Cell): "{Snake} lies on the stone at {Cell}; move one of them"
  overlap(Snake,Other,Cell): "{Snake} and {Other} both lie on {Cell}; move one of them"
draw:
  - words: Snakes eat their way to their hideouts, which lie outside the grid.
  - {shape: snake, at: body, legend: body at the start}
  - {shape: label, at: hideout, label: "{size}"}
  - words: >
      A snake's size is the sum of its digits. In each step, every snake that is still out eats a
      cell that shares an edge with its head. That cell becomes its head, and the tail stays.

      A cell is edible if it has never been part of a snake, and its digit is at most a third of
      the snake's size. A snake takes the largest digit that it can get. Between two equal ones it
      turns rather than goes straight.

      Within a step, smaller snakes choose first. Two snakes of equal size never choose the same
      cell, and no snake is left with nothing to eat.

      A snake hides as soon as its head is next to its own hideout. Its size must then be the number
      in the hideout. Every snake must hide.
examples:
  - grid: 1234 3412 2143 4321
    rules:
      hungry_snakes: {name: red, body: r2c2 r2c3 r3c3, hideout: r3c5, size: 12}
    solution:
      snakes: {red: r2c2 r2c3 r3c3 r3c4}
*%

% The rules stand in the feeding_*.lp files: bounds, moves, sizes and choice. Three more serve
% --trace, `check` and `generate`. This file checks the clues and gives the answer.

#defined stone_at/1.

invalid(Snake,on_stone(Snake,Cell)) :- hungry_snake_body(Snake,_,Cell), stone_at(Cell).
invalid(Snake,overlap(Snake,Other,Cell)) :-
    hungry_snake_body(Snake,_,Cell), hungry_snake_body(Other,_,Cell), Other < Snake.

% The whole snake is its body at the start, and then each move of its head.
snake_start(Name,Cell) :- hungry_snake_name(Snake,Name), hungry_snake_body(Snake,1,Cell).
snake_step(Name,Cell,Next) :-
    hungry_snake_name(Snake,Name),
    hungry_snake_body(Snake,Index,Cell), hungry_snake_body(Snake,Index+1,Next).
snake_step(Name,Cell,Next) :- hungry_snake_name(Snake,Name), visits(Snake,Cell), move(Cell,Next).

on_snake(Name,Cell) :- snake_start(Name,Cell).
on_snake(Name,Cell) :- snake_step(Name,_,Cell).

% For `generate`: offer the snakes that feeding_setup.lp makes up.
offered(Key) :- new_name(Key,_).
offered_name(Key,Name) :- new_name(Key,Name).
offered_body(Key,Index,Cell) :- new_body(Key,Index,Cell).
offered_hideout(Key,Hideout) :- new_hideout(Key,Hideout).
offered_size(Key,Size) :- new_size(Key,Size).
plan(stop(Name,Step,Cell)) :- new_stop(Name,Step,Cell).
