%*
format: 2
kind: library
summary: Hidden sets of cells by name, so that one clue can look at a route or at shading alike.
*%

names_one(Clue) :- looks_at(Clue,_).
has_default :- default_set(_).
meant(Clue,Name) :- about_sets(Clue), looks_at(Clue,Name).
meant(Clue,Name) :- about_sets(Clue), not names_one(Clue), default_set(Name).
meant(Clue,Name) :- about_sets(Clue), not names_one(Clue), fallback_set(Name), not has_default.

covered(Clue,Cell) :- meant(Clue,Name), in_set(Name,Cell).

%% check

invalid(Clue,nothing_hidden) :- about_sets(Clue), #count { Name : meant(Clue,Name) } = 0.
invalid(Clue,unknown(Name)) :- meant(Clue,Name), not hidden_set(Name).

%* header, continued
description: >
  Each route's name is such a set, and so are "shaded" and "unshaded". Add one of your own, and
  hidden_counts, hidden_sums and hidden_sight can look at it too.
works_with: [digits, shape, empty_cells, double_cells, worths]
accepts:
  hidden_set(Name): There is such a set. Name is text, and this is a fact.
  in_set(Name,Cell): The cell is in it.
  default_set(Name): A clue that names no set looks at all of these together.
  fallback_set(Name): It looks at this one if there is no default_set.
  looks_at(Clue,Name): The set that the clue names.
  about_sets(Clue): The clue is about the set it names, or else about the default.
exports:
  covered(Clue,Cell): The cell is in a set that the clue is about.
invalid:
  nothing_hidden: there is nothing to look at; add hidden_snakes, hidden_loops or shading,
    or name parts or digit_kinds under 'of'
  unknown(Name): there is no route or shading named {Name}; use the name of a hidden snake or loop,
    or with shading 'shaded' or 'unshaded'; for parts add hidden_parts, and for a kind of digit
    digit_kinds
draw:
  - {phrase: snakes, when: {rules: [hidden_snakes, snake_heads]}, words: snake}
  - {phrase: loops, when: {rules: hidden_loops}, words: loop}
  - {phrase: mixed, words: "{snakes} or {loops}"}
  - {phrase: kind, words: "{mixed}"}
  - {phrase: kind, words: "{snakes}"}
  - {phrase: kind, words: "{loops}"}
  - {phrase: kind, words: route}
  - {phrase: route_meant, when: {route: [snake, loop]}, words: "{route}"}
  - {phrase: route_meant, words: "{route} path"}
  - {phrase: route_meant, words: "{kind}"}
  - {phrase: routed, when: {rules: routes}, words: ""}
  - {phrase: shaded, when: {rules: shading}, words: ""}
  - {phrase: divided, when: {rules: hidden_parts}, words: ""}
  - {phrase: parted, when: {of: parts}, words: ""}
  - {phrase: parted, when: divided, unless: [of, routed, shaded], words: ""}
  - {phrase: sorted, when: {of: [modular, entropic]}, words: ""}
  - {phrase: sorted, when: {rules: digit_kinds}, unless: [of, routed, shaded, divided], words: ""}
  - {phrase: member, when: [parted, cell], words: in its own region}
  - {phrase: member, when: parted, words: in a region}
  - {phrase: member, when: sorted, words: of the same kind as its own digit}
  - phrase: member
    when: {of: [shaded, unshaded, odd, even, low, middle, high]}
    words: "{of}"
  - {phrase: member, when: {of: [snake, loop]}, words: "on a {of}"}
  - {phrase: member, words: "part of “{of}”"}
  - {phrase: member, when: {rules: shading}, unless: [snakes, loops], words: shaded}
  - {phrase: member, words: "on a {kind}"}
  - {phrase: sought, when: {side: off}, words: "not {member}"}
  - {phrase: sought, when: parted, words: "{member}"}
  - {phrase: sought, when: sorted, words: "{member}"}
  - {phrase: sought, when: {side: own, member: shaded}, words: of its own colour}
  - {phrase: sought, when: {side: own}, words: "of its own cell's kind ({member} or not)"}
  - {phrase: sought, words: "{member}"}
*%
