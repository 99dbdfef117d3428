"""The edits in examples/edits, each held to a referee by every command that must follow it."""

import json
import random
import re
from dataclasses import replace
from functools import cache
from itertools import pairwise, product

import pytest

import snakeasp
from tests.encodings import test_chaos_snakes, test_hungry_snakes
from tests.encodings.test_feeding_variations import GRIDS, assert_solutions, expected, telling
from tests.referee import chaos, feeding, sudoku
from tests.referee.reasons import ChaosWorld, FeedingWorld
from tests.support import CASES, EDITS, all_solutions, count, edited_copy, run, write
from tests.workbench.steps.test_reasons import check_path, made_unique

FEEDING = {
    "smallest-food": feeding.Variant(takes_smallest=True),
    "straight-on-ties": feeding.Variant(goes_straight=True),
    "half-size": feeding.Variant(factor=2),
    "no-top-digit": feeding.Variant(inedible=4),
    "no-touching": feeding.Variant(keeps_off_itself=True),
    "diagonal-moves": feeding.Variant(moves_diagonally=True),
}
CHAOS = {
    "whispers-touch-at-corners": chaos.Variant(whispers_touch_at_corners=True),
    "row-and-column": chaos.Variant(sees_both_ways=True),
    "crossed-runs": chaos.Variant(sums_the_other_run=True),
    "corners-only-at-bends": chaos.Variant(corners_only_at_bends=True),
}
TOP_ROW = {(1, column): column for column in range(1, 5)}
DIAMONDS = {
    "whispers-touch-at-corners": [((1, 2), None), ((4, 3), None)],
    "row-and-column": [((2, 2), None)],
    "crossed-runs": [((2, 2), 6)],
    "corners-only-at-bends": [((2, 2), None)],
}


def loaded(folder, rules, givens=None, **keys):
    if givens:
        keys["grid"] = ["".join(map(str, row)) for row in sudoku.rows_of(givens, 4)]
    return snakeasp.load(write(folder / "p.yaml", json.dumps({"size": 4, "rules": rules, **keys})))


def test_each_edit_has_a_referee():
    assert sorted(path.stem for path in EDITS.glob("*.diff")) == sorted(FEEDING | CHAOS)


@pytest.fixture
def feeding_sketch(tmp_path, edit):
    edited_copy(tmp_path, edit)
    snakes, stones, wanted = telling(0, FEEDING[edit])
    return loaded(tmp_path, test_hungry_snakes.rules(snakes, stones)), snakes, stones, wanted


@pytest.mark.parametrize("edit", FEEDING)
def test_the_feeding_has_the_referees_solutions_and_stories(feeding_sketch):
    sketch, snakes, _, wanted = feeding_sketch
    assert_solutions(sketch, snakes, wanted)


@pytest.mark.parametrize("number", [1, 2])
@pytest.mark.parametrize("edit", FEEDING)
def test_a_counted_case_has_its_count_only_under_its_edit(tmp_path, edit, number):
    file = CASES / "edits" / f"{edit}-{number}.yaml"
    edited_copy(tmp_path, edit)
    edited = snakeasp.load(file, encodings=[tmp_path])
    assert count(edited) == edited.solution_count != count(snakeasp.load(file))


@pytest.mark.slow
@pytest.mark.parametrize("edit", FEEDING)
def test_check_follows_the_feeding(feeding_sketch, edit):
    sketch, snakes, stones, wanted = feeding_sketch
    valid = {key[0] for key in wanted}
    published = {key[0] for key in expected(snakes, stones, feeding.PUBLISHED)}
    faults = {
        played.fault: sudoku.rows_of(grid, 4)
        for grid in GRIDS
        if not (played := feeding.feed(grid, snakes, stones, None, FEEDING[edit])).forks
    }
    words = {"wrong size": "its door", "starves": "nothing to eat", "equal snakes die": "and die"}
    for rows in sorted(valid ^ published)[:4]:
        assert snakeasp.check(sketch, snakeasp.Solution(rows)).valid == (rows in valid)
    for fault, rows in faults.items():
        broken = snakeasp.check(sketch, snakeasp.Solution(rows)).broken
        story = " ".join(reason for breach in broken for reason in breach.reasons)
        assert words[fault] in story if fault else not broken


@pytest.mark.slow
@pytest.mark.parametrize("edit", FEEDING)
def test_each_step_of_the_feeding_follows_from_its_reasons(tmp_path, edit):
    edited_copy(tmp_path, edit)
    red = {"name": "red", "body": "r2c2 r2c3 r3c3", "hideout": "r5c1"}
    stones = "r1 r2c1 r2c4 r3c1" if edit == "diagonal-moves" else "r1c4"
    seed = 2 if edit == "smallest-food" else 0  # one whose path rests on the snake's choice
    sketch = loaded(tmp_path, {"hungry_snakes": red, "stones": stones})
    unique = made_unique(sketch, random.Random(seed))
    path = check_path(FeedingWorld(unique, FEEDING[edit]), unique)
    assert any("choice" in reason.words for step in path.steps for reason in step.because)


