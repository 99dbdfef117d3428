%* speed_with: [digits, shape, worths, open_numbers] *%

% What lies in the region has its name, and a border parts it from what does not.
mate(Clue,Home,Cell) :- home(Clue,Home), counted(Clue,Cell).
broken(Clue) :- mate(Clue,_,Cell), watched(Clue,Next), joined(Cell,Next), not counted(Clue,Next).
broken(Clue) :- mate(Clue,_,Cell), counted(Clue,Next), edge(Cell,Next), not joined(Cell,Next).
broken(Clue) :- mate(Clue,Home,Cell), region(Region,Home), not region(Region,Cell).
broken(Clue) :- mate(Clue,Home,Cell), region(Region,Cell), not region(Region,Home).
