"""The sudoku core and the providers of regions, against brute force."""

import random

import pytest

import snakeasp
from tests.referee import chaos, sudoku
from tests.support import all_solutions, count, puzzle

JIGSAW = ["AAAB", "CABB", "CCDB", "CDDD"]
SCATTERED = ["ABAB", "CDCD", "ABAB", "CDCD"]


@pytest.mark.parametrize(
    ("regions", "houses"),
    [
        ("boxes", sudoku.boxes(4)),
        ("none", []),
        (JIGSAW, sudoku.regions_of(JIGSAW)),
        (SCATTERED, sudoku.regions_of(SCATTERED)),
    ],
)
def test_given_regions_allow_the_grids_of_brute_force(regions, houses):
    expected = {sudoku.rows_of(grid, 4) for grid in sudoku.grids(4, regions=houses)}
    assert expected
    assert {each.grid for each in all_solutions(puzzle(4, regions=regions))} == expected


@pytest.mark.parametrize("size", range(4, 17))
def test_every_size_has_its_default_boxes(size):
    height = {4: 2, 6: 2, 8: 2, 9: 3, 10: 2, 12: 3, 14: 2, 15: 3, 16: 4}.get(size)
    (solution,) = snakeasp.solve(puzzle(size), first=True).solutions
    houses = [*solution.grid, *zip(*solution.grid, strict=True)]
    for top in range(0, size, height) if height else ():
        for left in range(0, size, width := size // height):
            rows = solution.grid[top : top + height]
            houses.append([digit for row in rows for digit in row[left : left + width]])
    assert all(sorted(house) == list(range(1, size + 1)) for house in houses)
    assert (puzzle(size).layout is None) == (height is None)


def test_givens_that_clash_are_no_solution_and_no_error():
    assert snakeasp.solve(puzzle(4, {(1, 1): 1, (2, 2): 1})).status == "none"


@pytest.mark.slow
@pytest.mark.parametrize("snakes", [False, True], ids=["any shape", "snakes"])
@pytest.mark.parametrize(("size", "kept"), [(4, 2), (5, 11), (6, 25), (7, 49)])
def test_chaos_regions_are_those_of_brute_force(size, kept, snakes):
    rng = random.Random(size)
    while not any(
        chaos.layouts(full := next(sudoku.grids(size, shuffle=rng.shuffle)), size, snakes)
    ):
        pass
    givens = dict(rng.sample(sorted(full.items()), kept))
    expected = {
        (sudoku.rows_of(grid, size), layout)
        for grid in sudoku.grids(size, givens)
        for layout in chaos.layouts(grid, size, snakes)
    }
    found = all_solutions(puzzle(size, givens, regions="chaos", rules={"snake_regions": snakes}))
    assert {(each.grid, sudoku.regions_of(each.regions)) for each in found} == expected


def test_boxes_can_apply_beside_chaos_regions():
    grids = sudoku.grids(4, {(1, 1): 1}, sudoku.boxes(4))
    expected = sum(1 for grid in grids for _ in chaos.layouts(grid, 4, False))
    assert count(puzzle(4, {(1, 1): 1}, regions="chaos", rules={"boxes": True})) == expected


def test_unique_digits_with_several_layouts_are_told_apart():
    givens = sudoku.grid_of(["1234", "3412", "214.", "...."])
    (grid,) = sudoku.grids(4, givens)
    assert len(list(chaos.layouts(grid, 4, False))) > 1
    result = snakeasp.solve(puzzle(4, givens, regions="chaos"))
    assert (result.status, result.digits_unique) == ("multiple", True)
    assert result.solutions[0].regions != result.solutions[1].regions


@pytest.mark.parametrize("digit", range(1, 5))
def test_when_digits_are_open_the_two_solutions_show_it(digit):
    result = snakeasp.solve(puzzle(4, {(2, 2): digit}, regions="chaos"))
    assert (result.status, result.digits_unique) == ("multiple", False)
    assert result.solutions[0].grid != result.solutions[1].grid
