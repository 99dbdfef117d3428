"""Rules along routes, counting clues and shading, against a brute force."""

from itertools import combinations, groupby, pairwise

import pytest

from tests.encodings.hidden.support import GRID, as_loops, as_snakes, digits, routes, solutions
from tests.referee import chaos
from tests.referee.hidden import (
    DIAGONAL,
    ORTHOGONAL,
    has_block,
    in_one_piece,
    paths,
    ray,
    reaches_edge,
    rings,
    seen,
    shadings,
    shape,
)
from tests.referee.sudoku import around, beside, boxes, grid_of, grids, regions_of, rows_of

pytestmark = pytest.mark.slow


def cases(table):
    return pytest.mark.parametrize(("fields", "fits"), table, ids=[str(row[0]) for row in table])


def successive(holds):
    return lambda row: all(holds(*pair) for pair in pairwise(row))


def windows(width, kind):
    return lambda row: all(
        kind(row[first]) != kind(row[last])
        for first, last in combinations(range(len(row)), 2)
        if last - first < width
    )


ALONG = [
    ({"whisper": 2}, successive(lambda a, b: abs(a - b) >= 2)),
    ({"consecutive": True}, successive(lambda a, b: abs(a - b) == 1)),
    ({"rising": True}, successive(lambda a, b: a < b)),
    ({"rising": True, "whisper": 2}, successive(lambda a, b: a + 2 <= b)),
    ({"parity": "alternating"}, successive(lambda a, b: a % 2 != b % 2)),
    ({"parity": "same"}, successive(lambda a, b: a % 2 == b % 2)),
    ({"parity": "odd"}, lambda row: all(digit % 2 for digit in row)),
    ({"parity": "even"}, lambda row: not any(digit % 2 for digit in row)),
    ({"modular": 3}, windows(3, lambda digit: digit % 3)),
    ({"modular": 4}, windows(4, lambda digit: digit % 4)),
    ({"entropic": True}, windows(3, {1: "low", 2: "middle", 3: "middle", 4: "high"}.get)),
    ({"digits": "1 2 4"}, lambda row: 3 not in row),
    ({"distinct": True}, lambda row: len(set(row)) == len(row)),
    ({"renban": True}, lambda row: sorted(row) == list(range(min(row), min(row) + len(row)))),
    ({"palindrome": True}, lambda row: row == row[::-1]),
    ({"sum": 9}, lambda row: sum(row) == 9),
    ({"sum": 7, "distinct": True}, lambda row: sum(row) == sum(set(row)) == 7),
]


@cases(ALONG)
def test_along_a_snake(fields, fits):
    assert routes({"hidden_snakes": {"max_length": 7}, "along_routes": fields}) == as_snakes(
        p for p in paths(4, 7) if len(p) > 1 and fits(digits(p))
    )


def test_digits_and_route_are_found_together():
    givens = grid_of(["1...", "..2.", "....", "...."])
    rules = {
        "hidden_snakes": {"start": "r1c2", "finish_in": "r3", "length_in": "r4c4"},
        "along_routes": {"rising": True},
    }
    short = [p for p in paths(4, 4) if p[0] == (1, 2) and p[-1][0] == 3]
    assert {(each.grid, each.routes[0].cells) for each in solutions(rules, givens)} == {
        (rows_of(grid, 4), p)
        for grid in grids(4, givens, boxes(4))
        for p in short
        if len(p) == grid[4, 4] and digits(p, grid) == sorted(set(digits(p, grid)))
    }


def test_slow_rising_allows_equal_digits():
    grid = grid_of(["1234", "3412", "2341", "4123"])
    fields = {"diagonal": True, "crossing": True, "length": 3}
    rules = {"hidden_snakes": fields, "along_routes": {"slow_rising": True}}
    assert routes(rules, grid) == as_snakes(
        p for p in paths(4, 3, True) if len(p) == 3 and digits(p, grid) == sorted(digits(p, grid))
    )


def test_each_of_two_palindromes_mirrors_itself():
    grid = grid_of(["1234", "3412", "2341", "4123"])
    snakes = {"count": 2, "max_length": 3, "diagonal": True, "crossing": True, "start_in": "r2"}
    fitting = {
        shape(p)
        for p in paths(4, 3, True)
        if len(p) > 1 and p[0][0] == 2 and digits(p, grid) == digits(p[::-1], grid)
    }
    assert routes({"hidden_snakes": snakes, "along_routes": {"palindrome": True}}, grid) == {
        frozenset({("snake", one), ("snake", other)})
        for one, other in combinations(fitting, 2)
        if not one[0] & other[0]
    }


def test_windows_go_round_a_loop():
    fits = windows(4, lambda digit: digit)
    assert routes({"hidden_loops": True, "along_routes": {"modular": 4}}) == as_loops(
        p for p in rings(4) if fits(digits(p + p[:3]))
    )


