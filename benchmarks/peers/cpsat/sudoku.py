"""The grid that every model starts from, and the proof of uniqueness."""

from collections.abc import Callable, Iterable, Mapping
from itertools import product
from typing import Any

from ortools.sat.python import cp_model  # type: ignore[import-not-found, unused-ignore]

from benchmarks.grids import Cell, box_of, cells_of

Variable = Any
"""A literal, an integer variable or a sum of them."""

Arcs = Mapping[tuple[Cell, Cell], Variable]


class Sudoku:
    """Each digit is there twice: as a literal in `holds` for clauses, and in `digit` for sums.

    A model adds its hidden structure to `answer`, and sets `read_hidden` to report it.
    """

    def __init__(self, size: int, givens: Mapping[Cell, int], *, boxes: bool = True) -> None:
        self.model: Any = cp_model.CpModel()
        self.size = size
        self.digits = range(1, size + 1)
        self.cells = cells_of(size)
        self.holds = {key: self.flag() for key in product(self.cells, self.digits)}
        self.digit = {cell: self.number(1, size) for cell in self.cells}
        self.answer = list(self.holds.values())
        self.read_hidden: Callable[[Callable[[Variable], int]], dict[str, Any]] = lambda _: {}
        for cell in self.cells:
            literals = [self.holds[cell, digit] for digit in self.digits]
            self.model.add_exactly_one(literals)
            self.model.add_map_domain(self.digit[cell], literals, 1)
        houses = [self.line(f"{kind}{number}") for kind in "rc" for number in self.digits]
        for box in self.digits if boxes else ():
            houses.append([cell for cell in self.cells if box_of(cell, size) == box])
        for house, digit in product(houses, self.digits):
            self.model.add_exactly_one(self.holds[cell, digit] for cell in house)
        for cell, digit in givens.items():
            self.clause(self.holds[cell, digit])

    def flag(self) -> Variable:
        return self.model.new_bool_var("")

    def number(self, least: int, most: int) -> Variable:
        return self.model.new_int_var(least, most, "")

    def clause(self, *literals: Variable) -> None:
        self.model.add_bool_or(literals)

    def require(self, constraint: Variable, *conditions: Variable) -> None:
        self.model.add(constraint).only_enforce_if(conditions)

    def any_of(self, literals: Iterable[Variable]) -> Variable:
        result, options = self.flag(), list(literals)
        self.clause(~result, *options)
        for literal in options:
            self.clause(~literal, result)
        return result

    def all_of(self, literals: Iterable[Variable]) -> Variable:
        return ~self.any_of(~literal for literal in literals)

    def relate(
        self, cell: Cell, other: Cell, fits: Callable[[int, int], bool], *conditions: Variable
    ) -> None:
        """Under the conditions, the two digits fit: each needs a partner in the other cell."""
        unless = [~condition for condition in conditions]
        for digit in self.digits:
            partners = [self.holds[other, each] for each in self.digits if fits(digit, each)]
            self.clause(*unless, ~self.holds[cell, digit], *partners)
            partners = [self.holds[cell, each] for each in self.digits if fits(each, digit)]
            self.clause(*unless, ~self.holds[other, digit], *partners)

    def line(self, name: str) -> list[Cell]:
        """The cells of a row or column, such as r3 or c5."""
        return [cell for cell in self.cells if cell["rc".index(name[0])] == int(name[1:])]

    def beside(self, cell: Cell) -> list[Cell]:
        row, column = cell
        near = (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)
        return [other for other in near if other in self.digit]

    def squares(self) -> list[tuple[Cell, Cell, Cell, Cell]]:
        """Each 2x2 block, clockwise."""
        corners = product(range(1, self.size), repeat=2)
        return [((y, x), (y, x + 1), (y + 1, x + 1), (y + 1, x)) for y, x in corners]

    def circuit(self, arcs: Arcs, visited: Mapping[Cell, Variable]) -> None:
        """The chosen arcs make one circuit, through just the visited cells."""
        node = {cell: number for number, cell in enumerate(visited)}
        steps = [(node[cell], node[other], arc) for (cell, other), arc in arcs.items()]
        self.model.add_circuit(steps + [(node[cell], node[cell], ~visited[cell]) for cell in node])

    def solutions(self, limit: int) -> list[dict[str, Any]]:
        solutions: list[dict[str, Any]] = []
        while len(solutions) < limit:
            solver = cp_model.CpSolver()
            # These models are nearly all clauses: the defaults are slower, on some by far.
            solver.parameters.num_workers = 1
            solver.parameters.linearization_level = 0
            solver.parameters.cp_model_presolve = False
            solver.parameters.cp_model_probing_level = 0
            solver.parameters.symmetry_level = 0
            status = solver.solve(self.model)
            if status == cp_model.INFEASIBLE:
                break
            if status != cp_model.OPTIMAL:
                raise RuntimeError(f"CP-SAT ended with {solver.status_name(status)}")
            rows = [self.line(f"r{number}") for number in self.digits]
            grid = [[solver.value(self.digit[cell]) for cell in row] for row in rows]
            solutions.append({"grid": grid, **self.read_hidden(solver.value)})
            self.clause(*(~literal for literal in self.answer if solver.value(literal)))
        return solutions


def walk(start: Cell, arcs: Arcs, value: Callable[[Variable], int]) -> list[Cell]:
    """The cells along the chosen arcs, until they end or come back to the start."""
    following = dict(step for step, arc in arcs.items() if value(arc))
    path = [start]
    while following.get(path[-1], start) != start:
        path.append(following[path[-1]])
    return path
