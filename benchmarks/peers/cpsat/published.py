"""Published sudokus with a hidden snake or loop, each from the clues in its case file."""

from collections.abc import Callable, Sequence
from itertools import combinations, product
from typing import Any, Literal

from benchmarks.grids import Cell, box_of, cell_name, cell_of
from benchmarks.peers.cpsat.sudoku import Sudoku, Variable, walk

Clues = dict[str, Any]

_SIZE = 9
_DIRECTIONS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


class _Route:
    """A snake between two ends, or a loop. `apart` says where it may not touch itself."""

    def __init__(
        self, sudoku: Sudoku, ends: Sequence[str], apart: Literal["edges", "corners"] | None
    ) -> None:
        self.ends = list(map(cell_of, ends))
        self.on = {cell: sudoku.flag() for cell in sudoku.cells}
        self.arcs = {(c, near): sudoku.flag() for c in sudoku.cells for near in sudoku.beside(c)}
        self.links = {
            (cell, near): sudoku.any_of([arc, self.arcs[near, cell]])
            for (cell, near), arc in self.arcs.items()
            if cell < near
        }
        closing = {}
        if self.ends:
            closing[self.ends[1], self.ends[0]] = self.on[self.ends[0]]
            sudoku.clause(self.on[self.ends[0]])
        else:
            self._orient(sudoku)
        sudoku.circuit(self.arcs | closing, self.on)
        for cell, is_on in self.on.items():
            touching = [link for edge, link in self.links.items() if cell in edge]
            sudoku.model.add(sum(touching) == (1 if cell in self.ends else 2) * is_on)
        for (cell, near), link in self.links.items() if apart else ():
            sudoku.clause(~self.on[cell], ~self.on[near], link)
        for square in sudoku.squares() if apart == "corners" else ():
            first, second, third, fourth = (self.on[cell] for cell in square)
            sudoku.clause(~first, ~third, second, fourth)
            sudoku.clause(first, third, ~second, ~fourth)
        sudoku.answer += [*self.links.values(), *(~link for link in self.links.values())]
        sudoku.read_hidden = self._read

    def _orient(self, sudoku: Sudoku) -> None:
        """There is a loop, and it runs clockwise: it leaves its first cell to the right."""
        sudoku.clause(*self.on.values())
        for index, (row, column) in enumerate(sudoku.cells):
            if (down := ((row, column), (row + 1, column))) in self.arcs:
                sudoku.clause(~self.arcs[down], *(self.on[cell] for cell in sudoku.cells[:index]))

    def _read(self, value: Callable[[Variable], int]) -> dict[str, Any]:
        start = next(iter(self.ends or (cell for cell, is_on in self.on.items() if value(is_on))))
        cells = list(map(cell_name, walk(start, self.arcs, value)))
        return {"routes": [{"cells": cells, "closed": not self.ends}]}


def published(name: str, clues: Clues) -> Sudoku:
    givens = {cell_of(cell): digit for cell, digit in clues.get("givens", {}).items()}
    sudoku = Sudoku(_SIZE, givens)
    _MODELS[name](sudoku, clues)
    return sudoku


def _pairs(pairs: Sequence[Sequence[str]]) -> list[tuple[Cell, Cell]]:
    return [(cell_of(cell), cell_of(other)) for cell, other in pairs]


def _is_odd(sudoku: Sudoku, cell: Cell) -> Variable:
    return sudoku.any_of(sudoku.holds[cell, digit] for digit in sudoku.digits[::2])


def _sum_of_distinct(sudoku: Sudoku, counted: dict[Cell, Variable]) -> Variable:
    """The sum of the counted cells of one line, taken over its digits, which propagates best."""
    present = {digit: sudoku.flag() for digit in sudoku.digits}
    for (cell, is_counted), digit in product(counted.items(), sudoku.digits):
        sudoku.clause(~sudoku.holds[cell, digit], ~is_counted, present[digit])
        sudoku.clause(~sudoku.holds[cell, digit], is_counted, ~present[digit])
    sudoku.model.add(sum(present.values()) == sum(counted.values()))
    return sum(digit * is_present for digit, is_present in present.items())


def _sum_snake(sudoku: Sudoku, clues: Clues) -> None:
    route = _Route(sudoku, clues["ends"], "corners")
    for line, total in (clues["row_snake_sums"] | clues["column_snake_sums"]).items():
        counted = {cell: route.on[cell] for cell in sudoku.line(line)}
        sudoku.model.add(_sum_of_distinct(sudoku, counted) == total)


