title: Skiing through the fog
author: ElChiglia
source: https://sudokupad.app/29nTttfqqt
description: >
  Normal sudoku rules apply. A skier goes from r2c1 to r7c9, left, right or down, visiting no cell
  twice, on digits that are low (1-4) and high (6-9) in turn. Each gate is a between line of three
  cells: the skier passes through its middle and touches neither pole. Gates with and without a red
  square take turns, and the n-th gate passed has n in one of its poles. White dots join consecutive
  digits, black dots a digit and its double, and an X two that add up to 10.
size: 9
rules:
  white_dots:
    - r2c4 r3c4
    - r1c5 r1c6
    - r7c3 r8c3
  black_dots:
    - r1c1 r2c1
    - r2c1 r3c1
    - r6c1 r6c2
  x_pairs:
    - r2c1 r2c2
    - r9c6 r9c7
    - r4c8 r4c9
  between_lines:
    - r1c2 r2c2 r3c2
    - r3c3 r2c4 r1c5
    - r3c7 r3c8 r3c9
    - r3c6 r4c6 r5c6
    - r5c4 r5c3 r5c2
    - r6c5 r7c5 r8c5
    - r6c8 r7c8 r8c8
  hidden_snakes: {start: r2c1, finish: r7c9}
  on_route: r2c2 r2c4 r3c8 r4c6 r5c3 r7c5 r7c8
  off_route: r1c2 r3c2 r3c3 r1c5 r3c7 r3c9 r3c6 r5c6 r5c4 r5c2 r6c5 r8c5 r6c8 r8c8
  along_routes: {digits: 1 2 3 4 6 7 8 9, steps: left right down}
  hidden_groups: {alternate: 1 2 3 4}
asp: |
  %*
  summary: >
    Each thin grey line is a gate. The gates are passed red and not red in turn, and the n-th has n
    in one of its circles. The snake passes the gate in r2c4 from one side to the other: it joins
    neither r2c3 to r1c4 there, nor r2c5 to r3c4.
  uses: [routes]
  draw: {shape: square, at: red, color: red, legend: red gate, words: A red square marks a red gate.}
  *%
  gate(Gate,Cell) :- between_line_cells(Gate,2,Cell).
  is_gate(Cell) :- gate(_,Cell).
  red(r2c4; r4c6; r7c5).

  % "The slanting gate is crossed, not grazed."
  :- linked(_,r2c4,r2c3), linked(_,r2c4,r1c4).
  :- linked(_,r2c4,r2c5), linked(_,r2c4,r3c4).

  % "The n-th gate has n in one of its poles."
  passed(Cell,0) :- starts_at(_,Cell).
  passed(Next,Gates) :- passed(Cell,Gates), step(_,Cell,Next), not is_gate(Next).
  passed(Next,Gates+1) :- passed(Cell,Gates), step(_,Cell,Next), is_gate(Next), Gates < 7.
  :- gate(Gate,Cell), passed(Cell,Number), between_line_cells(Gate,1,One),
      between_line_cells(Gate,3,Other), not value(One,Number), not value(Other,Number).

  % "The gates are red and blue in turn."
  red_gate(Number) :- red(Cell), passed(Cell,Number).
  :- Number = 1..6, red_gate(Number), red_gate(Number+1).
  :- Number = 1..6, not red_gate(Number), not red_gate(Number+1).
solution:
  grid: |
    875423169
    463719285
    219658743
    752836491
    198574632
    634192578
    546381927
    327965814
    981247356
