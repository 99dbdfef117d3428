"""Readings that other solvers once got wrong, and the rules that read each other's clues."""

import pytest
import yaml

import snakeasp
from tests.encodings.standard.agreement import assert_agrees
from tests.referee import sudoku
from tests.support import count, puzzle, run_json

MIDDLE = "r2c2 r2c3 r3c2 r3c3"
KROPKI = {
    "negative_white_dots": True,
    "negative_black_dots": True,
    "black_dots": [
        *("r1c1 r1c2", "r1c2 r2c2", "r1c4 r2c4", "r2c3 r2c4"),
        *("r3c1 r3c2", "r3c1 r4c1", "r3c3 r4c3", "r4c3 r4c4"),
    ],
    "white_dots": [
        *("r1c2 r1c3", "r1c3 r1c4", "r2c1 r2c2", "r2c1 r3c1"),
        *("r2c4 r3c4", "r3c3 r3c4", "r4c1 r4c2", "r4c2 r4c3"),
    ],
}

TRAPS = {
    "a digit twice in a quadruple": (36, {"quadruples": {"cells": MIDDLE, "digits": "1 1"}}),
    "a digit twice in a box": (
        0,
        {"quadruples": {"cells": "r1c1 r1c2 r2c1 r2c2", "digits": "1 1"}},
    ),
    "two quadruples in one place": (
        220,
        {"quadruples": [{"cells": MIDDLE, "digits": d} for d in (1, 2)]},
    ),
    "a sandwich of nothing": (144, {"sandwiches": {"cell": "r2c0", "sum": 0}}),
    "two sandwiches on one row": (
        0,
        {"sandwiches": [{"cell": "r2c0", "sum": 0}, {"cell": "r2c5", "sum": 5}]},
    ),
    "an arrow back into its pill": (
        6,
        {"pill_arrows": {"pill": "r1c1 r1c2", "cells": "r1c2 r2c3 r3c2 r2c1 r1c2"}},
    ),
    "a cage that needs a repeat": (0, {"killer_cages": {"cells": "r1c2 r2c2 r2c3", "sum": 4}}),
    "disjoint groups": (168, {"disjoint_groups": True}),
    "a between line": (96, {"between_lines": "r1c1 r1c2 r1c3"}),
    "a cell that counts twice": (48, {"sums": {"cells": "r1c1 r1c1 r1c2", "sum": 10}}),
    "either dot exempts its edge": (1, KROPKI),
    "no dot exempts from non_consecutive": (0, KROPKI | {"non_consecutive": True}),
    "a region sum line in one box": (288, {"region_sum_lines": "r1c1 r1c2 r2c2"}),
    "a thermometer as long as the grid": (12, {"thermos": "r1c1 r1c2 r1c3 r1c4"}),
    "a thermometer that is too long": (0, {"thermos": "r1c1 r1c2 r1c3 r1c4 r2c4"}),
    "a renban that is too long": (0, {"renbans": "r1c1 r1c2 r1c3 r2c3 r3c3"}),
    "weights that cancel": (288, {"sums": {"cells": "r1c1 r1c1", "weights": "1 -1", "sum": 0}}),
    "large weights": (24, {"sums": {"cells": "r1c1 r1c2", "weights": "1000 1", "sum": 3002}}),
}


@pytest.mark.parametrize(("expected", "rules"), TRAPS.values(), ids=TRAPS)
def test_on_an_empty_grid(expected, rules):
    assert assert_agrees(size=4, rules=rules) == expected


def test_givens_that_break_a_rule_are_not_dropped():
    assert count(puzzle(4, {(1, 1): 1, (2, 3): 1}, rules={"anti_knight": True})) == 0


def test_a_skyscraper_at_the_far_end_looks_back():
    rules = {"skyscrapers": {"cell": "r1c5", "count": 4}}
    assert count(puzzle(4, {(1, 1): 4}, rules=rules)) == 12


def test_the_second_diagonal_fits_the_size():
    assert count(puzzle(6, {(1, 6): 1, (6, 1): 1}, rules={"diagonals": True})) == 0


def test_only_black_dots_need_be_complete():
    rules = {key: KROPKI[key] for key in ("negative_black_dots", "black_dots")}
    assert assert_agrees(size=4, rules=rules) > 0


def test_the_windows_of_a_9x9_grid():
    grid = snakeasp.solve(puzzle(9, rules={"windoku": True}), first=True).solutions[0].grid
    rows = ["".join(map(str, row)) for row in grid[:6]] + ["." * 9] * 3
    assert assert_agrees(size=9, grid=" ".join(rows), rules={"windoku": True}) > 0


@pytest.mark.parametrize("length", [3, 6, 8])
def test_short_and_long_cages_on_a_large_grid(length):
    """Digits can change places within the first three rows, though not all fit the cage."""
    rows = [[(4 * row + row // 3 + column) % 12 + 1 for column in range(12)] for row in range(12)]
    givens = {(r, c): rows[r - 1][c - 1] for r, c in sudoku.cells(12) if r > 3 or c % 4 != 1}
    cells = [(1, column) for column in range(1, length + 1)]
    cage = {"cells": sudoku.names(cells), "sum": sum(rows[0][:length])}
    grids = list(sudoku.grids(12, givens, sudoku.boxes(12)))
    expected = sum(sum(grid[cell] for cell in cells) == cage["sum"] for grid in grids)
    assert 0 < expected < len(grids)
    assert count(puzzle(12, givens, rules={"killer_cages": cage})) == expected


def test_only_the_impossible_cage_is_blamed():
    cages = [{"cells": "r1c1 r2c1", "sum": 3}, {"cells": "r1c2 r2c2 r2c3", "sum": 4}]
    text = yaml.safe_dump({"size": 4, "rules": {"killer_cages": cages, "odd_cells": "r4c4"}})
    _, [found] = run_json("explain", "-", stdin=text)
    assert [(clue["rule"], clue["index"]) for clue in found["conflict"]] == [("killer_cages", 2)]


def test_a_between_line_loses_no_candidate():
    _, [found] = run_json(
        "candidates", "-", stdin="size: 4\nrules: {between_lines: r1c1 r1c2 r1c3}"
    )
    assert found["candidates"][0][:3] == [[1, 2, 3, 4], [2, 3], [1, 2, 3, 4]]
