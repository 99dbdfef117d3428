"""The page of recipes, against plain Python on every 4x4 grid."""

import re
from math import prod

import pytest

import snakeasp
from tests.referee import sudoku
from tests.support import ROOT, all_solutions

PAGE = (ROOT / "docs/guides/recipes.md").read_text("utf-8")
RECIPES = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)
GRIDS = [sudoku.rows_of(grid, 4) for grid in sudoku.grids(4, regions=sudoku.boxes(4))]


def bend(rows):
    return [rows[0][1], rows[1][1], rows[1][2]]


def before(digit, line):
    return sum(line[: line.index(digit)])


def has_one_between_2_and_3(line):
    return re.search("213|312", "".join(map(str, line)))


MEANINGS = [
    lambda g: sum(g[0][:2]) == sum(g[2][:2]) and g[1][2] + g[2][3] in (3, 7),
    lambda g: (g[0][0] < g[0][1] < g[0][2]) != (g[3][0] < g[3][1] < g[3][2]),
    lambda g: (
        sorted(bend(g)) in ([1, 2, 3], [2, 3, 4]) or g[0][1] % 2 == g[1][2] % 2 != g[1][1] % 2
    ),
    lambda g: abs(g[0][0] - g[0][1]) == 1 not in (abs(g[0][1] - g[0][2]), abs(g[0][2] - g[1][2])),
    lambda g: len(set(bend(g))) == 3 and prod(bend(g)) == 12,
    lambda g: before(4, g[0]) == 3 and has_one_between_2_and_3(row[1] for row in g),
    lambda g: g[0][0] + g[0][3] + g[3][0] + g[3][3] == 2 * g[1][1] + 4,
    lambda g: before(1, g[1]) == 6,
]


@pytest.mark.parametrize(
    ("text", "holds"), [*zip(RECIPES, MEANINGS, strict=True)], ids=range(len(RECIPES))
)
def test_a_recipe_means_what_the_page_says(text, holds):
    puzzle, expected = snakeasp.loads(text), set(filter(holds, GRIDS))
    assert {each.grid for each in all_solutions(puzzle)} == expected
    assert len(expected) == puzzle.solution_count > 0
