"""Every standard rule has the solutions that the referee finds."""

import inspect
import random
from functools import cache
from itertools import permutations

import pytest

import snakeasp
from tests.encodings.standard.agreement import assert_agrees
from tests.encodings.standard.random_clues import random_clue, telling_clue
from tests.encodings.standard.rules import HEADERS, ON_WHOLE_GRID, STANDARD, WITH_CLUES
from tests.referee import chaos, standard, sudoku
from tests.support import puzzle


def seeds(count):
    return [pytest.param(seed, marks=[pytest.mark.slow] * (seed > 1)) for seed in range(count)]


@cache
def setting(size, regions, seed=0):
    """Givens that leave some dozens of solutions, and those as boards."""
    chance = random.Random(seed)
    houses = sudoku.boxes(size) if regions == "boxes" else []
    grid = next(sudoku.grids(size, regions=houses, shuffle=chance.shuffle))
    order = chance.sample(sorted(grid), len(grid))
    grids = [grid]
    while len(grids) < (4 if regions == "chaos" else 40):
        del grid[order.pop()]
        grids = list(sudoku.grids(size, grid, houses))
    boards = [
        standard.Board(size, each, layout)
        for each in grids
        for layout in (chaos.layouts(each, size, False) if regions == "chaos" else [houses])
    ]
    rows = ["".join(map(str, row)).replace("0", ".") for row in sudoku.rows_of(grid, size)]
    return " ".join(rows), boards


def test_the_referee_knows_every_rule_and_field():
    assert standard.MEANINGS.keys() == HEADERS.keys()
    for rule, header in STANDARD.items():
        known = inspect.signature(standard.MEANINGS[rule]).parameters
        assert header.get("fields", {}).keys() <= known.keys()


@pytest.mark.parametrize("rule", HEADERS)
def test_header_examples(rule):
    assert HEADERS[rule]["examples"]
    for example in HEADERS[rule]["examples"]:
        keys = {key: value for key, value in example.items() if key != "solution_count"}
        assert assert_agrees(**keys) == example["solution_count"] > 0


@pytest.mark.slow
@pytest.mark.parametrize(("size", "regions"), [(4, "chaos"), (6, "boxes"), (9, "boxes")])
@pytest.mark.parametrize("rule", WITH_CLUES)
def test_random_clues(rule, size, regions):
    chance = random.Random(f"{rule} {size} {regions}")
    grid, boards = setting(size, regions)
    clue = telling_clue(rule, boards, chance)
    assert_agrees(size=size, regions=regions, grid=grid, rules={rule: [clue]})


@pytest.mark.slow
@pytest.mark.parametrize("rule", ON_WHOLE_GRID)
def test_whole_grid_rules_with_chaos_regions(rule):
    assert_agrees(size=4, regions="chaos", grid="12.. ..1. .... ....", rules={rule: True})


@pytest.mark.parametrize("seed", seeds(12))
def test_rules_that_share_libraries_do_not_disturb_each_other(seed):
    """One grid obeys a clue of each of many rules."""
    chance = random.Random(seed)
    grid, boards = setting(6, "boxes")
    board, rules = chance.choice(boards), {}
    for rule in chance.sample(WITH_CLUES, 20):
        clues = (random_clue(rule, board, chance) for _ in range(300))
        if clue := next((each for each in clues if standard.obeys(board, {rule: each})), None):
            rules[rule] = [clue]
    assert assert_agrees(size=6, grid=grid, rules=rules) > 0


@pytest.mark.parametrize("seed", seeds(10))
def test_sums_that_follow_from_houses(seed):
    """Cages that cover much of the grid, some overlapping, and a sum over most of a row."""
    chance = random.Random(seed)
    size, regions = chance.choice([(4, "boxes"), (4, "none"), (4, "chaos"), (6, "boxes")])
    grid, boards = setting(size, regions)
    board, cages = chance.choice(boards), []
    while len(cages) < size + seed:
        clue = random_clue("killer_cages", board, chance)
        cages += [clue] * standard.obeys(board, {"killer_cages": clue})
    cells = [(2, column) for column in range(2, size + 1)] + [(3, 1), (4, 2)]
    rules = {
        "killer_cages": cages,
        "sums": {"cells": sudoku.names(cells), "sum": sum(board[cells])},
    }
    assert assert_agrees(size=size, regions=regions, grid=grid, rules=rules) > 0


@pytest.mark.parametrize("size", [4, 6, 9])
def test_little_killers_that_fill_a_box_together(size):
    """The long diagonal is given from both ends."""
    grid, [board, *_] = setting(size, "boxes")
    arrows = [(place, "down_right") for place in ((0, 0), (0, 1), (1, 0))]
    arrows.append(((size + 1, size + 1), "up_left"))
    clues = [
        {"cell": sudoku.name(place), "direction": way, "sum": sum(board[board.ray(place, way)])}
        for place, way in arrows
    ]
    assert assert_agrees(size=size, grid=grid, rules={"little_killers": clues}) > 0


@pytest.mark.parametrize("size", [4, 6, pytest.param(9, marks=pytest.mark.slow)])
@pytest.mark.parametrize("error", [0, 1])
def test_sums_that_fill_a_box_together_with_a_diagonal(size, error):
    """One of them is a little killer, and the others are not."""
    found = snakeasp.solve(puzzle(size, rules={"diagonals": True}), first=True).solutions[0].grid
    board = standard.Board(size, {(r, c): found[r - 1][c - 1] for r, c in sudoku.cells(size)})
    lines = [board.ray(place, "down_right") for place in ((0, 1), (1, 0), (0, 2), (2, 0))]
    rules = {
        "diagonals": True,
        "little_killers": {
            "cell": "r0c1",
            "direction": "down_right",
            "sum": sum(board[lines[0]]) + error,
        },
        "sums": [{"cells": sudoku.names(line), "sum": sum(board[line])} for line in lines[1:]],
    }
    kept = size * 2 // 3 - 1
    rows = ["".join(map(str, row)) for row in found[: kept + (size > 6)]]
    grid = " ".join(rows + ["." * size] * (size - len(rows)))
    assert assert_agrees(size=size, grid=grid, rules=rules) > 0 or error


@pytest.mark.slow
def test_a_magic_square_in_a_box():
    rows = (
        "......... ......... ......... ...2..... ......... ......... ......... ......... ........."
    )
    magic = puzzle(9, grid=rows, rules={"magic_squares": "b5"})
    middle = [row[3:6] for row in snakeasp.candidates(magic).digits[3:6]]
    squares = [
        order
        for order in permutations((1, 3, 4, 5, 6, 7, 8, 9))
        if order[0] + order[1] == 13  # only to save time: all nine add up to 45
        if standard.magic_squares(
            standard.Board(3, dict(zip(sudoku.cells(3), (2, *order), strict=True))), sudoku.cells(3)
        )
    ]
    assert len(squares) == 2
    assert [set(cell) for row in middle for cell in row] == [
        {2},
        *map(set, zip(*squares, strict=True)),
    ]
