"""Seeded small puzzles of four kinds, with their solutions by brute force under any of the clues.

A clue is (rule, fields), with cells as the referee has them.
"""

import random
from dataclasses import dataclass
from functools import cache

from tests.encodings import test_chaos_snakes, test_hungry_snakes
from tests.referee import chaos, sudoku
from tests.referee.feeding import Snake, feed
from tests.support import puzzle

KINDS = ("lines", "complete dots", "chaos", "feeding")
EDGES = [(a, b) for a in sudoku.cells(4) for b in sudoku.beside(a) if a < b and max(b) <= 4]


@cache
def boards(is_chaos):
    if not is_chaos:
        return [(grid, None) for grid in sudoku.grids(4, regions=sudoku.boxes(4))]
    return [(grid, each) for grid in sudoku.grids(4) for each in chaos.layouts(grid, 4, True)]


@dataclass
class Small:
    kind: str
    clues: list

    def solutions(self, clues=None, exempt=()):
        """`exempt` dots are waived: they ask nothing, but still count as drawn."""
        clues = self.clues if clues is None else clues
        return [
            board for board in boards(self.kind == "chaos") if self.obeys(*board, clues, exempt)
        ]

    def obeys(self, grid, layout, clues, exempt=()):
        def of(rule, among=clues):
            return [fields for name, fields in among if name == rule]

        if not all(self.holds(grid, clue) for clue in clues):
            return False
        if self.kind == "complete dots":
            dotted = {fields["cells"] for fields in of("white_dots", [*clues, *exempt])}
            return all(abs(grid[a] - grid[b]) != 1 or (a, b) in dotted for a, b in EDGES)
        if self.kind == "chaos":
            return chaos.obeys(grid, layout, [tuple(each.values()) for each in of("diamonds")], 2)
        snakes = [Snake(**fields) for fields in of("hungry_snakes")]
        return not feed(grid, snakes, [fields["cell"] for fields in of("stones")]).fault

    @staticmethod
    def holds(grid, clue):
        rule, fields = clue
        digits = [grid[cell] for cell in fields.get("cells", ())]
        if rule == "given":
            return grid[fields["cell"]] == fields["digit"]
        if rule == "white_dots":
            return abs(digits[0] - digits[1]) == 1
        if rule == "killer_cages":
            return sum(digits) == fields["sum"]
        return rule != "thermos" or digits[0] < digits[1]

    def loaded(self):
        rules = {
            "chaos": {"snake_regions": True, "whisper_snakes": {"difference": 2}},
            "complete dots": {"negative_white_dots": True},
        }.get(self.kind, {})
        givens = {}
        for rule, fields in self.clues:
            if rule == "given":
                givens[fields["cell"]] = fields["digit"]
            else:
                rules.setdefault(rule, []).append({k: spelt(v) for k, v in fields.items()})
        return puzzle(4, givens, regions="chaos" if self.kind == "chaos" else "boxes", rules=rules)

    def ours(self, clues):
        """Our form of the solver's clues, less those that only switch a rule on."""
        return [(clue.rule, dict(clue.values)) for clue in clues if clue.cells]


def spelt(value):
    if not isinstance(value, tuple):
        return value
    return sudoku.names(value) if isinstance(value[0], tuple) else sudoku.name(value)


def invented(kind, seed, givens):
    """A solvable puzzle with that many givens, the grid it was made from, and the dice."""
    rng = random.Random(seed)
    grid, _ = rng.choice(boards(False))
    if kind == "chaos":
        grid, _, diamonds = test_chaos_snakes.invented(rng, 4, 2)
        totals = dict(pair for pair in diamonds if pair[1]).items()
        clues = [("diamonds", {"cell": cell, "sum": total}) for cell, total in totals]
    elif kind == "feeding":
        grid, stones, snakes = test_hungry_snakes.invented(rng, 4, 2, "eats")
        clues = [("stones", {"cell": cell}) for cell in stones]
        clues += [("hungry_snakes", vars(snake)) for snake in snakes]
    else:
        dots = [edge for edge in EDGES if abs(grid[edge[0]] - grid[edge[1]]) == 1]
        clues = [("white_dots", {"cells": edge}) for edge in dots]
    if kind == "lines":
        clues = rng.sample(clues, 2)
        for edge in rng.sample(EDGES, 2):
            clues.append(("killer_cages", {"cells": edge, "sum": sum(map(grid.get, edge))}))
        for edge in rng.sample(EDGES, 2):
            clues.append(("thermos", {"cells": tuple(sorted(edge, key=grid.get))}))
    placed = rng.sample(sorted(grid.items()), givens)
    return Small(kind, clues + [given(cell, digit) for cell, digit in placed]), grid, rng


def given(cell, digit):
    return "given", {"cell": cell, "digit": digit}
