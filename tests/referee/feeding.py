"""Hungry snakes, played out on a full grid."""

from dataclasses import dataclass, field
from itertools import count

from tests.referee.sudoku import beside


@dataclass(frozen=True)
class Snake:
    name: str
    body: tuple
    hideout: tuple = None
    size: int = None


@dataclass
class Feeding:
    """`fault` is None if every snake hid at its size. An event is (step, kind, snake, cell)."""

    bodies: dict
    events: set = field(default_factory=set)
    fault: str = None


def feed(grid, snakes, stones=(), is_home=None):
    """Play the feeding out. `is_home(name, body)` replaces the doors, to invent puzzles."""
    by_name = {snake.name: snake for snake in snakes}
    feeding = Feeding({snake.name: list(snake.body) for snake in snakes})
    out = list(by_name)

    def size(name):
        return sum(grid[cell] for cell in feeding.bodies[name])

    def failed(fault):
        feeding.fault = fault
        return feeding

    for step in count():
        for name in list(out):
            body = feeding.bodies[name]
            if is_home(name, body) if is_home else body[-1] in beside(by_name[name].hideout):
                out.remove(name)
                feeding.events.add((step, "hides", name, body[-1]))
                if by_name[name].size not in (None, size(name)):
                    return failed("wrong size")
        if not out:
            return feeding
        gone = {*stones, *(cell for body in feeding.bodies.values() for cell in body)}
        taken = {}
        for turn in sorted({size(name) for name in out}):
            chosen = {}
            for name in [name for name in out if size(name) == turn]:
                wishes = _wishes(grid, feeding.bodies[name], gone, turn)
                available = [cell for cell in wishes if cell not in taken]
                if not available:
                    return failed("starves")
                meal = available[0]
                if meal in chosen:
                    return failed("equal snakes die")
                chosen[meal] = name
                feeding.events.add((step + 1, "eats", name, meal))
                for cell in wishes[: wishes.index(meal)]:
                    feeding.events.add((step + 1, "loses", name, cell))
                ahead = _ahead(feeding.bodies[name])
                if ahead in available[1:] and grid[ahead] == grid[meal]:
                    feeding.events.add((step + 1, "turns", name, ahead))
            taken |= chosen
        for cell, name in taken.items():
            feeding.bodies[name].append(cell)
    raise AssertionError("unreachable")


def _ahead(body):
    (neck_row, neck_column), (row, column) = body[-2:]
    return 2 * row - neck_row, 2 * column - neck_column


def _wishes(grid, body, gone, size):
    """The edible cells, best first."""
    edible = [c for c in beside(body[-1]) if c in grid and c not in gone and 3 * grid[c] <= size]
    return sorted(edible, key=lambda cell: (-grid[cell], cell == _ahead(body)))
