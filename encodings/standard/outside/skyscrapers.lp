%*
format: 2
summary: The clue counts the digits of its row or column that are larger than all before them.
clue: skyscraper
uses: [board, digit_order, outside_views, worths]
fields:
  cell: {type: outside, about: "the clue's place outside the grid, such as r0c2"}
  count: {type: number, min: 1, open: true, about: how many are seen from there}
*%

viewpoint(Clue,Place) :- skyscraper_cell(Clue,Place).

% Some cell up to this index is at least so high.
skyline(Clue,Index,Height) :-
    skyscraper(Clue), in_view(Clue,Index,Cell), worth_at_least(Cell,Height).
skyline(Clue,Index+1,Height) :- skyline(Clue,Index,Height), in_view(Clue,Index+1,Cell).

% "A cell is seen if it is higher than all before it."
seen(Clue,Index) :- skyline(Clue,Index,Height), not skyline(Clue,Index-1,Height).
broken(Clue) :- skyscraper_count(Clue,Count), #count { Index : seen(Clue,Index) } != Count.

%% check

possible_count(Clue,Index) :- skyscraper(Clue), in_view(Clue,Index,_).

%% generate

% Offer a clue at both ends of each row and column.
offered((Row,(0;Columns+1))) :- placing(_), cell((Row,_)), column_count(Columns).
offered(((0;Rows+1),Column)) :- placing(_), cell((_,Column)), row_count(Rows).
viewpoint(offer(Place),Place) :- offered(Place).
offered_cell(Place,Place) :- offered(Place).
height(Place,Index,Worth) :- in_view(offer(Place),Index,Cell), worth(Cell,Worth).
hidden(Place,Index) :-
    height(Place,Index,Worth), height(Place,Before,Higher), Before < Index, Higher >= Worth.
offered_count(Place,Count) :-
    offered(Place), Count = #count { Index : height(Place,Index,_), not hidden(Place,Index) }.

%* header, continued
aliases: [towers]
works_with: [digits, shape, double_cells, worths]
independent: true
looks:
  - mark: outside
    label: count
    names: [skyscraper]
    says: [building & seen|visible|see]
    words: height how many row column or direction taller smaller shorter block blocking hide view
      behind can looking side amounts
place: reading
invalid:
  too_many(Count,Cells): "{Count} cannot be seen among {Cells} cells; give a smaller count"
draw:
  shape: label
  at: cell
  label: "{count}"
  color: green
  words: >
    Digits are the heights of skyscrapers. A green number outside the grid counts those that are
    seen from there, where taller ones hide shorter ones behind them.
examples:
  - {size: 4, rules: {skyscrapers: {cell: r1c5, count: 2}}, solution_count: 132}
*%
