"""Steps, hints, ratings and their page, as people use them."""

import re
import threading

import pytest

import snakeasp
from tests.referee import sudoku
from tests.support import ROOT, puzzle, read, run, run_json, write

SMALL = "1... ..2. .3.. ...4".replace(" ", "")
SOLVED = next(
    sudoku.grids(4, {(1, 1): 1, (2, 3): 2, (3, 2): 3, (4, 4): 4}, regions=sudoku.boxes(4))
)
SNAKE = """
    size: 4
    grid: 12.. 34.. 21.. ....
    rules:
      stones: r4c1
      hungry_snakes: {name: "</script>red", body: r2c2 r2c3 r3c3, hideout: r3c5, size: 12}
"""


def with_marks(denied):
    """An empty 9x9 in which some digits are already ruled out."""
    cells = [
        {"cells": cell, "digits": [d for d in range(1, 10) if d not in out]}
        for cell, out in denied.items()
    ]
    return puzzle(9, rules={"allowed_digits": cells})


@pytest.mark.parametrize(
    ("denied", "pattern", "eliminated"),
    [
        ({"r1c1": range(3, 10), "r1c5": range(3, 10)}, "naked pair", "r1c9!=2"),
        ({f"r{r}c{c}": [7] for r in (2, 3) for c in (1, 2, 3)}, "pointing", "r1c9!=7"),
        ({f"r1c{c}": [7] for c in range(4, 10)}, "claiming", "r3c1!=7"),
        ({f"r1c{c}": [1, 2] for c in (2, 3, 4, 6, 7, 8, 9)}, "hidden pair", "r1c5!=9"),
        ({f"r{r}c{c}": [5] for r in (1, 5) for c in (2, 3, 4, 6, 7, 8, 9)}, "X-wing", "r9c5!=5"),
    ],
)
def test_familiar_patterns_get_their_names(denied, pattern, eliminated):
    cancel = threading.Event()
    path = snakeasp.steps(
        with_marks(denied), cancel=cancel, on_step=lambda p: p.steps[-1].pattern and cancel.set()
    )
    step = next(step for step in path.steps if step.pattern)
    assert step.pattern == pattern
    assert step.text.lower().startswith(pattern.lower())
    assert eliminated in map(str, step.settled)


def test_the_json_of_a_whole_path():
    status, (path,) = run_json("steps", SMALL)
    assert (status, path["complete"], path["status"]) == (0, True, "solved")
    placed = [each for step in path["steps"] for each in step["placed"]]
    assert sorted(placed) == sorted(
        f"{sudoku.name(cell)}={digit}"
        for (cell, digit), c in zip(sorted(SOLVED.items()), SMALL, strict=True)
        if c == "."
    )
    assert path["rating"] == path["steps"][path["hardest"] - 1]["difficulty"] >= 1
    assert path["way_in"] == 1
    assert {each["rule"] for step in path["steps"] for each in step["because"]} <= {
        "row",
        "column",
        "box",
    }


def test_text_has_each_step_once_and_the_verdict_last():
    lines = run("steps", SMALL).stdout.splitlines()
    assert [line.split(".")[0] for line in lines if re.match(r"\d+\. ", line)] == list(
        map(str, range(1, 13))
    )
    assert lines[-1].startswith("solved in 12 steps; rating ")


def test_a_stopped_run_keeps_the_steps_that_it_streamed():
    cancel, seen = threading.Event(), []

    def listen(path):
        seen.append(path.steps[-1])
        if len(seen) == 3:
            cancel.set()

    path = snakeasp.steps(snakeasp.loads(SMALL), on_step=listen, cancel=cancel)
    assert (list(path.steps), path.stopped, path.complete) == (seen, "interrupt", False)
    assert len(seen) == 3


def test_an_unfinished_puzzle_goes_as_far_as_logic_can():
    givens = {(1, 1): 1, (1, 2): 2, (1, 3): 3}
    grids = list(sudoku.grids(4, givens, regions=sudoku.boxes(4)))
    path = snakeasp.steps(puzzle(4, givens))
    assert (path.status, path.complete) == ("open", False)
    facts = [fact for step in path.steps for fact in step.settled]
    assert "r1c4=4" in map(str, facts)
    assert all((grid[f.cells[0]] == f.digit) == f.holds for f in facts for grid in grids)


def test_no_solution_points_to_explain():
    done = run("steps", "11" + "." * 14)
    assert done.returncode == 3
    assert "explain" in done.stdout


@pytest.mark.slow
def test_search_is_never_passed_off_as_a_deduction():
    hard = snakeasp.loads(
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
    )
    (step,) = snakeasp.hint(hard, timeout=120).steps
    assert step.method != "deduction"
    assert step.difficulty > 8
    assert step.text.startswith("No short step was found.")


