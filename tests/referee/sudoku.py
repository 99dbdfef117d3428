"""Digit grids by brute force."""

from functools import cache
from itertools import product

BOX_SHAPES = {4: (2, 2), 6: (2, 3), 8: (2, 4), 9: (3, 3), 10: (2, 5), 12: (3, 4), 16: (4, 4)}


def cells(size):
    return list(product(range(1, size + 1), repeat=2))


def name(cell):
    return f"r{cell[0]}c{cell[1]}"


def names(path):
    return " ".join(map(name, path))


def beside(cell):
    row, column = cell
    return [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]


def around(cell):
    row, column = cell
    return [(row + y, column + x) for y, x in product((-1, 0, 1), repeat=2) if y or x]


def is_connected(area):
    reached, frontier = set(), [min(area)]
    while frontier:
        cell = frontier.pop()
        reached.add(cell)
        frontier += [other for other in beside(cell) if other in area and other not in reached]
    return len(reached) == len(area)


def boxes(size):
    if size not in BOX_SHAPES:
        return []
    height, width = BOX_SHAPES[size]
    return [
        frozenset(product(range(top, top + height), range(left, left + width)))
        for top in range(1, size + 1, height)
        for left in range(1, size + 1, width)
    ]


def regions_of(rows):
    """The regions of a block of letters."""
    areas = {}
    for row, column in cells(len(rows)):
        areas.setdefault(rows[row - 1][column - 1], set()).add((row, column))
    return frozenset(map(frozenset, areas.values()))


def grid_of(rows):
    """A grid from rows of digits, without its blanks."""
    digits = {(row, column): rows[row - 1][column - 1] for row, column in cells(len(rows))}
    return {cell: int(digit) for cell, digit in digits.items() if digit != "."}


def rows_of(grid, size):
    span = range(1, size + 1)
    return tuple(tuple(grid.get((row, column), 0) for column in span) for row in span)


def grids(size, givens=None, regions=(), shuffle=None):
    """Each way to fill the grid. With `shuffle`, the first is a random one."""
    peers = _peers(size, tuple(regions))
    grid = dict(givens or {})
    if any(grid.get(peer) == digit for cell, digit in grid.items() for peer in peers[cell]):
        return
    blanks = [cell for cell in cells(size) if cell not in grid]

    def fill(index):
        if index == len(blanks):
            yield dict(grid)
            return
        cell = blanks[index]
        digits = sorted(set(range(1, size + 1)) - {grid.get(peer) for peer in peers[cell]})
        if shuffle:
            shuffle(digits)
        for grid[cell] in digits:
            yield from fill(index + 1)
        grid.pop(cell, None)

    yield from fill(0)


@cache
def _peers(size, regions):
    return {
        cell: [
            other
            for other in cells(size)
            if other != cell
            and (
                other[0] == cell[0]
                or other[1] == cell[1]
                or any(cell in region and other in region for region in regions)
            )
        ]
        for cell in cells(size)
    }