def figures(solutions):
    return len({pair for grid in solutions for pair in grid.items()}), len(solutions)


def assert_best(result, every_outcome, before, outcome_of):
    """A complete list has exact figures, and no clue that is better was passed over."""
    best = sorted(figures(left) for left in every_outcome if 0 < len(left) < before)
    best.sort(key=lambda each: each if each[1] > 1 else (0, 1))
    assert result.complete
    assert best
    assert [(each.candidates, each.solutions) for each in result.clues] == best[:3]
    for each in result.clues:
        assert (each.candidates, each.solutions) == figures(outcome_of(each.clue.values))


@pytest.mark.slow
@pytest.mark.parametrize("edit", FEEDING)
def test_suggest_follows_the_feeding(feeding_sketch, tmp_path, edit):
    _, snakes, stones, _ = feeding_sketch
    snakes = [replace(each, size=None) for each in snakes]
    grids = [sudoku.grid_of(key[0]) for key in expected(snakes, stones, FEEDING[edit])]

    def left_with(values):
        return [grid for grid in grids if grid[values["cell"]] == values["digit"]]

    givens = ({"cell": c, "digit": d} for c, d in product(sudoku.cells(4), range(1, 5)))
    sketch = loaded(tmp_path, test_hungry_snakes.rules(snakes, stones))
    result = snakeasp.suggest(sketch, "givens", limit=3)
    assert_best(result, map(left_with, givens), len(grids), left_with)


@cache
def constructions():
    grids = sudoku.grids(4, TOP_ROW)
    return [(grid, layout) for grid in grids for layout in chaos.layouts(grid, 4, True)]


def obeying(diamonds, variant):
    return [each for each in constructions() if chaos.obeys(*each, diamonds, 1, False, variant)]


@pytest.fixture
def chaos_sketch(tmp_path, edit):
    edited_copy(tmp_path, edit)
    return loaded(tmp_path, test_chaos_snakes.rules(DIAMONDS[edit], 1), TOP_ROW, regions="chaos")


@pytest.mark.parametrize("edit", CHAOS)
def test_chaos_has_the_referees_solutions(chaos_sketch, edit):
    wanted = obeying(DIAMONDS[edit], CHAOS[edit])
    found = {(each.grid, sudoku.regions_of(each.regions)) for each in all_solutions(chaos_sketch)}
    assert found == {(sudoku.rows_of(grid, 4), layout) for grid, layout in wanted} != set()
    # A snake that fills no hole never touches itself so; that edit bans nothing.
    is_the_same = wanted == obeying(DIAMONDS[edit], chaos.PUBLISHED)
    assert is_the_same == (edit == "corners-only-at-bends")


@pytest.mark.slow
@pytest.mark.parametrize("edit", CHAOS)
def test_check_follows_chaos(chaos_sketch, edit):
    valid, published = (obeying(DIAMONDS[edit], each) for each in (CHAOS[edit], chaos.PUBLISHED))
    telling = [each for each in constructions() if (each in valid) != (each in published)]
    for grid, layout in [*telling[:6], valid[0], *constructions()[::60]]:
        letter = {cell: "ABCD"[index] for index, region in enumerate(layout) for cell in region}
        letters = tuple("".join(row) for row in sudoku.rows_of(letter, 4))
        result = snakeasp.check(chaos_sketch, snakeasp.Solution(sudoku.rows_of(grid, 4), letters))
        assert (result.valid, not result.broken) == ((grid, layout) in valid,) * 2


@pytest.mark.slow
@pytest.mark.parametrize("edit", CHAOS)
def test_each_step_of_chaos_follows_from_its_reasons(tmp_path, edit):
    edited_copy(tmp_path, edit)
    diamond = {"row-and-column": ((2, 2), 10), "crossed-runs": ((2, 2), 4)}.get(edit, ((1, 1), 8))
    rules = test_chaos_snakes.rules([diamond], 2)
    unique = made_unique(loaded(tmp_path, rules, regions="chaos"), random.Random(0))
    path = check_path(ChaosWorld(unique, CHAOS[edit]), unique)
    assert "diamonds" in {reason.rule for step in path.steps for reason in step.because}


@pytest.mark.slow
@pytest.mark.parametrize("edit", CHAOS)
def test_suggest_follows_chaos(chaos_sketch, edit):
    def left_with(values):
        diamonds = [*DIAMONDS[edit], (values["cell"], values["sum"])]
        return [grid for grid, _ in obeying(diamonds, CHAOS[edit])]

    free = set(sudoku.cells(4)).difference(dict(DIAMONDS[edit]))
    diamonds = ({"cell": cell, "sum": total} for cell, total in product(free, range(1, 11)))
    before = len(obeying(DIAMONDS[edit], CHAOS[edit]))
    result = snakeasp.suggest(chaos_sketch, "diamonds", limit=3)
    assert_best(result, map(left_with, diamonds), before, left_with)