def step_that_settles(text, claim):
    steps = snakeasp.steps(read(text), timeout=20).steps
    return next(step for step in steps if claim in map(str, step.settled))


def test_a_supposition_is_followed_link_by_link():
    clues = "thermos: r1c1 r1c2 r1c3 r1c4, white_dots: r1c5 r1c6, black_dots: r1c5 r2c5"
    step = step_that_settles(f"{{size: 6, rules: {{{clues}}}}}", "r1c5!=1")
    assert re.match(r"Suppose that .*\. Then .*, by .*\. That goes against .*\. So ", step.text)


def test_one_clue_and_its_house_are_one_short_step():
    """A 2 would need a 5 on both sides, as the 6 is taken."""
    line = "whispers: {cells: r1c1 r1c2 r1c3, difference: 3}"
    step = step_that_settles(
        f"{{size: 6, grid: .....6{' ......' * 5}, rules: {{{line}}}}}", "r1c2!=2"
    )
    assert step.text.startswith("By ")
    assert step.difficulty < 3


def test_like_steps_rate_alike():
    lines = "{size: 6, rules: {arrows: [r1c1 r1c2 r1c3, r6c6 r5c6 r4c6]}}"
    one, other = (step_that_settles(lines, f"{cell}!=1") for cell in ("r1c1", "r6c6"))
    assert "the sum along the arrow at r1c1 is 3 to 6" in one.text
    assert one.difficulty == other.difficulty


@pytest.mark.parametrize(("factor", "size", "meal"), [(3, 8, 2), (2, 7, 3)])
def test_the_bounds_of_a_total_follow_the_rule(factor, size, meal):
    """Two cells hold 8 at most, and 7 if it matters that they share a row."""
    snake = "{name: red, body: r2c1 r2c2, hideout: r5c3}"
    rules = f"{{hungry_snakes: {snake}, feeding: {{factor: {factor}}}}}"
    step = step_that_settles(f"{{grid: .... .... .4.. ...., rules: {rules}}}", "not:red:r2c2,r3c2")
    assert f"red's size at r2c2 is at most {size}; from r2c2 red eats at most {meal}" in step.text


def test_clues_that_start_in_one_cell_are_told_apart():
    arrows = "{size: 4, rules: {arrows: [r1c1 r1c2 r1c3, r1c1 r2c1 r3c1, r4c4 r4c3 r4c2]}}"
    steps = snakeasp.steps(read(arrows), timeout=20).steps
    assert {each.words for step in steps for each in step.because if each.rule == "arrows"} == {
        "the arrow at r1c1-r1c2-r1c3",
        "the arrow at r1c1-r2c1-r3c1",
        "the arrow at r4c4",
    }


def test_a_region_is_counted():
    lone = "{regions: chaos, grid: 4... .... .... ...., rules: {snake_regions: true, RULES}}"
    rules = "whisper_snakes: {difference: 1}, diamonds: [{cell: r1c1}, {cell: r4c2, sum: 10}]"
    steps = snakeasp.steps(read(lone.replace("RULES", rules)), timeout=30).steps
    assert any(re.match(r"Full region: the region of r.c. has 4 cells", s.text) for s in steps)


def test_a_run_that_cannot_whisper_is_one_short_step():
    """With a difference of 2, the 2 of 1+2+3 has no neighbour."""
    rules = "snake_regions: true, whisper_snakes: {difference: 2}, diamonds: {cell: r1c1, sum: 6}"
    step = step_that_settles(f"{{size: 4, regions: chaos, rules: {{{rules}}}}}", "r1c1=2")
    assert "adds up to 6 in 2 cells (2+4)" in step.text
    assert step.difficulty < 4


def test_a_hint_follows_the_attempt():
    almost = "".join(str(SOLVED[cell]) for cell in sorted(SOLVED))
    status, (path,) = run_json("hint", SMALL, almost[:5] + "." + almost[6:])
    assert (status, [step["placed"] for step in path["steps"]]) == (0, [[f"r2c2={almost[5]}"]])
    assert len(snakeasp.hint(snakeasp.loads(SMALL)).steps) == 1


def test_a_hint_names_the_mistake_and_not_the_answer():
    wrong = next(digit for digit in (2, 4) if digit != SOLVED[1, 2])
    status, (path,) = run_json("hint", SMALL, f"1{wrong}" + SMALL[2:])
    assert (status, path["mistakes"], path["steps"]) == (3, [f"r1c2={wrong}"], [])


