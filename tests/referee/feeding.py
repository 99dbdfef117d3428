"""Hungry snakes, played out on a full grid."""

from dataclasses import dataclass, field
from itertools import count, groupby

from tests.referee.sudoku import around, beside


@dataclass(frozen=True)
class Snake:
    name: str
    body: tuple
    hideout: tuple = None
    size: int = None


@dataclass(frozen=True)
class Variant:
    """The published rules, and what a user might make of them."""

    factor: int = 3
    first: str = "smaller"
    size_or_more: bool = False
    takes_smallest: bool = False
    goes_straight: bool = False
    moves_diagonally: bool = False
    inedible: int = None
    keeps_off_itself: bool = False


PUBLISHED = Variant()


@dataclass
class Feeding:
    """`fault` is None if every snake hid at its size. An event is (step, kind, snake, cell).

    `forks` has the number of equally good cells, wherever a variant or worths left several.
    """

    bodies: dict
    events: set = field(default_factory=set)
    fault: str = None
    forks: list = field(default_factory=list)


def feed(grid, snakes, stones=(), is_home=None, variant=PUBLISHED, picks=()):
    """Play the feeding out. `is_home(name, body)` replaces the doors, to invent puzzles.

    `picks` says which cell to take at each of the first forks.
    """
    by_name = {snake.name: snake for snake in snakes}
    feeding = Feeding({snake.name: list(snake.body) for snake in snakes})
    out, picks = list(by_name), iter(picks)

    def size(name):
        return sum(grid[cell] for cell in feeding.bodies[name])

    def turn(name):
        orders = {"smaller": size(name), "larger": -size(name), "listed": out.index(name)}
        return orders[variant.first]

    def fits(name):
        wanted = by_name[name].size
        return wanted in (None, size(name)) or (variant.size_or_more and size(name) > wanted)

    def failed(fault):
        feeding.fault = fault
        return feeding

    for step in count():
        for name in list(out):
            body = feeding.bodies[name]
            if is_home(name, body) if is_home else body[-1] in beside(by_name[name].hideout):
                out.remove(name)
                feeding.events.add((step, "hides", name, body[-1]))
                if not fits(name):
                    return failed("wrong size")
        if not out:
            return feeding
        gone = {*stones, *(cell for body in feeding.bodies.values() for cell in body)}
        taken = {}
        for _, names in groupby(sorted(out, key=turn), key=turn):
            chosen = {}
            for name in names:
                wishes = _wishes(grid, feeding.bodies[name], gone, variant)
                available = [cell for cell in wishes if cell not in taken]
                if not available:
                    return failed("starves")
                best = [cell for cell in available if wishes[cell] == wishes[available[0]]]
                feeding.forks += [len(best)] * (len(best) > 1)
                meal = best[next(picks, 0) if len(best) > 1 else 0]
                if meal in chosen:
                    return failed("equal snakes die")
                chosen[meal] = name
                feeding.events.add((step + 1, "eats", name, meal))
                for cell in wishes.keys() & taken.keys():
                    if wishes[cell] <= wishes[meal]:
                        feeding.events.add((step + 1, "loses", name, cell))
                ahead = _ahead(feeding.bodies[name])
                if ahead in available and ahead != meal and grid[ahead] == grid[meal]:
                    feeding.events.add((step + 1, "turns", name, ahead))
            taken |= chosen
        for cell, name in taken.items():
            feeding.bodies[name].append(cell)
    raise AssertionError("unreachable")


def feedings(grid, snakes, stones=(), variant=PUBLISHED, picks=()):
    """Those that work out, whichever way the snakes go at each fork."""
    feeding = feed(grid, snakes, stones, None, variant, picks)
    if len(feeding.forks) == len(picks):
        return [] if feeding.fault else [feeding]
    ways = range(feeding.forks[len(picks)])
    return [each for way in ways for each in feedings(grid, snakes, stones, variant, (*picks, way))]


def _ahead(body):
    (neck_row, neck_column), (row, column) = body[-2:]
    return 2 * row - neck_row, 2 * column - neck_column


def reach(head, variant):
    return around(head) if variant.moves_diagonally else beside(head)


def is_edible(worth, body, cell, variant):
    """For a cell that is within reach, and still there."""
    if variant.keeps_off_itself and any(part in beside(cell) for part in body[:-1]):
        return False
    return worth(cell) != variant.inedible and variant.factor * worth(cell) <= sum(map(worth, body))


def rank(worth, body, cell, variant):
    """The lower, the better."""
    sign = 1 if variant.takes_smallest else -1
    return sign * worth(cell), (cell == _ahead(body)) != variant.goes_straight


def _wishes(grid, body, gone, variant):
    """The edible cells with their ranks, best first."""
    ranks = {
        cell: rank(grid.get, body, cell, variant)
        for cell in reach(body[-1], variant)
        if cell in grid and cell not in gone and is_edible(grid.get, body, cell, variant)
    }
    return dict(sorted(ranks.items(), key=lambda item: item[1]))
