"""Hidden structure on a 4x4 grid whose digits are all given, from the solver and the referee."""

from tests.referee.hidden import shape
from tests.referee.sudoku import grid_of
from tests.support import all_solutions, puzzle

GRID = grid_of(["1234", "3412", "2143", "4321"])


def solutions(rules, grid=GRID, **keys):
    found = all_solutions(puzzle(4, grid, rules=rules, **keys))
    assert found, "a case without solutions shows little"
    return found


def routes(rules, grid=GRID, **keys):
    """The set of named shapes in each solution."""
    found = [
        frozenset(
            (each.name, shape(each.cells, each.closed, each.directed)) for each in solution.routes
        )
        for solution in solutions(rules, grid, **keys)
    ]
    assert len(set(found)) == len(found)
    return set(found)


def as_snakes(paths, directed=False):
    return {frozenset({("snake", shape(path, False, directed))}) for path in paths}


def as_loops(rings, directed=False):
    return {frozenset({("loop", shape(ring, True, directed))}) for ring in rings}


def digits(cells, grid=GRID):
    return [grid[cell] for cell in cells]
