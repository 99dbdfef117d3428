"""Any board, digits and worths by brute force."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations, permutations, product

from tests.referee.sudoku import name, names


@dataclass(frozen=True)
class Filling:
    """One solution. A cell's `digits` are a tuple of none, one or two."""

    digits: dict
    worth: dict
    marks: dict = field(default_factory=dict)


@dataclass(frozen=True)
class SmallBoard:
    """Grids of `sides`, with their top-left cells at `corners`.

    `rules` may have doublers, negators, and modifiers with `cells`, `times` and `plus`.
    """

    sides: tuple = (4, 4)
    digits: tuple = (1, 2, 3, 4)
    box: tuple | None = (2, 2)
    corners: tuple = ((1, 1),)
    holes: tuple = ()
    outside: tuple = ()
    empty_cells: bool | str = False
    double_cells: bool = False
    givens: dict = field(default_factory=dict)
    rules: dict = field(default_factory=dict)

    @cached_property
    def grids(self):
        return [self._area(corner, self.sides) for corner in self.corners]

    @cached_property
    def cells(self):
        return sorted({cell for grid in self.grids for cell in grid})

    @cached_property
    def boxes(self):
        (rows, columns), (height, width) = self.sides, self.box or self.sides
        return [
            self._area((top + down, left + across), self.box)
            for top, left in (self.corners if self.box else ())
            for down, across in product(range(0, rows, height), range(0, columns, width))
        ]

    @cached_property
    def houses(self):
        lines = [
            [cell for cell in grid if cell[axis] == number]
            for grid in self.grids
            for axis in (0, 1)
            for number in sorted({cell[axis] for cell in grid})
        ]
        return lines + self.boxes

    @cached_property
    def fillings(self):
        """Every solution that it has without clues."""
        # The rows with givens first, or the search would run into them last.
        order = sorted(self.cells, key=lambda cell: -sum(row == cell[0] for row, _ in self.givens))
        return [
            Filling(held, self._worths(held, marks), marks)
            for held in self._filled([*order, *self.outside], {})
            for marks in self._hidden_marks(held)
        ]

    def keys(self, rules=None):
        """Those of its puzzle file, with further rules."""
        span = [range(1, max(cell[axis] for cell in self.cells) + 1) for axis in (0, 1)]
        rows = [[self.givens.get((row, column), ".") for column in span[1]] for row in span[0]]
        keys = {
            "size": "{}x{}".format(*self.sides),
            "digits": " ".join(map(str, self.digits)),
            "boxes": self.box and "{}x{}".format(*self.box),
            "regions": not self.box and "none",
            "grids": len(self.corners) > 1 and names(self.corners),
            "holes": names(self.holes),
            "outside": names(self.outside),
            "empty_cells": self.empty_cells,
            "double_cells": self.double_cells,
            "grid": self.givens and [" ".join(map(str, row)) for row in rows],
            "rules": self.rules | (rules or {}),
        }
        return {key: value for key, value in keys.items() if value}

    def _area(self, corner, sides):
        spans = (range(start, start + side) for start, side in zip(corner, sides, strict=True))
        return [cell for cell in product(*spans) if cell not in self.holes]

    def _filled(self, blanks, held):
        if not blanks:
            yield dict(sorted(held.items()))
            return
        cell = blanks[0]
        houses = [house for house in self.houses if cell in house]
        taken = {digit for house in houses for other in house for digit in held.get(other, ())}
        free = [digit for digit in self.digits if digit not in taken]
        counts = [0] * bool(self.empty_cells) + [1] + [2] * self.double_cells if houses else [1]
        for digits in (each for count in counts for each in combinations(free, count)):
            held[cell] = digits
            is_as_given = cell not in self.givens or self.givens[cell] in digits
            if is_as_given and not any(self._lacks_a_digit(house, held) for house in houses):
                yield from self._filled(blanks[1:], held)
            del held[cell]

    def _lacks_a_digit(self, house, held):
        """Of a house that must hold every digit, once it is filled in."""
        needed = max(self.sides) if self.double_cells else len(self.digits)
        if self.empty_cells == "any" or len(house) < needed or not held.keys() >= {*house}:
            return False
        return sum(len(held[cell]) for cell in house) < len(self.digits)

    def _hidden_marks(self, held):
        kinds = [kind for kind in ("doublers", "negators") if kind in self.rules]
        ways = [cells for cells in self._one_in_each_house if self._digits_once(cells, held)]
        return [dict(zip(kinds, each, strict=True)) for each in product(ways, repeat=len(kinds))]

    @cached_property
    def _one_in_each_house(self):
        columns = range(1, self.sides[1] + 1)
        ways = (tuple(enumerate(order, 1)) for order in permutations(columns))
        return [
            cells
            for cells in ways
            if {*cells} <= {*self.cells}
            if all(len({*cells} & {*house}) == 1 for house in self.houses)
        ]

    def _digits_once(self, cells, held):
        counts = Counter(digit for cell in cells for digit in held[cell])
        allowed = (0, 1) if len(self.digits) > self.sides[0] else (1,)
        return all(counts[digit] in allowed for digit in self.digits)

    def _worths(self, held, marks):
        worths = {}
        for cell, digits in held.items():
            own = [each for each in self.rules.get("modifiers", ()) if name(cell) in each["cells"]]
            worth = sum(digits)
            worth *= 2 if cell in marks.get("doublers", ()) else 1
            worth *= -1 if cell in marks.get("negators", ()) else 1
            for modifier in own:
                worth *= modifier.get("times", 1)
            worths[cell] = worth + sum(modifier.get("plus", 0) for modifier in own)
        return worths


BOARDS = {
    "plain": SmallBoard(),
    "from 0": SmallBoard(digits=(0, 1, 2, 3)),
    "gaps": SmallBoard(digits=(1, 2, 4, 7)),
    "spare digits": SmallBoard(
        digits=(1, 2, 3, 4, 5), givens={(4, 1): 1, (4, 2): 2, (4, 3): 3, (4, 4): 4, (3, 4): 2}
    ),
    "rectangle": SmallBoard(sides=(2, 4)),
    "upright boxes": SmallBoard(sides=(4, 2), box=(2, 2)),
    "holes": SmallBoard(holes=((2, 2), (4, 4))),
    "two grids": SmallBoard(corners=((1, 1), (3, 3)), givens={(6, 5): 1, (6, 6): 2, (5, 6): 3}),
    "outside": SmallBoard(outside=((0, 1), (2, 5)), givens={(4, 3): 1, (4, 4): 2}),
    "empty cells": SmallBoard(digits=(1, 2, 3), empty_cells=True),
    "any empty cells": SmallBoard(sides=(2, 4), digits=(1, 2), empty_cells="any"),
    "double cells": SmallBoard(
        digits=(0, 1, 2, 3, 4),
        double_cells=True,
        givens={(4, 1): 0, (4, 2): 1, (4, 3): 2, (4, 4): 3, (3, 4): 1},
    ),
    "modifiers": SmallBoard(
        rules={
            "modifiers": [
                {"cells": ["r1c1", "r2c3", "r3c2"], "times": 2},
                {"cells": ["r1c2", "r3c2"], "times": -1},
                {"cells": ["r2c2", "r2c3", "r1c4"], "plus": 1},
            ]
        }
    ),
    "doublers": SmallBoard(givens={(4, 4): 1}, rules={"doublers": True}),
    "negators": SmallBoard(digits=(0, 1, 2, 3), givens={(4, 4): 1}, rules={"negators": True}),
}
"""A board or two for each trait, each with some hundreds of solutions."""
