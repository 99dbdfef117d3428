"""The shipped puzzles, the examples in the rules' headers, and the counted cases."""

import re

import pytest

import snakeasp
from snakeasp.rules.loading.lookup import load_rule
from tests.referee import chaos, sudoku
from tests.referee.feeding import Snake, feed
from tests.support import CASES, ROOT, RULE_FILES, count

PUZZLES = [
    *sorted((ROOT / "puzzles").rglob("*.yaml")),
    *sorted((CASES / "puzzles").rglob("*.yaml")),
]
RULES = [load_rule(path) for path in RULE_FILES]


def stored(folder):
    puzzles = [snakeasp.load(path) for path in PUZZLES if path.parent.name == folder]
    return [pytest.param(puzzle, id=puzzle.title) for puzzle in puzzles if puzzle.solution]


def assert_is_sudoku(puzzle, regions):
    grid = {cell: puzzle.solution.digit(cell) for cell in sudoku.cells(puzzle.size)}
    assert list(sudoku.grids(puzzle.size, grid, regions)) == [grid]
    assert all(
        grid[each.values["cell"]] == each.values["digit"] for each in puzzle.clues_of("given")
    )
    return grid


@pytest.mark.parametrize(
    "path",
    [
        pytest.param(
            path,
            marks=[pytest.mark.slow] * (path.parent.name in ("published", "generated")),
            id=path.stem,
        )
        for path in PUZZLES
    ],
)
def test_shipped_puzzles_pass(path):
    result = snakeasp.verify(snakeasp.load(path))
    assert (result.passed, result.failures, result.notes) == (True, (), ())


@pytest.mark.parametrize("puzzle", stored("chaos_snakes"))
def test_the_referee_accepts_the_stored_chaos_solutions(puzzle):
    layout = sudoku.regions_of(puzzle.solution.regions)
    diamonds = [
        (each.values["cell"], each.values.get("sum")) for each in puzzle.clues_of("diamonds")
    ]
    (settings,) = puzzle.clues_of("whisper_snakes")
    assert chaos.obeys(assert_is_sudoku(puzzle, layout), layout, diamonds, **settings.values)


@pytest.mark.parametrize("puzzle", stored("hungry_snakes"))
def test_the_referee_accepts_the_stored_feedings(puzzle):
    feeding = feed(
        assert_is_sudoku(puzzle, sudoku.boxes(puzzle.size)),
        [Snake(**clue.values) for clue in puzzle.clues_of("hungry_snakes")],
        [clue.values["cell"] for clue in puzzle.clues_of("stones")],
    )
    assert feeding.fault is None
    assert feeding.bodies == {name: list(body) for name, body in puzzle.solution.snakes.items()}


@pytest.mark.parametrize(
    "rule",
    [rule for rule in RULES if rule.kind != "library" or rule.examples],
    ids=lambda r: r.name,
)
def test_every_built_in_rule_has_examples_that_pass(rule):
    assert rule.examples
    for number in range(1, len(rule.examples) + 1):
        example = snakeasp.load_example(rule.file, number)
        assert rule.name in [each.name for each in example.rules]
        assert snakeasp.verify(example).passed


@pytest.mark.slow
def test_the_counted_cases_pass():
    paths = sorted((CASES / "counts").glob("*.yaml"))
    assert paths
    assert [path.name for path in paths if not snakeasp.verify(snakeasp.load(path)).passed] == []


@pytest.mark.slow
def test_the_counted_cases_in_the_strict_reading():
    texts = [path.read_text() for path in sorted((CASES / "counts").glob("chaos-*.yaml"))]
    expected = {text: int(m[1]) for text in texts if (m := re.search(r"strict: true, (\d+)", text))}
    assert expected
    for text, number in expected.items():
        assert (
            count(snakeasp.loads(text.replace("{difference", "{strict: true, difference")))
            == number
        )