def test_with_several_solutions_only_what_fits_none_is_a_mistake():
    empty = puzzle(4)
    assert list(map(str, snakeasp.hint(empty, "3.3." + "." * 11 + "1").mistakes)) == [
        "r1c1=3",
        "r1c3=3",
    ]
    for row in "123.", "432.":
        (step,) = snakeasp.hint(empty, row + "." * 12).steps
        assert list(map(str, step.settled)) == [f"r1c4={10 - sum(map(int, row[:3]))}"]


@pytest.mark.parametrize(
    ("text", "attempt", "mistakes"),
    [
        (
            "{size: 4, digits: 1-3, empty_cells: true, grid: 1.23 231. .132 3...}",
            "grid: 1x23 231x x132 3x..",
            ["r4c2!=2"],
        ),
        (
            "{grid: 1234 3412 2143 4321, asp: '{ level(1..2) } = 1. :- level(1).'}",
            "atoms: [level(1)]",
            ["level(1)"],
        ),
    ],
)
def test_a_wrong_empty_cell_or_atom_is_a_mistake(tmp_path, text, attempt, mistakes):
    found = snakeasp.hint(read(text), write(tmp_path / "a.yaml", attempt), timeout=20)
    assert list(map(str, found.mistakes)) == mistakes


@pytest.mark.parametrize("name", ["shading/small-cave", "published/rat-run-1"])
def test_the_whole_solution_needs_no_hint(name):
    solvable = snakeasp.load(ROOT / "puzzles" / f"{name}.yaml")
    found = snakeasp.hint(solvable, snakeasp.solve(solvable).solutions[0], timeout=60)
    assert (found.status, found.steps) == ("solved", ())


def test_a_misspelt_name_in_an_attempt_is_no_mistake_of_logic(tmp_path):
    attempt = write(tmp_path / "a.yaml", "snakes: {Red: r4c4 r3c4 r3c3}")
    done = run("hint", "tests/cases/puzzles/hungry_snakes/two-snakes-at-lunch.yaml", attempt)
    assert (done.returncode, "did you mean 'red'" in done.stderr) == (2, True)


def test_an_empty_grid_is_a_solution_too():
    assert snakeasp.steps(read("{size: 4, empty_cells: any}"), timeout=20).status == "open"


def test_a_search_may_have_to_strike_one_of_many_pencil_marks():
    pigeons = """
        size: 4
        empty_cells: any
        regions: none
        grid: .... .... .... ...1
        asp: |
          %* {format: 2, works_with: [empty_cells], helpers: [nest/2]} *%
          :- value(Cell,_), Cell != (1,1), Cell != (4,4).
          { nest(Pigeon,1..7) } = 1 :- Pigeon = 1..8, value((1,1),_).
          :- nest(Pigeon,Hole), nest(Other,Hole), Pigeon < Other.
    """
    assert snakeasp.steps(read(pigeons), timeout=60).complete


@pytest.mark.parametrize(
    "statement", ["not value((1,3),4) :- value((1,1),1).", "Digit < 4 :- value((1,3),Digit)."]
)
def test_a_head_that_only_forbids_is_a_reason(statement):
    path = snakeasp.steps(read(f"{{grid: 12.. .... .... ...., asp: '{statement}'}}"), timeout=20)
    step = next(step for step in path.steps if "r1c3" in step.text)
    assert "the asp block" in step.text


def test_each_instance_has_its_own_words():
    block = """
        size: 4
        asp: |
          % reason: the ban on a {Digit} at {Cell}
          :- value(Cell,Digit), Cell = (1,1), Digit < 3.
    """
    step = snakeasp.steps(read(block), timeout=20).steps[0]
    said = {each.words for each in step.because}
    assert said == {f"the ban on a {fact.digit} at r1c1" for fact in step.settled}


def test_a_reason_that_names_no_variable_of_its_statement_is_refused(tmp_path):
    block = "size: 4\nasp: |\n  % reason: the corner {Cel}\n  :- value(Cell,1), Cell = r1c1.\n"
    done = run("steps", write(tmp_path / "p.yaml", block))
    assert done.returncode == 2
    assert re.search(r"p.yaml:4: the reason names {Cel}, .*; it has Cell", done.stderr)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "claim", "status"),
    [
        ("chaos_snakes/small-snakes", "border:r1c1,r1c2", "none"),
        ("chaos_snakes/small-snakes", "joined:r1c2,r1c1", "solvable"),
        ("chaos_snakes/small-snakes", "r1c1!=2", "none"),
        ("hungry_snakes/two-snakes-at-lunch", "red:r3c4,r2c4", "none"),
        ("hungry_snakes/two-snakes-at-lunch", "red:r3c4,r3c3", "solvable"),
        ("hungry_snakes/two-snakes-at-lunch", "not:blue:r1c1", "none"),
        ("published/rat-run-1", "not:rat:r2c3", "none"),
    ],
)
def test_explain_takes_borders_cells_and_moves(name, claim, status):
    folder = "tests/cases/puzzles" if name.startswith("hungry") else "puzzles"
    _, (found,) = run_json("explain", f"{folder}/{name}.yaml", claim, "--timeout", 120)
    assert found["status"] == status
    assert bool(found["conflict"]) == (status == "none")


