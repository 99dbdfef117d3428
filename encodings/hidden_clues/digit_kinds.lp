%*
format: 2
summary: Names a kind of digit, whose cells other clues can then count, add up or see.
clue: kind
uses: [hidden_sets, divisions, digit_pairs]
fields:
  name: {type: name, repeats: true, about: what other clues call it}
  digits: {type: digits, optional: true, about: the digits of this kind}
*%

% "A kind is a list of digits, or one of the customary ones." Class tells kinds of one name apart.
listed(Clue) :- kind_digits(Clue,_,_).
class(Name,Clue,Digit) :- kind_name(Clue,Name), kind_digits(Clue,_,Digit).
class(Name,Class,Digit) :- kind_name(Clue,Name), not listed(Clue), customary(Name,Class,Digit).

customary("odd",odd,Digit) :- digit(Digit), Digit\2 = 1.
customary("even",even,Digit) :- digit(Digit), Digit\2 = 0.
customary("low",low,Digit) :- third(Digit,1).
customary("middle",middle,Digit) :- third(Digit,2).
customary("high",high,Digit) :- third(Digit,3).
customary("modular",Digit\3,Digit) :- digit(Digit).
customary("entropic",Third,Digit) :- third(Digit,Third).

of_class(Name,Class,Cell) :- class(Name,Class,Digit), cell(Cell), value(Cell,Digit).

% One kind is a hidden set of cells, and several are a division.
sorts(Name) :- kind_name(Clue,Name), not listed(Clue), Name = ("modular";"entropic").
sorts(Name) :- kind_name(Clue,Name), kind_name(Other,Name), listed(Clue), Other != Clue.
hidden_set(Name) :- kind_name(_,Name), not sorts(Name).
in_set(Name,Cell) :- of_class(Name,_,Cell), not sorts(Name).
division(Name) :- sorts(Name).
in_division(Name,Cell) :- of_class(Name,_,Cell), sorts(Name).
alike(Name,Cell,Other) :-
    compared(Name,Cell,Other), of_class(Name,Class,Cell), of_class(Name,Class,Other).

%% check

known("odd";"even";"low";"middle";"high";"modular";"entropic").
invalid(Clue,unknown(Name)) :- kind_name(Clue,Name), not listed(Clue), not known(Name).
invalid(Clue,twice(Digit)) :-
    kind_name(Clue,Name), class(Name,Clue,Digit), class(Name,Class,Digit), Class < Clue.
invalid(Clue,taken(Name)) :- kind_name(Clue,Name), default_set(Name).
invalid(Clue,taken(Name)) :- kind_name(Clue,Name), Name = ("shaded";"unshaded").

%* header, continued
description: >
  Write the name under `of` in hidden_counts, hidden_sums, hidden_sight, outside_sight,
  hidden_groups, hidden_parts or part_sizes.
  `odd`, `even`, and the thirds `low`, `middle` and `high` need no
  `digits`. `modular` (by remainder on division by 3), `entropic` (by thirds) and a name that is
  given several times each stand for several kinds: a count, sum or sight is then after the cells
  of its own cell's kind.
aliases: [digit classes, parity counts, parity arrows, modular arrows]
works_with: [digits, shape, empty_cells, worths]
invalid:
  unknown(Name): "say which digits are {Name}, as in 'digits: 1 2 3'; without, the name is odd,
    even, low, middle, high, modular or entropic"
  twice(Digit): the digit {Digit} is of two kinds with one name; keep it in one
  taken(Name): a route or a colour is named {Name} too; choose another name
draw:
  - {phrase: nine, when: {size: 9}, unless: {rules: digits}, words: ""}
  - {phrase: thirds, when: {name: [low, middle, high, entropic]}, words: "{nine}"}
  - {when: digits, words: "Digits of the kind “{name}” are {digits:and}."}
  - {when: {name: [odd, even]}, unless: digits, words: ""}
  - when: thirds
    unless: digits
    words: Low digits are 1-3, middle ones 4-6 and high ones 7-9.
  - when: {name: [low, middle, high, entropic]}
    unless: [digits, nine]
    words: Low are the smallest digits and high the largest, each as near to a third as can be.
  - when: {name: modular}
    unless: digits
    words: Digits are of one kind if they have the same remainder on division by 3.
  - {when: {name: modular}, unless: digits, legend: kinds of digit by remainder on division by 3}
  - {when: digits, legend: "{name}: {digits:and}"}
  - {when: {name: [low, middle, high, entropic]}, unless: digits, legend: digits in thirds}
examples:
  - size: 4
    rules: {digit_kinds: odd, hidden_counts: {cell: r2c2, of: odd}}
    solution_count: 72
*%
