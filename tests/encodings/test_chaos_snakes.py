"""Snake regions, whisper snakes and diamonds, against the referee."""

import random
from itertools import product

import pytest

from snakeasp.model.geometry import SIZES
from tests.referee import chaos, sudoku
from tests.support import all_solutions, count, puzzle


def rules(diamonds=(), difference=4, strict=False):
    clues = [
        {"cell": sudoku.name(cell)} | ({} if total is None else {"sum": total})
        for cell, total in diamonds
    ]
    return {
        "snake_regions": True,
        "whisper_snakes": {"difference": difference, "strict": strict},
        "diamonds": clues or False,
    }


def verdict(digits, letters, diamonds, difference=4):
    """Whether a full grid with its regions is a solution. The referee and both encodings agree."""
    size = len(digits.split())
    grid, layout = sudoku.grid_of(digits.split()), sudoku.regions_of(letters.split())
    expected = chaos.obeys(grid, layout, diamonds, difference)
    assert list(sudoku.grids(size, grid, layout)) == [grid]
    assert count(puzzle(size, grid, regions=letters, rules=rules(diamonds, difference))) == expected
    found = all_solutions(puzzle(size, grid, regions="chaos", rules=rules(diamonds, difference)))
    assert (layout in {sudoku.regions_of(each.regions) for each in found}) == expected
    return expected


def invented(rng, size, difference):
    """A grid, its regions, and diamonds that are true of it."""
    while True:
        grid = next(sudoku.grids(size, shuffle=rng.shuffle))
        layouts = list(chaos.layouts(grid, size, True))
        for layout in rng.sample(layouts, min(len(layouts), 5)):
            true = [
                (cell, rng.choice([None, *[sum(grid[each] for each in run)] * 3]))
                for region in sorted(layout, key=min)
                if chaos.whispers(grid, region, difference)
                for cell in sorted(region)
                for run in chaos.runs(region, cell)
                if len(run) == grid[cell]
            ]
            diamonds = rng.sample(true, min(len(true), rng.randint(1, 3)))
            if diamonds and chaos.obeys(grid, layout, diamonds, difference):
                return grid, layout, diamonds


@pytest.mark.parametrize(
    "seed", [pytest.param(seed, marks=[pytest.mark.slow] * (seed >= 6)) for seed in range(30)]
)
def test_solution_sets_equal_the_referees(seed):
    rng = random.Random(seed)
    size, kept = [(4, 1), (5, 9), (6, 20)][seed % 3]
    difference, strict = rng.choice([1, 2, 2]), seed % 2 == 1
    full, layout, diamonds = invented(rng, size, difference)
    givens = dict(rng.sample(sorted(full.items()), kept))
    clues = rules(diamonds, difference, strict)
    expected = {
        (sudoku.rows_of(grid, size), regions)
        for grid in sudoku.grids(size, givens)
        for regions in chaos.layouts(grid, size, True)
        if chaos.obeys(grid, regions, diamonds, difference, strict)
    }
    assert expected or strict
    found = all_solutions(puzzle(size, givens, regions="chaos", rules=clues))
    assert {(each.grid, sudoku.regions_of(each.regions)) for each in found} == expected

    letter = {cell: "ABCDEF"[index] for index, region in enumerate(layout) for cell in region}
    letters = ["".join(row) for row in sudoku.rows_of(letter, size)]
    found = all_solutions(puzzle(size, givens, regions=letters, rules=clues))
    assert {each.grid for each in found} == {
        grid for grid, regions in expected if regions == layout
    }


@pytest.mark.parametrize(
    "letters",
    [
        "AABB AABB CCCC DDDD",
        "AABBBB AABCCB DDDDCC EEEDDC EFEFFC EFFFAA",
        "AAAB CABB CCDB CDDD",
        "AABB BBAA CCCC DDDD",
    ],
    ids=["ring", "ring and domino, with two ends and no branch", "branch", "two pieces"],
)
def test_a_region_posing_as_a_snake_is_no_solution(letters):
    size = len(letters.split())
    top_row = {(1, column): column for column in range(1, size + 1)}
    grid = next(sudoku.grids(size, top_row, sudoku.regions_of(letters.split())))
    digits = " ".join("".join(map(str, row)) for row in sudoku.rows_of(grid, size))
    assert not verdict(digits, letters, [])


