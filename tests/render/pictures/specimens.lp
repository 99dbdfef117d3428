%*
format: 1
summary: One specimen of each shape. It forbids nothing.
fields:
  kind:
    type: choice
    options: [whisper, renban, loop, thermometer, slow, arrow, between, lockout, cage, odd, even,
      minimum, maximum, pointer, white, black, x, less, quadruple, wall, outside, grid, nothing]
  cells: {type: cells, optional: true}
  pill: {type: cells, optional: true}
  place: {type: outside, optional: true, corners: true}
  direction: {type: direction, optional: true}
  numbers: {type: numbers, optional: true}
draw:
  - {when: {kind: whisper}, legend: "{kind}", shape: line, at: cells, color: green}
  - {when: {kind: renban}, legend: "{kind}", shape: line, at: cells, color: purple}
  - {when: {kind: loop}, legend: "{kind}", shape: line, at: cells, color: orange, closed: true}
  - {when: {kind: thermometer}, legend: "{kind}", shape: thermometer, at: cells}
  - {when: {kind: slow}, legend: "{kind}", shape: thermometer, at: cells, dashed: true}
  - {when: {kind: arrow}, legend: "{kind}", shape: arrow, at: cells, start: pill}
  - {when: {kind: [between, lockout]}, legend: "{kind}", shape: line, at: cells, width: thin}
  - {when: {kind: between}, legend: "{kind}", shape: circle, at: cells, part: ends}
  - {when: {kind: lockout}, legend: "{kind}", shape: diamond, at: cells, part: ends, color: blue}
  - {when: {kind: cage}, legend: "{kind}", shape: cage, at: cells, label: "{numbers}"}
  - {when: {kind: odd}, legend: "{kind}", shape: circle, at: cells, solid: true}
  - {when: {kind: even}, legend: "{kind}", shape: square, at: cells, solid: true}
  - {when: {kind: minimum}, legend: "{kind}", shape: minimum, at: cells}
  - {when: {kind: maximum}, legend: "{kind}", shape: maximum, at: cells}
  - {when: {kind: pointer}, legend: "{kind}", shape: pointer, at: cells, toward: direction}
  - {when: {kind: white}, legend: "{kind}", shape: dot, at: cells, label: "{numbers}"}
  - {when: {kind: black}, legend: "{kind}", shape: dot, at: cells, label: "{numbers}", solid: true}
  - {when: {kind: x}, legend: "{kind}", shape: label, at: cells, label: X}
  - {when: {kind: less}, legend: "{kind}", shape: chevron, at: cells}
  - {when: {kind: quadruple}, legend: "{kind}", shape: dot, at: cells, part: corner, label: "{numbers}"}
  - {when: {kind: wall}, legend: "{kind}", shape: wall, at: cells}
  - {when: {kind: outside}, legend: "{kind}", shape: label, at: place, label: "{numbers}", toward: direction}
  - {when: {kind: grid}, legend: diagonal, shape: line, grid: diagonal, width: thin, color: cyan}
*%

% Every field is read, as a rule file must.
broken(Clue) :-
    specimens_kind(Clue,_), specimens_cells(Clue,0,_), specimens_pill(Clue,_,_),
    specimens_direction(Clue,_).
