"""Generated puzzles: unique, true by the referees, and the same for the same seed."""

import threading
from itertools import combinations, groupby

import pytest
import yaml

import snakeasp
from snakeasp.formats.yaml.puzzle_writer import to_yaml
from snakeasp.workbench.generator import generating
from snakeasp.workbench.relaxed_program import RelaxedProgram
from tests.referee import chaos, standard, sudoku
from tests.referee.feeding import Snake, feed
from tests.support import ROOT, all_solutions, run, write

SNAKES = "regions: chaos\nrules: {snake_regions: true, whisper_snakes: {difference: 2}}\n"
STANDARD = [
    *("white_dots", "black_dots", "v_pairs", "inequalities", "odd_cells", "even_cells"),
    *("killer_cages", "sandwiches", "little_killers", "x_sums", "skyscrapers"),
]
LOW_CELLS = """
    %*
    format: 1
    summary: The digit is 1 or 2.
    clue: low
    independent: true
    place: reading
    fields: {cell: cell}
    *%
    broken(Clue) :- low_cell(Clue,Cell), at_least(Cell,3).
    offered(Cell) :- cell(Cell), not at_least(Cell,3).
    offered_cell(Cell,Cell) :- offered(Cell).
"""


def digits_of(puzzle):
    return {cell: puzzle.solution.digit(cell) for cell in sudoku.cells(puzzle.size)}


def givens_of(puzzle):
    return {clue.values["cell"]: clue.values["digit"] for clue in puzzle.clues_of("given")}


def fillings(puzzle):
    return sudoku.grids(puzzle.size, givens_of(puzzle), sudoku.boxes(puzzle.size))


def chaos_holds(puzzle, grid, layout):
    diamonds = [(each.values["cell"], each.values["sum"]) for each in puzzle.clues_of("diamonds")]
    return chaos.obeys(grid, layout, diamonds, **puzzle.clues_of("whisper_snakes")[0].values)


def feeding_of(puzzle, grid):
    snakes = [Snake(**clue.values) for clue in puzzle.clues_of("hungry_snakes")]
    return feed(grid, snakes, [clue.values["cell"] for clue in puzzle.clues_of("stones")])


def assert_unique_as_written(puzzle):
    assert all_solutions(snakeasp.loads(to_yaml(puzzle))) == [puzzle.solution]


def test_a_classic_is_unique_and_needs_each_given(generate):
    puzzle = generate("size: 6", seed=1).puzzle
    assert list(fillings(puzzle)) == [digits_of(puzzle)]
    givens = givens_of(puzzle)
    for gone in givens:
        fewer = {cell: digit for cell, digit in givens.items() if cell != gone}
        assert len(list(sudoku.grids(6, fewer, sudoku.boxes(6)))) > 1


@pytest.mark.slow
def test_small_chaos_snakes_are_unique_by_brute_force(generate):
    puzzle = generate(f"size: 4\n{SNAKES}place: {{diamonds: 2, givens: true}}", seed=1).puzzle
    found = [
        (grid, layout)
        for grid in sudoku.grids(4, givens_of(puzzle))
        for layout in chaos.layouts(grid, 4, snakes_only=True)
        if chaos_holds(puzzle, grid, layout)
    ]
    assert found == [(digits_of(puzzle), sudoku.regions_of(puzzle.solution.regions))]


def test_chaos_snakes_wind(generate):
    puzzle = generate(f"size: 6\n{SNAKES}place: {{diamonds: 4, givens: true}}", seed=2).puzzle
    layout = sudoku.regions_of(puzzle.solution.regions)
    assert 1 <= len(puzzle.clues_of("diamonds")) <= 4
    assert chaos_holds(puzzle, digits_of(puzzle), layout)
    for lines in puzzle.solution.regions, zip(*puzzle.solution.regions, strict=True):
        assert max(len([*run]) for line in lines for _, run in groupby(line)) <= 4
    assert all(clue.values["sum"] > 1 for clue in puzzle.clues_of("diamonds"))
    assert_unique_as_written(puzzle)


def test_small_hungry_snakes_are_unique_by_brute_force(generate):
    puzzle = generate("size: 4\nplace: {hungry_snakes: 2, givens: true}", seed=2).puzzle
    found = [grid for grid in fillings(puzzle) if not feeding_of(puzzle, grid).fault]
    assert found == [digits_of(puzzle)]