def test_equal_sums():
    def sums(path):
        runs = groupby(path, lambda cell: ((cell[0] - 1) // 2, (cell[1] - 1) // 2))
        return {sum(digits(run)) for _, run in runs}

    assert routes({"hidden_snakes": True, "along_routes": {"equal_sums": True}}) == as_snakes(
        p for p in paths(4) if len(p) > 1 and len(sums(p)) == 1
    )


def test_each_of_several_snakes_obeys_for_itself():
    rules = {"hidden_snakes": {"count": 2, "length": 4}, "along_routes": {"distinct": True}}
    fitting = {shape(p) for p in paths(4, 4) if len(set(digits(p))) == 4}
    assert routes(rules) == {
        frozenset({("snake", one), ("snake", other)})
        for one, other in combinations(fitting, 2)
        if not one[0] & other[0]
    }


def rays(cell, directions):
    return [other for direction in directions for other in ray(4, cell, direction)]


ROW = [(2, column) for column in range(1, 5)]
VIEWS = [
    ({"line": "r2"}, ROW),
    ({"line": "c3"}, [(row, 3) for row in range(1, 5)]),
    ({"line": "b2"}, boxes(4)[1]),
    ({"cells": "r1c1 r2c3 r4c4"}, [(1, 1), (2, 3), (4, 4)]),
    ({}, around((2, 1))),
    ({"itself": True}, [(2, 1), *around((2, 1))]),
    ({"within": "beside"}, beside((2, 1))),
    ({"within": "row", "itself": True}, ROW),
    ({"within": "column"}, rays((2, 1), ORTHOGONAL[:2])),
    ({"within": "cross"}, rays((2, 1), ORTHOGONAL)),
    ({"within": "diagonals"}, rays((2, 1), DIAGONAL)),
    ({"within": "star"}, rays((2, 1), ORTHOGONAL + DIAGONAL)),
    ({"within": "box"}, boxes(4)[0] - {(2, 1)}),
    ({"within": "grid"}, set(GRID) - {(2, 1)}),
    ({"directions": "right"}, ROW[1:]),
    ({"directions": "down right"}, rays((2, 1), [(1, 0), (0, 1)])),
    ({"directions": "down_right up"}, rays((2, 1), [(1, 1), (-1, 0)])),
]


@pytest.mark.parametrize(("fields", "view"), VIEWS, ids=[str(each) for each, _ in VIEWS])
def test_where_a_count_looks(fields, view):
    rules = {"hidden_loops": True, "hidden_counts": {"cell": "r2c1"} | fields}
    assert routes(rules) == as_loops(p for p in rings(4) if len({*p} & {*view}) == GRID[2, 1])


def among(cells, kind):
    return [cell for cell in cells if cell in kind]


def rest(cells):
    return set(GRID) - set(cells)


def own(cell, cells):
    return set(cells) if cell in cells else rest(cells)


TALLIES = [
    ({"hidden_counts": {"line": "r2", "min_count": 2, "max_count": 3}},
     lambda p: len(among(ROW, p)) in (2, 3)),
    ({"hidden_counts": {"line": "r2", "count": "0 3"}}, lambda p: len(among(ROW, p)) in (0, 3)),
    ({"hidden_counts": {"cell": "r2c2", "side": "off"}},
     lambda p: len(among(around((2, 2)), rest(p))) == 4),
    ({"hidden_counts": {"cell": "r2c1", "side": "own"}},
     lambda p: len(among(around((2, 1)), own((2, 1), p))) == 3),
    ({"hidden_sums": {"line": "r2", "sum": 7}}, lambda p: sum(digits(among(ROW, p))) == 7),
    ({"hidden_sums": {"line": "r2", "sum": 0}}, lambda p: not among(ROW, p)),
    ({"hidden_sums": {"cell": "r2c2", "sum": 9}},
     lambda p: sum(digits(among(around((2, 2)), p))) == 9),
    ({"hidden_sums": {"cell": "r1c3", "directions": "left"}},
     lambda p: sum(digits(among(ray(4, (1, 3), (0, -1)), p))) == 3),
    ({"outside_sight": {"cell": "r2c5", "count": 2, "side": "off"}},
     lambda p: among(ROW[1:], p) == [(2, 2)]),
    ({"outside_sight": {"cell": "r2c0", "sum": 7}}, lambda p: among(ROW[:3], p) == ROW[:2]),
    ({"outside_sight": {"cell": "r5c1", "count": 0}}, lambda p: (4, 1) not in p),
    ({"hidden_sight": "r2c2"}, lambda p: (2, 2) in p and len(seen(4, (2, 2), ORTHOGONAL, p)) == 3),
    ({"hidden_sight": {"cell": "r2c1", "itself": False}},
     lambda p: len(seen(4, (2, 1), ORTHOGONAL, p)) == 3),
    ({"hidden_sight": {"cell": "r2c1", "side": "own"}},
     lambda p: len(seen(4, (2, 1), ORTHOGONAL, own((2, 1), p))) == 2),
    ({"hidden_sight": {"cell": "r1c1", "within": "star", "count": 5}},
     lambda p: (1, 1) in p and len(seen(4, (1, 1), ORTHOGONAL + DIAGONAL, p)) == 4),
    ({"hidden_sight": {"cell": "r2c1", "directions": "right", "sum": 8}},
     lambda p: (2, 1) in p and sum(digits(seen(4, (2, 1), [(0, 1)], p))) == 5),
]  # fmt: skip


@cases(TALLIES)
def test_counts_sums_and_sight(fields, fits):
    assert routes({"hidden_loops": True} | fields) == as_loops(filter(fits, rings(4)))


GIVEN = {"shaded_cells": "r1c2 r3c3", "unshaded_cells": "r2c2 r4c1"}
COLOURINGS = shadings(4, ((1, 2), (3, 3)), ((2, 2), (4, 1)))


def shaded_sets(rules):
    return {frozenset(each.marks.get("shaded", ())) for each in solutions(GIVEN | rules)}


def test_colours_and_hidden_sets_have_the_same_names():
    rules = GIVEN | {"shading": {"connected": "both", "no_blocks": "both"}}
    asp = "%* uses: [hidden_sets] *% :- in_set(Name,Cell), not colour(Name,Cell)."
    assert set(solutions(rules, asp=asp)) == set(solutions(rules))


def has_neighbours(area):
    return any(other in area for cell in area for other in beside(cell))


SHADINGS = [
    ({"connected": "both"}, lambda dark, light: in_one_piece(dark) and in_one_piece(light)),
    ({"connected": "both", "no_blocks": "both"},
     lambda *both: all(in_one_piece(each) and not has_block(each) for each in both)),
    ({"connected": "unshaded", "reach_edge": "shaded", "no_blocks": "unshaded"},
     lambda dark, light: in_one_piece(light) and not has_block(light) and reaches_edge(4, dark)),
    ({"connected": "unshaded", "apart": "shaded"},
     lambda dark, light: in_one_piece(light) and not has_neighbours(dark)),
    ({"reach_edge": "both", "no_blocks": "both"},
     lambda dark, light: not has_block(dark) and not has_block(light)
     and reaches_edge(4, dark) and reaches_edge(4, light)),
]  # fmt: skip


@cases(SHADINGS)
def test_shading(fields, fits):
    assert shaded_sets({"shading": fields}) == {pair[0] for pair in COLOURINGS if fits(*pair)}


@cases(
    [
        ({"hidden_counts": {"cell": "r2c2"}}, lambda dark: len(among(around((2, 2)), dark)) == 4),
        ({"hidden_sight": {"cell": "r2c2", "of": "unshaded"}},
         lambda dark: (2, 2) not in dark and len(seen(4, (2, 2), ORTHOGONAL, rest(dark))) == 3),
        ({"hidden_sums": {"line": "r2", "sum": 3}},
         lambda dark: sum(digits(among(ROW, dark))) == 3),
    ]
)  # fmt: skip
def test_clues_about_shading(fields, fits):
    assert shaded_sets({"shading": {"connected": "both"}} | fields) == {
        dark
        for dark, light in COLOURINGS
        if in_one_piece(dark) and in_one_piece(light) and fits(dark)
    }


def test_with_both_a_clue_means_the_route_unless_it_names_the_shading():
    rules = {
        "hidden_loops": {"length": 4},
        "shading": {"connected": "shaded", "apart": "shaded"},
        "hidden_counts": [{"line": "r2", "count": 2}, {"line": "r4", "count": 1, "of": "shaded"}],
    }
    assert {
        (frozenset(each.routes[0].cells), each.marks["shaded"]) for each in solutions(rules)
    } == {
        (frozenset(ring), ((4, column),))
        for ring in rings(4, 4)
        for column in range(1, 5)
        if among(ROW, ring)
    }


@cases(
    [
        ({}, lambda area: len(among(around((2, 1)), area)) == 3),
        ({"within": "row", "itself": True, "count": 2}, lambda area: len(among(ROW, area)) == 2),
        ({"directions": "right", "sum": 4}, lambda area: sum(digits(among(ROW[1:], area))) == 4),
        ({"digit": "sum"}, lambda area: sum(digits(among(around((2, 1)), area))) == 3),
        ({"sight": True, "itself": True}, lambda area: len(seen(4, (2, 1), ORTHOGONAL, area)) == 2),
        ({"side": "off"}, lambda area: len(among(around((2, 1)), rest(area))) == 3),
    ]
)
def test_the_cells_own_region(fields, fits):
    found = solutions({"region_tallies": {"cell": "r2c1"} | fields}, regions="chaos")
    assert {regions_of(each.regions) for each in found} == {
        frozenset(layout)
        for layout in chaos.layouts(GRID, 4, False)
        if fits(next(area for area in layout if (2, 1) in area))
    }
