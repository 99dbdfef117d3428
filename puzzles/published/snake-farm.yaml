title: Snake Farm
author: Cris Moore
source: https://app.crackingthecryptic.com/ot5h01fnjr
description: >
  Normal sudoku rules apply. Besides the boxes, divide the grid into nine snakes of nine cells. From
  tail to head, a snake only ever steps up or right, and no digit repeats on it. Some heads and
  tails are given, with the cells next to them. The digits of the snake through r1c7 rise from tail
  to head. A white dot joins consecutive digits, and a black dot a digit and its double. Not all
  dots are given.
size: 9
rules:
  hidden_snakes: {count: 9, length: 9, directed: true}
  along_routes: {distinct: true}
  white_dots: [r9c7 r9c6, r5c2 r6c2, r1c1 r2c1, r4c2 r5c2]
  black_dots: [r3c9 r4c9, r3c5 r3c6]
asp: |
  %*
  summary: >
    From tail to head, a snake only ever steps up or right.
  uses: [routes, digit_pairs]
  draw:
    - {shape: line, at: head, color: green, legend: head, words: A green line joins a neck to a head.}
    - {shape: circle, at: head, part: last, color: green, legend: head, words: The head is circled.}
    - shape: line
      at: tail
      color: brown
      legend: tail
      words: A brown line is the first step of a snake, from its tail.
    - shape: tint
      at: r1c7
      color: blue
      legend: rising snake
      words: The digits of the snake through the blue cell rise from tail to head.
  *%
  % "A snake only ever steps up or right."
  barred("snake",(Row,Column),(Row+1,Column; Row,Column-1)) :- cell((Row,Column)).

  % "Some heads and tails are given, with the cells next to them."
  head(r4c4,r4c5; r2c3,r2c4; r4c9,r3c9).
  tail(r9c4,r8c4; r6c6,r5c6).
  :- head(Neck,Head), not step("snake",Neck,Head).
  :- head(_,Head), not finishes_at("snake",Head).
  :- tail(Tail,Next), not step("snake",Tail,Next).
  :- tail(Tail,_), not starts_at("snake",Tail).

  % "The digits of the snake through r1c7 rise."
  blue(r1c7).
  blue(Next) :- blue(Cell), linked(_,Cell,Next).
  relation(blue_snake,rising).
  pair(blue_snake,Cell,Next) :- blue(Cell), step(_,Cell,Next).
solution:
  grid: |
    563712894
    418956723
    972348651
    851469372
    249537186
    637281549
    385194267
    124675938
    796823415
  routes:
    - {name: snake, cells: r4c1 r3c1 r2c1 r1c1 r1c2 r1c3 r1c4 r1c5 r1c6}
    - {name: snake, cells: r4c3 r3c3 r3c4 r3c5 r2c5 r2c6 r2c7 r1c7 r1c8}
    - {name: snake, cells: r6c6 r5c6 r4c6 r3c6 r3c7 r3c8 r2c8 r2c9 r1c9}
    - {name: snake, cells: r7c1 r6c1 r5c1 r5c2 r4c2 r3c2 r2c2 r2c3 r2c4}
    - {name: snake, cells: r8c1 r8c2 r7c2 r6c2 r6c3 r5c3 r5c4 r4c4 r4c5}
    - {name: snake, cells: r8c6 r8c7 r8c8 r7c8 r6c8 r5c8 r4c8 r4c9 r3c9}
    - {name: snake, cells: r9c1 r9c2 r9c3 r8c3 r7c3 r7c4 r6c4 r6c5 r5c5}
    - {name: snake, cells: r9c4 r8c4 r8c5 r7c5 r7c6 r7c7 r6c7 r5c7 r4c7}
    - {name: snake, cells: r9c5 r9c6 r9c7 r9c8 r9c9 r8c9 r7c9 r6c9 r5c9}
