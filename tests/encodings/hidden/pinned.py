"""One filling of a referee's board with every digit given, so that only hidden things are free."""

from functools import cache
from random import Random

from tests.referee.boards import BOARDS, SmallBoard
from tests.referee.hidden import shape
from tests.support import all_solutions, puzzle

SMALL = BOARDS | {
    "three by three": SmallBoard(
        sides=(3, 4), box=None, holes=((1, 4), (2, 4), (3, 4)), givens={(1, 1): 2, (3, 3): 1}
    ),
    "flat gaps": SmallBoard(sides=(2, 4), digits=(0, 1, 3, 4)),
    "flat holes": SmallBoard(holes=((2, 2), (4, 1), (4, 2), (4, 3), (4, 4), (3, 4), (1, 4))),
    "flat grids": SmallBoard(sides=(2, 4), corners=((1, 1), (1, 3)), holes=((1, 1), (2, 6))),
    "flat empty": SmallBoard(sides=(2, 4), digits=(1, 2, 3), empty_cells=True),
    "flat double": SmallBoard(sides=(2, 4), digits=(0, 1, 2, 3, 4), double_cells=True),
    "flat modifiers": SmallBoard(
        sides=(2, 4),
        rules={"modifiers": [{"cells": ["r1c1"], "times": -1}, {"cells": ["r2c3"], "plus": 1}]},
    ),
}
"""With boards of so few cells that all their shadings and partitions can be listed."""


class Pinned:
    def __init__(self, name, seed=0):
        self.board = SMALL[name]
        self.cells = frozenset(self.board.cells)
        digits = Random(seed).choice(self.board.fillings).digits
        self.fillings = [each for each in self.board.fillings if each.digits == digits]

    def puzzle(self, rules):
        digits = self.fillings[0].digits
        places = [*self.cells, *self.board.holes]
        rows, columns = (range(1, max(axis) + 1) for axis in zip(*places, strict=True))

        def text(cell):
            return "/".join(map(str, digits.get(cell, ()))) or "."

        grid = [" ".join(text((row, column)) for column in columns) for row in rows]
        return puzzle(**self.board.keys(rules) | {"grid": grid})

    def agree(self, rules, read, candidates, fits):
        """With and without speed, the solutions are the candidates that fit. Gives their count."""
        expected = {
            (tuple(each.marks.values()), key)
            for each in self.fillings
            for key, thing in candidates
            if fits(thing, each)
        }
        for plain in False, True:
            found = [
                (tuple(each.marks[name] for name in self.fillings[0].marks), read(each))
                for each in all_solutions(self.puzzle(rules), plain)
            ]
            assert (len(found), set(found)) == (len(expected), expected), (rules, plain)
        return len(expected)

    def agree_on_snakes(self, rules, paths, fits):
        def read(solution):
            return shape(solution.routes[0].cells)

        return self.agree(rules, read, [(shape(path), path) for path in paths], fits)

    def agree_on_shading(self, rules, fits):
        def read(solution):
            return frozenset(solution.marks.get("shaded", ()))

        return self.agree(rules, read, [(each, each) for each in subsets(self.cells)], fits)

    def agree_on_parts(self, rules, divisions, fits):
        def read(solution):
            return frozenset(map(frozenset, solution.parts.get("parts", ())))

        return self.agree(rules, read, [(each, each) for each in divisions], fits)


pinned = cache(Pinned)


@cache
def subsets(area):
    found = [frozenset()]
    for cell in area:
        found += [each | {cell} for each in found]
    return found