def test_whisper_snakes_may_not_touch_at_a_corner():
    board = "52413 41352 24135 13524 35241", "AAAAA BBBBC BCCCC DEEEE DDDDE"
    upper, lower = ((2, 1), None), ((4, 5), None)
    assert verdict(*board, [upper], difference=2)
    assert verdict(*board, [lower], difference=2)
    assert not verdict(*board, [upper, lower], difference=2)


SIX = (
    "869215374 487132596 513789642 932476815 371628459 146857923 254391768 625943187 798564231",
    "AAAAAAAAB ABBBBBBBB CDDDDDDDD CCEEEEEED FCCCCCCEE FGGGHHHHE FGFGGGGHI FGFIHHHHI FFFIIIIII",
)
THREE = (
    "162584973 685427391 246839715 478395162 923751846 537916284 759163428 891642537 314278659",
    "ABBBBBCCC ADDDDBBBC AEEEDDDBC AEFGGGDDC AEFGHGCCC AEFFHGGGG AEIFHHHHH AEIFFFFIH AEIIIIIIH",
)
FOUR = (
    "783569124 218695347 524837619 479182563 845316792 951274836 396728451 162453978 637941285",
    "ABBBBBBBB ACCCCCCCB ACDDDDEEE ACDFFDEGE AFDFGDEGE AFDFGEEGH AFFFGGGGH AAHHHHHHH IIIIIIIII",
)


def seen(board, cell):
    """The digits of the runs through a cell: its row's, then its column's."""
    grid = sudoku.grid_of(board[0].split())
    (region,) = (each for each in sudoku.regions_of(board[1].split()) if cell in each)
    return [[grid[each] for each in sorted(run)] for run in chaos.runs(region, cell)]


def test_a_six_sees_six_cells_of_its_row_that_sum_to_28():
    assert seen(SIX, (5, 4)) == [[7, 1, 6, 2, 8, 4], [6]]
    assert verdict(*SIX, [((5, 4), 28)])
    assert not verdict(*SIX, [((5, 4), 27)])


def test_a_three_sees_17_in_its_row_with_a_further_cell_in_its_column():
    assert seen(THREE, (4, 4)) == [[3, 9, 5], [3, 7]]
    assert verdict(*THREE, [((4, 4), 17)])
    assert not verdict(*THREE, [((4, 4), 17 + 7)])


def test_the_length_in_the_row_and_the_sum_in_the_column_do_not_make_a_diamond():
    assert not verdict(*THREE, [((4, 4), 3 + 7)])


def test_a_four_sees_19_in_its_column_and_four_cells_of_its_row_that_differ():
    assert seen(FOUR, (3, 3)) == [[4, 8, 3, 7], [4, 9, 5, 1]]
    assert verdict(*FOUR, [((3, 3), 19)])
    assert not verdict(*FOUR, [((3, 3), 20)])


def test_a_snake_meets_itself_only_in_a_tight_turn_or_round_too_few_cells():
    """The encodings test for contact locally, which is sound because of this."""
    met = 0

    def grow(path):
        nonlocal met
        if len(path) > 3 and path[0] in sudoku.around(path[-1]):
            met += 1
            enclosed = enclosed_by(path)
            # The rest of the snake might fill the hole; it would then make a tight turn there.
            assert 0 < len(enclosed) < len(path)
            assert not can_fill(path, enclosed)
        elif len(path) + max(sum(map(abs, path[-1])) - 2, 1) <= max(SIZES):  # it can still return
            for step in onward(path):
                grow([*path, step])

    def onward(path):
        tight = path[-3] if len(path) > 2 else None
        return [
            c for c in sudoku.beside(path[-1]) if c not in path and tight not in sudoku.beside(c)
        ]

    def can_fill(path, hole):
        return hole <= set(path) or (
            len(path) < max(SIZES)
            and any(
                can_fill([*way, step], hole)
                for way in (path, path[::-1])
                for step in onward(way)
                if step in hole
            )
        )

    for straight in range(2, max(SIZES)):
        grow([*((0, column) for column in range(straight)), (1, straight - 1)])
    assert met


def enclosed_by(path):
    rows, columns = (range(min(axis) - 1, max(axis) + 2) for axis in zip(*path, strict=True))
    free = set(product(rows, columns)) - set(path)
    frontier = [(rows[0], columns[0])]
    while frontier:
        free -= {cell := frontier.pop()}
        frontier += free.intersection(sudoku.beside(cell))
    return free