@pytest.mark.slow
def test_hungry_snakes_fight_and_turn():
    template = snakeasp.load_template(ROOT / "templates" / "hungry-snakes-6.yaml")
    puzzle = snakeasp.generate(template, seed=1).puzzle
    feeding = feeding_of(puzzle, digits_of(puzzle))
    assert (len(puzzle.clues_of("stones")), len(feeding.bodies), feeding.fault) == (2, 3, None)
    assert {"loses", "turns"} <= {kind for _, kind, _, _ in feeding.events}
    assert feeding.bodies == {name: list(body) for name, body in puzzle.solution.snakes.items()}
    assert_unique_as_written(puzzle)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rule", "size"), [*((rule, 4) for rule in STANDARD), ("x_pairs", 6), ("killer_cages", 6)]
)
def test_standard_clues_are_read_off_the_solution(generate, rule, size):
    text = f"size: {size}\nplace: {{{rule}: true, givens: true}}"
    # One attempt may happen to need no clue of a weak kind.
    puzzle = generate(text, seed=3, attempts=3 if rule.endswith("_cells") else 1).puzzle
    rules = yaml.safe_load(to_yaml(puzzle))["rules"]
    assert list(rules) == [rule]
    assert standard.obeys(standard.Board(size, digits_of(puzzle)), rules)
    if size == 4:
        found = [g for g in fillings(puzzle) if standard.obeys(standard.Board(4, g), rules)]
        assert found == [digits_of(puzzle)]
    assert_unique_as_written(puzzle)


@pytest.mark.slow
def test_clues_keep_out_of_each_others_way(generate):
    kinds = "killer_cages: true, white_dots: true, black_dots: true, sandwiches: true, x_sums: true"
    puzzle = generate(f"size: 6\nplace: {{{kinds}}}", seed=1).puzzle
    assert not puzzle.clues_of("given")
    caged = [cell for clue in puzzle.clues_of("killer_cages") for cell in clue.cells]
    assert len(set(caged)) == len(caged)
    assert len({frozenset(clue.cells) for clue in puzzle.clues}) == len(puzzle.clues)


def test_the_template_is_kept_and_its_numbers_are_limits(generate):
    text = """
        title: Mine
        grid: 1..... ...... ...... ...... ...... ......
        rules: {thermos: r2c1 r2c2 r2c3, white_dots: r6c1 r6c2}
        place: {white_dots: 2, givens: true}
    """
    puzzle = generate(text, seed=1).puzzle
    assert (puzzle.title, givens_of(puzzle)[1, 1], len(puzzle.clues_of("thermos"))) == (
        "Mine",
        1,
        1,
    )
    assert puzzle.clues_of("white_dots")[0].cells == ((6, 1), (6, 2))
    assert len(puzzle.clues_of("white_dots")) <= 3
    assert_unique_as_written(puzzle)


@pytest.mark.slow
def test_seeds_give_different_grids(generate):
    grids = [digits_of(generate("size: 9", seed=seed).puzzle) for seed in range(3)]
    for one, other in combinations(grids, 2):
        assert sum(one[cell] != other[cell] for cell in one) > 50


@pytest.mark.slow
def test_more_attempts_find_fewer_givens(generate):
    one, many = (generate("size: 9", seed=3, attempts=n).puzzle for n in (1, 6))
    assert len(many.clues) < len(one.clues)


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        f"size: 5\n{SNAKES}place: {{diamonds: true, killer_cages: 2, givens: true}}",
        "size: 5\nregions: none\nplace: {stones: 1, hungry_snakes: 2, givens: true}",
    ],
    ids=["chaos", "feeding"],
)
def test_a_seed_gives_the_same_puzzle_in_every_process(generate, tmp_path, text):
    here = to_yaml(generate(text, seed=5).puzzle)
    there = run("generate", tmp_path / "t.yaml", "--seed", 5, PYTHONHASHSEED="77")
    assert (there.returncode, there.stdout) == (0, here)


def test_a_stopped_run_returns_a_unique_puzzle(generate, monkeypatch):
    cancel, minimal_subsets = threading.Event(), RelaxedProgram.minimal_subsets

    def stopping_midway(*arguments):
        for clues in minimal_subsets(*arguments):
            if len(clues) < 30:
                cancel.set()
            yield clues

    monkeypatch.setattr(RelaxedProgram, "minimal_subsets", stopping_midway)
    result = generate("size: 9", seed=1, cancel=cancel)
    assert result.stopped == "interrupt"
    assert 30 <= len(result.puzzle.clues) < 81
    assert_unique_as_written(result.puzzle)


def test_a_rule_of_ones_own_is_placed(generate, tmp_path):
    write(tmp_path / "low_cells.lp", LOW_CELLS)
    puzzle = generate("size: 4\nplace: {low_cells: true, givens: true}", attempts=3).puzzle
    low = [clue.values["cell"] for clue in puzzle.clues_of("low_cells")]
    assert low
    assert [g for g in fillings(puzzle) if all(g[cell] < 3 for cell in low)] == [digits_of(puzzle)]


