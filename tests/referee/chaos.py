"""Chaos regions, snakes, whispers and diamonds."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations

from tests.referee.sudoku import around, beside, cells, is_connected


@dataclass(frozen=True)
class Variant:
    """The published rules, and what a user might make of them."""

    whispers_touch_at_corners: bool = False
    sees_both_ways: bool = False
    sums_the_other_run: bool = False
    corners_only_at_bends: bool = False


PUBLISHED = Variant()


def is_snake(region):
    """A path one cell wide: two ends, no branch, no ring, no contact along an edge."""
    degrees = sorted(sum(other in region for other in beside(cell)) for cell in region)
    return is_connected(region) and degrees == [1, 1] + [2] * (len(region) - 2)


@cache
def shapes(size, snakes_only):
    board = set(cells(size))
    grown = {frozenset([cell]) for cell in board}
    for _ in range(size - 1):
        grown = {
            shape | {other}
            for shape in grown
            for cell in shape
            for other in beside(cell)
            if other in board and other not in shape
        }
    return sorted((shape for shape in grown if not snakes_only or is_snake(shape)), key=sorted)


def layouts(grid, size, snakes_only):
    """Each way to split a grid into regions that hold every digit."""
    starting_at = {}
    for shape in shapes(size, snakes_only):
        if len({grid[cell] for cell in shape}) == size:
            starting_at.setdefault(min(shape), []).append(shape)

    def cover(free):
        if not free:
            yield frozenset()
            return
        for shape in starting_at.get(min(free), ()):
            if shape <= free:
                yield from (rest | {shape} for rest in cover(free - shape))

    return cover(frozenset(grid))


def whispers(grid, region, difference):
    pairs = [(cell, other) for cell in region for other in beside(cell) if other in region]
    return all(abs(grid[cell] - grid[other]) >= difference for cell, other in pairs)


def runs(region, cell):
    """The unbroken runs of a region through a cell: along its row, and along its column."""
    found = []
    for down, right in (0, 1), (1, 0):
        run = [cell]
        for sign in 1, -1:
            place = cell
            while (place := (place[0] + sign * down, place[1] + sign * right)) in region:
                run.append(place)
        found.append(run)
    return found


def diamond_holds(digit, both_runs, cell, total, variant=PUBLISHED):
    """`digit` gives that of a cell."""
    across, down = both_runs
    readings = [(across, across), (down, down)]
    if variant.sees_both_ways:
        readings = [({*across, *down},) * 2]
    if variant.sums_the_other_run:
        readings = [(across, down), (down, across)]
    return any(
        len(counted) == digit(cell) and (total is None or total == sum(map(digit, added)))
        for counted, added in readings
    )


def touches_itself(region):
    """At a corner, and not in a bend."""
    return any(
        other in around(cell) and not {(cell[0], other[1]), (other[0], cell[1])} & region
        for cell, other in combinations(region, 2)
    )


def obeys(grid, layout, diamonds=(), difference=4, strict=False, variant=PUBLISHED):
    """Whether a grid and its regions are a solution. A diamond is (cell, sum or None)."""
    region_of = {cell: region for region in layout for cell in region}
    whispering = {region_of[cell] for cell, _ in diamonds}
    if strict:
        whispering |= {region for region in layout if whispers(grid, region, difference)}
    return (
        all(map(is_snake, layout))
        and all(whispers(grid, region, difference) for region in whispering)
        and not any(
            other in second
            for first, second in combinations(whispering, 2)
            for cell in first
            for other in (beside if variant.whispers_touch_at_corners else around)(cell)
        )
        and not (variant.corners_only_at_bends and any(map(touches_itself, layout)))
        and all(
            diamond_holds(grid.get, runs(region_of[cell], cell), cell, total, variant)
            for cell, total in diamonds
        )
    )
