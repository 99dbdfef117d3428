"""What a person has written into the grid so far."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Set
from functools import cache
from itertools import permutations
from math import dist, inf

from snakeasp.model.geometry import Cell
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.steps import Fact
from snakeasp.workbench.steps.oracle import Oracle
from snakeasp.workbench.steps.switches import Switch


class Knowledge:
    """`stated` facts were given or deduced. `struck` are the pencil marks that a placed digit
    removes from its houses: that takes no step, but a step that rests on one names the house.

    `open` has what holds in one solution, and is not known yet.
    """

    def __init__(self, puzzle: Puzzle, oracle: Oracle, solution: Collection[Fact]) -> None:
        self._oracle = oracle
        self.one_digit_per_cell = not puzzle.board.double_cells
        self.stated: dict[int, None] = {}
        self.struck: dict[int, list[tuple[Switch, int]]] = {}
        self.open = dict.fromkeys(
            literal if fact in solution else -literal
            for literal, fact in sorted(oracle.facts.items(), key=lambda pair: pair[1].cells)
            if literal > 0
        )
        self.solution = [each for each in self.open if each > 0]
        self.marks: dict[Cell, dict[int, int]] = {}
        for literal in map(abs, self.open):
            fact = oracle.facts[literal]
            if fact.digit is not None:
                self.marks.setdefault(fact.cells[0], {})[fact.digit] = literal
        self.digits = {cell: list(digits.values()) for cell, digits in self.marks.items()}
        self.edges: dict[Cell, dict[int, Cell]] = {}
        """The neighbours of a cell, by the literal that joins or parts their regions."""
        self.routes: dict[str, list[int]] = defaultdict(list)
        """By name, the moves or links of the solution, known or not."""
        for literal in self.open:
            fact = oracle.facts[literal]
            if fact.kind == "joined" and not fact.name:
                for cell, other in permutations(fact.cells):
                    self.edges.setdefault(cell, {})[literal] = other
            elif fact.kind in ("move", "link") and fact.holds:
                self.routes[fact.name].append(literal)
        self.reached: dict[Cell, set[str]] = {}
        """The names of the snakes and routes that are known to reach a cell."""
        self._houses_at = {c: [h for h in oracle.houses if c in h.cells] for c in self.marks}
        self.turn = 0
        self.facts: list[int] = []
        """All that is known, strongest first, so that an unsatisfiable core drops the weaker."""
        self._changed: dict[Cell | None, int] = {}

    def cells(self, literal: int) -> tuple[Cell, ...]:
        return self._oracle.facts[literal].cells

    def placed(self, cells: Iterable[Cell]) -> dict[int, int | None]:
        """The known digits of these cells, by their literals."""
        literals = (each for cell in sorted(cells) for each in self.digits.get(cell, ()))
        return {each: self._oracle.facts[each].digit for each in literals if each in self.stated}

    def counted(self, switches: Iterable[Switch]) -> list[int]:
        """What a solver adds up for these reasons: the known moves that far, and digits."""
        moves = [m for route in self.routes.values() for m in route if m in self.stated]
        into = {self.cells(m)[1]: m for m in moves if self._oracle.facts[m].kind == "move"}
        found: list[int] = []
        for switch in switches:
            if switch.adds_up:
                route = [move for move in self.routes[switch.route] if move in self.stated]
                cells = {*switch.cells, *(cell for move in route for cell in self.cells(move))}
                found += [*route, *self.placed(cells)]
            elif switch.kind == "part" and len(switch.cells) == 1:
                (cell,) = switch.cells
                while cell in into:
                    found.append(move := into.pop(cell))
                    cell = self.cells(move)[0]
        return list(dict.fromkeys(found))

    def facts_near(self, cells: Collection[Cell], within: float = inf) -> list[int]:
        """The nearest first, so that none far off stands in for one that it implies."""

        @cache
        def gap(cell: Cell) -> float:
            return min((dist(cell, other) for other in cells), default=0)

        gaps = {each: max(map(gap, self.cells(each)), default=0) for each in self.facts}
        return sorted((each for each in gaps if gaps[each] <= within), key=gaps.__getitem__)

    def around(self, name: str) -> set[Cell]:
        """The cells that a snake or route is known to reach, and those beside them."""
        reached = [cell for cell, names in self.reached.items() if name in names]
        return {cell for cell in self.marks if any(dist(cell, other) <= 1 for other in reached)}

    @property
    def is_solved(self) -> bool:
        """Steps that are not taken need not be ruled out."""
        facts, required = self._oracle.facts, self._oracle.required
        needed = (g for g in self.open if g > 0 or facts[g].kind not in ("move", "link"))
        return required.isdisjoint(map(abs, needed))

    def open_in(self, area: Set[Cell]) -> list[int]:
        return [each for each in self.open if not area.isdisjoint(self.cells(each))]

    def goals(self, area: Set[Cell] | None = None) -> list[int]:
        """What is worth deducing. Nobody lists all the moves that a snake does not make."""
        facts = self._oracle.facts
        return [
            goal
            for goal in (self.open if area is None else self.open_in(area))
            if goal > 0
            or facts[goal].kind not in ("move", "link")
            or self._adjoins_route(facts[goal])
        ]

    def is_decisive(self, goal: int) -> bool:
        """One pencil mark fewer among many is not worth a long argument."""
        fact = self._oracle.facts[goal]
        return fact.holds or fact.digit is None or len(self.marks[fact.cells[0]]) < 3

    def changed(self, cells: Iterable[Cell | None]) -> int:
        """The last turn in which anything was learnt about these cells."""
        return max((self._changed.get(cell, 0) for cell in (None, *cells)), default=0)

    def learn(self, literals: Iterable[int]) -> None:
        self.turn += 1
        for literal in literals:
            self.stated[literal] = None
            self.struck.pop(literal, None)
            self._close(literal)
            fact = self._oracle.facts[literal]
            if fact.is_placement:
                self._strike(literal, fact)
            elif fact.holds and fact.kind in ("move", "link", "route"):
                self.reached |= {c: {fact.name, *self.reached.get(c, ())} for c in fact.cells}
        marks = [each for each in self.stated if self._oracle.facts[each].kind == "mark"]
        others = [each for each in reversed(self.stated) if self._oracle.facts[each].kind != "mark"]
        self.facts = [*(m for m in marks if m > 0), *others, *(m for m in marks if m < 0)]
        self.facts += self.struck

    def _strike(self, placed: int, fact: Fact) -> None:
        (cell,) = fact.cells
        for other in {*self.digits[cell]} - {placed} if self.one_digit_per_cell else ():
            self._close(-other)
            self.stated.pop(-other, None)
            self.struck.pop(-other, None)
        for house in self._houses_at.get(cell, ()):
            for other_cell in sorted(house.cells - {cell}):
                literal = self._oracle.literals.get(fact._replace(cells=(other_cell,)))
                is_filled = self.one_digit_per_cell and not self.marks.get(other_cell)
                if literal and not is_filled and -literal not in self.stated:
                    self.struck.setdefault(-literal, []).append((house, placed))
                    self._close(-literal)

    def _close(self, literal: int) -> None:
        if literal in self.open:
            del self.open[literal]
            fact = self._oracle.facts[literal]
            self._changed |= dict.fromkeys(fact.cells or [None], self.turn)
            if fact.digit is not None:
                del self.marks[fact.cells[0]][fact.digit]

    def _adjoins_route(self, fact: Fact) -> bool:
        if fact.kind == "move":
            head, food = fact.cells
            ahead = (self.cells(move)[0] for move in self.routes[fact.name] if move in self.open)
            is_head = fact.name in self.reached.get(head, ()) and head in ahead
            return is_head and dist(head, food) < 2 and food not in self.reached
        return any(fact.name in self.reached.get(cell, ()) for cell in fact.cells)