@pytest.mark.parametrize("seed", range(3))
def test_a_false_claim_of_independence_does_no_harm(generate, tmp_path, seed):
    plain = "broken(Clue) :- low_cell(Clue,Cell), at_least(Cell,3)."
    # This acts through no broken/1, so a waived clue stays in force.
    lying = "ok(Cell) :- cell(Cell), not at_least(Cell,3).\n"
    lying += "    broken(elsewhere) :- low_cell(_,Cell), not ok(Cell)."
    write(tmp_path / "low_cells.lp", LOW_CELLS.replace(plain, lying))
    puzzle = generate("size: 4\nplace: {low_cells: true, givens: true}", seed=seed).puzzle
    low = [clue.values["cell"] for clue in puzzle.clues_of("low_cells")]
    assert [g for g in fillings(puzzle) if all(g[cell] < 3 for cell in low)] == [digits_of(puzzle)]
    assert len(puzzle.clues) < 10


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("grid: 11.. .... .... ....", "no solution was found"),
        ("size: 4\nplace: {stones: 17, hungry_snakes: 1}", "no room for so many stones"),
        ("size: 4\nplace: {hungry_snakes: 6}", "no room for so many hungry_snakes"),
        ("size: 4\nplace: {givens: 1}", "made no solution unique"),
    ],
)
def test_a_hopeless_template_says_why(generate, monkeypatch, text, words):
    monkeypatch.setattr(generating, "MAX_FAILURES", 5)
    result = generate(text)
    assert (result.puzzle, result.stopped) == (None, None)
    assert words in result.notes[-1]


def test_a_hopeless_template_fails_the_command(tmp_path):
    done = run("generate", write(tmp_path / "t.yaml", "grid: 11.. .... .... ...."))
    assert done.returncode == 3
    assert "no solution was found" in done.stdout + done.stderr


def test_a_run_names_the_seed_that_repeats_it(tmp_path):
    template = write(tmp_path / "t.yaml", "size: 6")
    first = run("generate", template)
    assert (
        run("generate", template, "--seed", first.stderr.split()[-1]).stdout == first.stdout != ""
    )


def test_what_a_template_leaves_behind_is_named(generate):
    result = generate("size: 4\nnotes: mine\nsolution: 1234 3412 2143 4321\nplace: {givens: true}")
    assert [note.split("'")[2] for note in result.notes] == ["notes", "solution"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("generate", ".Shape~4x4.AntiKnight"), "snakeasp convert"),
        (("solve", ROOT / "templates/classic.yaml"), "snakeasp generate"),
        (("generate", ROOT / "templates/classic.yaml", "-o", "new.svg"), "snakeasp draw"),
        (("convert", ".Shape~4x4.AntiKnight", "-o", "new.png"), "snakeasp draw"),
    ],
)
def test_the_wrong_command_points_to_the_right_one(arguments, words, tmp_path):
    done = run(*arguments, cwd=tmp_path)
    assert done.returncode == 2
    assert words in done.stderr
    assert not list(tmp_path.iterdir())


def test_untrue_offers_are_reported(generate, tmp_path, monkeypatch):
    monkeypatch.setattr(generating, "MAX_FAILURES", 2)
    write(tmp_path / "low_cells.lp", LOW_CELLS.replace(", not at_least(Cell,3)", ""))
    result = generate("size: 4\nplace: {low_cells: true, givens: true}")
    assert result.puzzle is None
    assert "not true" in result.notes[-1]


@pytest.mark.parametrize(
    ("place", "words"),
    [
        ("place: {thermos: 2}", "thermos cannot be placed"),
        ("place: {white_dotts: 2}", "white_dots"),
        ("place: {givens: many}", "number"),
        ("place: {givens: true, given: 3}", "given"),
        ("place: {givens: false}", "nothing to place"),
        ("place: [givens]", "kinds of clue"),
        ("place: {diamonds: 2}", "whisper_snakes"),
        ("place: {white_dots: 2}\nrules: {negative_white_dots: true}", "cannot be placed here"),
        ("want: {fights: 1}", "no rule here"),
        ("want: {fihgts: 1}\nplace: {hungry_snakes: 2}", "fights"),
        ("want: {fights: many}\nplace: {hungry_snakes: 2}", "number"),
        ("want: fights\nplace: {hungry_snakes: 2}", "{fights: 3}"),
    ],
)
def test_a_bad_template_is_refused_at_its_line(generate, place, words):
    with pytest.raises(snakeasp.PuzzleError) as caught:
        generate(f"size: 4\n{place}")
    (problem,) = caught.value.problems
    assert problem.line == 2
    assert words in problem.message


@pytest.mark.parametrize("path", sorted((ROOT / "templates").glob("*.yaml")), ids=lambda p: p.stem)
def test_shipped_templates_load(path):
    assert snakeasp.load_template(path).place


@pytest.mark.parametrize(
    "path", sorted((ROOT / "puzzles" / "generated").glob("*.yaml")), ids=lambda path: path.stem
)
def test_the_referees_accept_the_shipped_puzzles(path):
    puzzle = snakeasp.load(path)
    grid = digits_of(puzzle)
    if puzzle.regions == "chaos":
        regions = sudoku.regions_of(puzzle.solution.regions)
        assert chaos_holds(puzzle, grid, regions)
    else:
        regions, feeding = sudoku.boxes(9), feeding_of(puzzle, grid)
        assert feeding.fault is None
        assert {"loses", "turns"} <= {kind for _, kind, _, _ in feeding.events}
    assert list(sudoku.grids(9, grid, regions)) == [grid]
    assert givens_of(puzzle).items() <= grid.items()
