"""What some blocks of Sudoku Maker mean to its own solver, on a 4x4 grid with boxes.

A grid is a flat list of digits, and a cell is its place in that list.
"""

from itertools import pairwise, permutations, product

CELLS = range(16)
BOXES = [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]
EDGES = {
    **{8 * (cell // 4) + cell % 4: (cell - 1, cell) for cell in CELLS if cell % 4},
    **{8 * (cell // 4) + 4 + cell % 4: (cell, cell + 4) for cell in range(12)},
}
MARKS = {
    200: lambda value, low, high: high - low == value,
    201: lambda value, low, high: high == low * value,
    202: lambda value, low, high: high + low == value,
}


def _grids():
    grids = [()]
    for _ in range(4):
        longer = (grid + row for grid, row in product(grids, permutations((1, 2, 3, 4))))
        grids = [
            grid
            for grid in longer
            if len({(at % 4, digit) for at, digit in enumerate(grid)}) == len(grid)
            if len(set(zip(BOXES, grid, strict=False))) == len(grid)
        ]
    return grids


GRIDS = _grids()


def solutions(blocks):
    return {grid for grid in GRIDS if all(_holds(block, blocks, grid) for block in blocks)}


def _joined(groups):
    found = []
    for group in map(set, groups):
        touching = [other for other in found if other & group]
        found = [other for other in found if not other & group] + [group.union(*touching)]
    return found


def _holds(block, blocks, grid):
    match block["type"]:
        case 0 | 1:
            return True
        case 102 | 103:
            sign, own = (1 if block["type"] == 102 else -1), block["cells"]
            steps = (step for edge in EDGES.values() for step in (edge, edge[::-1]))
            return all(
                sign * grid[a] > sign * grid[b] for a, b in steps if a in own and b not in own
            )
        case 15:
            return _edges_hold({"type": 200, "clues": [], "negative": [1]}, blocks, grid)
        case 200 | 201 | 202:
            return _edges_hold(block, blocks, grid)
        case 400:
            runs = (sorted(grid[cell] for cell in cells) for cells in _joined(block["lines"]))
            return all(b - a == 1 for run in runs for a, b in pairwise(run))
        case 404:
            return all(len(_sums(block, cells, grid)) == 1 for cells in _joined(block["lines"]))
    raise ValueError(block)


def _sums(block, cells, grid):
    steps = [step for line in block["lines"] for step in pairwise(line) if step[0] in cells]
    steps = product(cells, cells) if block["singleRegionTotals"] else steps
    pieces = _joined(
        [*([cell] for cell in cells), *(x for x in steps if BOXES[x[0]] == BOXES[x[1]])]
    )
    return {sum(grid[cell] for cell in piece) for piece in pieces}


def _edges_hold(block, blocks, grid):
    def shows(value, edge):
        return MARKS[block["type"]](value, *sorted(grid[cell] for cell in EDGES[edge]))

    spared = {
        clue["edge"]
        for other in blocks
        for clue in other.get("clues", ())
        if other is block or _lifts(other, clue["value"], block)
    }
    return all(shows(clue["value"], clue["edge"]) for clue in block["clues"]) and not any(
        shows(value, edge) for value in block["negative"] for edge in EDGES.keys() - spared
    )


def _lifts(dots, value, block):
    """Whether a dot lifts the negative rule of another block from its edge."""
    match dots["type"], block["type"]:
        case 200, 200:
            return value == 1 and 1 in block["negative"]
        case 200, 201:
            return dots["overrideNegativeRatios"]
        case 201, 200:
            gaps = {low * (value - 1) for low in range(1, 4 // value + 1)}
            return dots["overrideNegativeDifferences"] and not gaps.isdisjoint(block["negative"])
    return False