def by_the_referee(puzzle, edit):
    solution = puzzle.solution
    grid = sudoku.grid_of(solution.grid)
    if edit in CHAOS:
        diamonds = [tuple(clue.values.values()) for clue in puzzle.clues_of("diamonds")]
        return chaos.obeys(grid, sudoku.regions_of(solution.regions), diamonds, variant=CHAOS[edit])
    variant = replace(FEEDING[edit], inedible=FEEDING[edit].inedible and 9)
    snakes = [feeding.Snake(**clue.values) for clue in puzzle.clues_of("hungry_snakes")]
    stones = [clue.values["cell"] for clue in puzzle.clues_of("stones")]
    bodies = {name: list(body) for name, body in solution.snakes.items()}
    return [each.bodies for each in feeding.feedings(grid, snakes, stones, variant)] == [bodies]


@pytest.mark.slow
@pytest.mark.parametrize("file", sorted(EDITS.glob("*.yaml")), ids=lambda file: file.stem)
def test_a_large_puzzle_has_the_one_solution_that_the_referee_replays(tmp_path, file):
    edit = file.stem.rpartition("-")[0]
    edited_copy(tmp_path, edit)
    puzzle = snakeasp.load(file, encodings=[tmp_path])
    assert by_the_referee(puzzle, edit)
    assert snakeasp.verify(puzzle, timeout=120).passed


@pytest.mark.slow
@pytest.mark.parametrize("edit", ["straight-on-ties", "no-top-digit", "crossed-runs"])
def test_generate_follows_an_edit(tmp_path, edit):
    edited_copy(tmp_path, edit)
    text = "{size: 4, place: {hungry_snakes: 1, givens: true}}"
    if edit in CHAOS:
        rules = "rules: {snake_regions: true, whisper_snakes: {difference: 1}}"
        text = f"{{size: 4, regions: chaos, {rules}, place: {{diamonds: true, givens: true}}}}"
    template = snakeasp.load_template(write(tmp_path / "t.yaml", text))
    made = snakeasp.generate(template, seed=1, timeout=60).puzzle
    givens = {clue.values["cell"]: clue.values["digit"] for clue in made.clues_of("given")}
    if edit in CHAOS:
        diamonds = [tuple(clue.values.values()) for clue in made.clues_of("diamonds")]
        assert diamonds
        solutions = [
            grid
            for grid in sudoku.grids(4, givens)
            for layout in chaos.layouts(grid, 4, True)
            if chaos.obeys(grid, layout, diamonds, 1, False, CHAOS[edit])
        ]
    else:
        snakes = [feeding.Snake(**clue.values) for clue in made.clues_of("hungry_snakes")]
        grids = sudoku.grids(4, givens, sudoku.boxes(4))
        solutions = [g for g in grids for _ in feeding.feedings(g, snakes, (), FEEDING[edit])]
    assert solutions == [sudoku.grid_of(made.solution.grid)]


@pytest.mark.slow
def test_snakes_for_a_given_grid_follow_an_edit(tmp_path):
    edited_copy(tmp_path, "smallest-food")
    text, rows = "{size: 6, place: {hungry_snakes: 2, givens: true}}", GRID_OF_SIX.split()
    template = snakeasp.load_template(write(tmp_path / "t.yaml", text))
    made = snakeasp.generate(template, solution=GRID_OF_SIX, timeout=120).puzzle
    grid = sudoku.grid_of([list(map(int, row)) for row in rows])
    snakes = [feeding.Snake(**clue.values) for clue in made.clues_of("hungry_snakes")]
    (played,) = feeding.feedings(grid, snakes, (), FEEDING["smallest-food"])
    assert played.bodies == {name: list(body) for name, body in made.solution.snakes.items()}
    assert all(len(body) >= 8 for body in played.bodies.values())
    assert not feeding.feedings(grid, snakes)


GRID_OF_SIX = "241356 356421 512643 463215 134562 625134"
DIAGONAL = """
    grid: 1234 3412 2143 4321
    rules:
      hungry_snakes: {name: red, body: r1c3 r2c3 r3c3, hideout: r3c0}
"""


def test_the_arrows_and_the_replay_show_diagonal_moves(tmp_path):
    edited_copy(tmp_path, "diagonal-moves")
    file = write(tmp_path / "p.yaml", DIAGONAL)
    variant, grid = FEEDING["diagonal-moves"], sudoku.grid_of(["1234", "3412", "2143", "4321"])
    snake = feeding.Snake("red", ((1, 3), (2, 3), (3, 3)), (3, 0))
    (played,) = feeding.feedings(grid, [snake], (), variant)
    body = played.bodies["red"]
    ways = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(body)]
    arrows = dict(zip(product((-1, 0, 1), repeat=2), "↖↑↗← →↙↓↘", strict=True))
    drawn = re.findall("[↖↑↗←→↙↓↘]", run("solve", file, "--first").stdout)
    assert sorted(drawn) == sorted(map(arrows.get, ways))
    assert any(all(way) for way in ways)
    assert run("solve", file, "-o", tmp_path / "p.html").returncode == 0
    first_step = (tmp_path / "p.html").read_text().split('<ul class="snakes" data-step="')[2]
    seen = set(re.findall(r'<li data-verdict="\w+" title="(\w+)"', first_step))
    assert seen == set(map(sudoku.name, sudoku.around((3, 3)))) - {"r2c3"}
