"""`generate` on a sketch, for a given solution, and on other boards."""

from collections import Counter
from itertools import combinations

import pytest

import snakeasp
from snakeasp.workbench.generator import generating
from tests.referee import sudoku
from tests.support import CASES, ROOT, run, run_json, write
from tests.workbench.generator.test_generate import (
    SNAKES,
    assert_unique_as_written,
    digits_of,
    feeding_of,
    fillings,
)
from tests.workbench.small_puzzles import EDGES, boards

GRID = "1234341221434321"
ROWS = ((1, 2, 3, 4), (3, 4, 1, 2), (2, 1, 4, 3), (4, 3, 2, 1))


def test_a_sketch_keeps_its_snake_and_its_open_number(generate):
    snake = "{name: red, body: r2c2 r2c3 r3c3, hideout: r3c5, size: any}"
    puzzle = generate(f"size: 4\nrules: {{hungry_snakes: {snake}}}", seed=1).puzzle
    assert puzzle.clues_of("hungry_snakes")[0].values["size"] == "any"
    assert_unique_as_written(puzzle)


@pytest.mark.parametrize(
    "givens", ["1... .... .... ....", "12.. .... .... ....", "12.. 3... .... ...."]
)
@pytest.mark.parametrize("rule", ["odd_cells", "v_pairs"])
def test_a_sketch_is_called_impossible_exactly_if_it_is(generate, rule, givens):
    def clues_of(grid):
        if rule == "odd_cells":
            return frozenset(cell for cell in grid if grid[cell] % 2)
        return frozenset(edge for edge in EDGES if sum(map(grid.get, edge)) == 5)

    digits = dict(zip(sudoku.cells(4), givens.replace(" ", ""), strict=True))
    grids = [g for g, _ in boards(False) if all(digits[c] in (".", str(g[c])) for c in g)]
    sets = list(map(clues_of, grids))
    can_be = any(sum(each <= other for other in sets) == 1 for each in sets)
    result = generate(f"grid: {givens}\nplace: {{{rule}: true}}")
    assert (result.puzzle is not None, result.is_impossible) == (can_be, not can_be)


def test_too_small_a_number_of_clues_is_no_proof(generate, monkeypatch):
    monkeypatch.setattr(generating, "MAX_FAILURES", 8)
    result = generate("grid: 12.. 34.. 21.. ....\nplace: {givens: 1}")
    assert (result.puzzle, result.is_impossible) == (None, False)


def test_the_command_says_that_nothing_can_exist(tmp_path):
    path = write(tmp_path / "t.yaml", "grid: .2.4.4.221434321\nplace: {odd_cells: true}")
    done = run("generate", path)
    assert done.returncode == 3
    assert "no unique puzzle can be made" in done.stdout
    assert "add 'givens: true'" in done.stderr
    assert run_json("generate", path)[1][0]["impossible"] is True


@pytest.mark.slow
def test_no_diamonds_finish_the_sketch_with_three_but_givens_do(generate):
    text = (CASES / "template-three-diamonds.yaml").read_text()
    assert generate(text).is_impossible
    puzzle = generate(f"{text}  givens: true").puzzle
    assert [clue.values["sum"] for clue in puzzle.clues_of("diamonds")[:3]] == [30, 29, 33]
    assert_unique_as_written(puzzle)


@pytest.mark.parametrize("place", ["givens: true", "x_sums: true"])
def test_clues_are_made_for_a_given_grid(generate, place):
    puzzle = generate(f"size: 4\nplace: {{{place}}}", solution=GRID).puzzle
    assert puzzle.solution.grid == ROWS
    assert_unique_as_written(puzzle)


def test_a_snake_is_made_for_a_given_grid(generate):
    puzzle = generate("size: 4\nplace: {hungry_snakes: 1, givens: true}", solution=GRID).puzzle
    assert puzzle.solution.grid == ROWS
    assert [g for g in fillings(puzzle) if not feeding_of(puzzle, g).fault] == [digits_of(puzzle)]


@pytest.mark.slow
def test_a_given_solution_brings_its_regions(generate):
    path = ROOT / "puzzles/chaos_snakes/small-snakes.yaml"
    wanted = snakeasp.load(path).solution
    text = f"size: 6\n{SNAKES}place: {{diamonds: true, givens: true}}"
    solution = generate(text, solution=path).puzzle.solution
    assert (solution.grid, solution.regions) == (wanted.grid, wanted.regions)


def test_a_solution_that_does_not_fit_is_named(tmp_path):
    path = write(tmp_path / "t.yaml", f"grid: 2... .... .... ....\nsolution: '{GRID}'")
    done = run("generate", path, "--solution", path)
    assert done.returncode == 3
    assert "does not fit the template" in done.stderr
    assert "is not used" not in done.stderr


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3))])
def test_no_line_is_another_one_shifted(generate, seed):
    grid = generate(
        f"size: 6\n{SNAKES}place: {{diamonds: 4, givens: true}}", seed=seed
    ).puzzle.solution.grid
    for lines in grid, list(zip(*grid, strict=True)):
        for one, other in combinations(lines, 2):
            shifts = Counter((other.index(digit) - one.index(digit)) % 6 for digit in one)
            assert max(shifts.values()) < 5


@pytest.mark.slow
def test_a_sketch_may_ask_for_shifted_rows(generate):
    assert generate("grid: 123456 456123 ...... ...... ...... ......").puzzle


@pytest.mark.parametrize("plain", [False, pytest.param(True, marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    "keys",
    [
        "digits: 0-3\nplace: {killer_cages: 2, givens: true}",
        "digits: 1 2 3 7 8\nplace: {white_dots: true, givens: true}",
        "rules: {doublers: true}\nplace: {killer_cages: true, givens: true}",
        "rules: {thermos: r1c1 r1c2 r1c3, liars: thermos}",
    ],
)
def test_other_digits_worths_and_twists(generate, keys, plain):
    assert_unique_as_written(generate(f"size: 4\n{keys}", plain=plain).puzzle)


def test_clues_that_would_have_to_be_false_are_not_placed(generate):
    with pytest.raises(snakeasp.PuzzleError, match="odd_cells cannot be placed here"):
        generate("size: 4\nrules: {odd_cells: r1c1, liars: odd_cells}\nplace: {odd_cells: 2}")