@pytest.mark.parametrize(
    ("claim", "words"),
    [
        ("rde:r1c1", "did you mean 'red'"),
        ("border:r1c1,r1c2", "not to be found"),
        ("red:r9c9", "outside"),
    ],
)
def test_explain_refuses_what_the_puzzle_does_not_have(claim, words):
    done = run("explain", "tests/cases/puzzles/hungry_snakes/two-snakes-at-lunch.yaml", claim)
    assert (done.returncode, words in done.stderr) == (2, True)


@pytest.mark.slow
@pytest.mark.parametrize("bounds", [(1, 1), (1.5, 2)])
def test_generate_keeps_to_a_range_of_ratings(tmp_path, bounds):
    template = snakeasp.load_template(write(tmp_path / "t.yaml", "size: 6"))
    made = snakeasp.generate(template, seed=1, rating=bounds, human=True, timeout=120)
    path = snakeasp.steps(made.puzzle)
    assert path.is_human
    assert bounds[0] <= path.rating == made.rating <= bounds[1]


def test_generate_says_when_no_puzzle_is_that_hard(tmp_path, monkeypatch):
    monkeypatch.setattr("snakeasp.workbench.generator.generating.MAX_FAILURES", 3)
    done = run("generate", write(tmp_path / "t.yaml", "size: 4"), "--rating", "7-8", "--seed", 1)
    assert (done.returncode, done.stdout) == (3, "no unique puzzle was found\n")
    assert "had such a rating" in done.stderr


@pytest.mark.slow
def test_the_page_clicks_through_the_steps(tab, tmp_path):
    snake = read(SNAKE)
    path, file = snakeasp.steps(snake), tmp_path / "steps.html"
    assert snakeasp.draw_result(snake, path, file)
    tab.goto(file.as_uri())
    for number, step in enumerate(path.steps, 1):
        assert step.text in tab.locator("li[aria-current]").inner_text()
        assert tab.locator(".lit").count() == len({c for each in step.because for c in each.cells})
        moves = [fact for fact in step.earlier if fact.kind == "move" and fact.holds]
        assert tab.locator(".casing.used").count() == len(moves)
        assert tab.locator("svg .new").count() >= len(step.settled)
        if number % 2:
            tab.get_by_role("button", name="Next").click()
        else:
            tab.keyboard.press("ArrowRight")
    assert tab.get_by_text("known, and used").is_visible()
    placed = [fact for step in path.steps for fact in step.settled if fact.is_placement]
    assert tab.locator(".digit").count() == len(placed)


def test_the_manual_quotes_real_steps():
    page = (ROOT / "docs/reference/workbench.md").read_text("utf-8")
    command, shown = re.search(r"```console\n\$ snakeasp (.*?)\n(.*?)```", page, re.DOTALL).groups()
    assert " ".join(shown.split()) in " ".join(run(*command.split()).stdout.split())


@pytest.mark.parametrize(
    ("twist", "rules", "shown"),
    [
        ("liars", "thermos: r4c3 r4c4, liars: thermos", "r4c4!=4"),
        ("true_clues", "thermos: r4c3 r4c4, true_clues: {of: thermos, count: 0}", "r4c4!=4"),
        ("either", "v_pairs: r4c3 r4c4, x_pairs: r4c3 r4c4, either: v_pairs x_pairs", "r4c4=3"),
    ],
)
def test_a_twist_is_named_as_the_reason(twist, rules, shown):
    """Without the twist, nothing is known of r4c4 but that it differs from r4c3."""
    grid = ".... .... .... " + ("..2." if twist == "either" else "....")
    path = snakeasp.steps(read(f"{{grid: {grid}, rules: {{{rules}}}}}"), timeout=20)
    step = next(step for step in path.steps if shown in map(str, step.settled))
    assert twist in {reason.rule for reason in step.because}, step.text


def test_not_denies_a_digit_too():
    done = run("explain", SMALL, "not:r1c1=1")
    assert done.returncode == 0
    assert "r1c1!=1 is ruled out" in done.stdout