def _odd_snake(sudoku: Sudoku, clues: Clues) -> None:
    route = _Route(sudoku, clues["ends"], "edges")
    for cell, is_on in route.on.items():
        sudoku.clause(~is_on, _is_odd(sudoku, cell))
    for cell, other in _pairs(clues["cross_marks"]):
        sudoku.model.add_exactly_one(route.on[cell], route.on[other])


def _snake_sandwich(sudoku: Sudoku, clues: Clues) -> None:
    route = _Route(sudoku, (clues["start"], clues["finish"]), None)
    for (cell, following), arc in route.arcs.items():
        sudoku.relate(cell, following, lambda a, b: b == a % _SIZE + 1, arc)
    for line, total in (clues["row_sandwiches"] | clues["column_sandwiches"]).items():
        cells = sudoku.line(line)
        crust = [sudoku.any_of(sudoku.holds[cell, each] for each in (1, _SIZE)) for cell in cells]
        inside = {
            cell: sudoku.all_of(map(sudoku.any_of, (crust[:index], crust[index + 1 :])))
            for index, cell in enumerate(cells)
        }
        sudoku.model.add(_sum_of_distinct(sudoku, inside) == total)


def _parity_loop(sudoku: Sudoku, clues: Clues) -> None:
    route = _Route(sudoku, (), None)
    odd = {cell: _is_odd(sudoku, cell) for cell in sudoku.cells}
    for (cell, near), link in route.links.items():
        like = odd[near] if box_of(cell, _SIZE) == box_of(near, _SIZE) else ~odd[near]
        sudoku.clause(~link, ~odd[cell], like)
        sudoku.clause(~link, odd[cell], ~like)
    for cell in map(cell_of, clues["circles"]):
        block = [c for c in sudoku.cells if max(abs(c[0] - cell[0]), abs(c[1] - cell[1])) <= 1]
        sudoku.clause(route.on[cell])
        sudoku.model.add(sum(route.on[each] for each in block) == sudoku.digit[cell])
    for cell, other in _pairs(clues["x_pairs"]):
        sudoku.relate(cell, other, lambda a, b: a + b == 10)
    for cell, other in _pairs(clues["v_pairs"]):
        sudoku.relate(cell, other, lambda a, b: a + b == 5)


def _loopy_circles(sudoku: Sudoku, clues: Clues) -> None:
    route = _Route(sudoku, (), "corners")
    circles = list(map(cell_of, clues["circles"]))
    for side in route.on, {cell: ~is_on for cell, is_on in route.on.items()}:
        used = {digit: sudoku.flag() for digit in sudoku.digits}
        for digit, is_used in used.items():
            holders = [sudoku.all_of([side[cell], sudoku.holds[cell, digit]]) for cell in circles]
            sudoku.model.add(sum(holders) == digit * is_used)
        # Implied: the digits on a side add up to the number of its circles.
        total = sum(digit * is_used for digit, is_used in used.items())
        sudoku.model.add(total == sum(side[cell] for cell in circles))
    for cell, other in _pairs(clues["white_dots"]):
        sudoku.relate(cell, other, lambda a, b: abs(a - b) == 1)
        sudoku.model.add(route.on[cell] == route.on[other])
    for cell, other in _pairs(clues["black_dots"]):
        sudoku.relate(cell, other, lambda a, b: a == 2 * b or b == 2 * a)
        sudoku.model.add_exactly_one(route.on[cell], route.on[other])


def _whispering_loop(sudoku: Sudoku, clues: Clues) -> None:
    route = _Route(sudoku, (), "corners")
    for (cell, near), link in route.links.items():
        sudoku.relate(cell, near, lambda a, b: abs(a - b) >= 5, link)
    for name, direction in clues["arrows"].items():
        (row, column), (down, right) = cell_of(name), _DIRECTIONS[direction]
        ray = [(row + down * far, column + right * far) for far in sudoku.digits]
        ray = [cell for cell in ray if cell in route.on]
        in_view = {cell: [route.on[cell]] for cell in ray}
        for near, far in combinations(ray, 2):
            is_higher = sudoku.flag()
            sudoku.require(sudoku.digit[near] > sudoku.digit[far], is_higher)
            sudoku.require(sudoku.digit[near] < sudoku.digit[far], ~is_higher)
            in_view[far].append(~sudoku.all_of([route.on[near], is_higher]))
        sudoku.model.add(sum(map(sudoku.all_of, in_view.values())) == sudoku.digit[row, column])


_MODELS = {
    "loopy-circles": _loopy_circles,
    "parity-loop": _parity_loop,
    "snake-sandwich": _snake_sandwich,
    "snake-sudoku-tsunami": _odd_snake,
    "sum-snake": _sum_snake,
    "whispering-loop-skyscrapers": _whispering_loop,
}
