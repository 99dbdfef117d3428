"""What makes a generated puzzle worth solving: what is wanted, nothing spare, and short steps."""

import threading
from dataclasses import replace

import pytest

import snakeasp
from snakeasp.workbench.generator import forward, generating, thinning
from tests.referee.feeding import Snake, feed
from tests.support import ROOT, run, write
from tests.workbench.generator.test_generate import (
    assert_unique_as_written,
    digits_of,
    feeding_of,
    givens_of,
)


def from_template(name, **options):
    template = snakeasp.load_template(ROOT / "templates" / f"{name}.yaml")
    return snakeasp.generate(template, timeout=300, **options).puzzle


def events_of(puzzle, kind):
    events = feeding_of(puzzle, digits_of(puzzle)).events
    return {(step, name) for step, each, name, _ in events if each == kind}


@pytest.mark.slow
def test_a_template_gets_the_fights_that_it_wants(generate):
    text = "size: 6\nplace: {hungry_snakes: 2, givens: true}\nwant: {fights: 3}"
    assert len(events_of(generate(text, seed=1, timeout=300).puzzle, "loses")) >= 3


def test_a_want_holds_for_the_templates_own_snakes(generate, monkeypatch):
    monkeypatch.setattr(generating, "MAX_FAILURES", 5)
    snake = "{name: red, body: r1c1 r1c2 r2c2, hideout: r5c3}"
    text = f"size: 4\nrules: {{hungry_snakes: {snake}}}\nwant: "
    assert events_of(generate(text + "{ties: 1}").puzzle, "turns")
    lonely = generate(text + "{fights: 1}")
    assert lonely.puzzle is None
    assert "wants" in lonely.notes[-1]


def test_a_want_makes_a_file_a_template(tmp_path):
    done = run("solve", write(tmp_path / "t.yaml", "size: 4\nwant: {fights: 1}"))
    assert (done.returncode, "snakeasp generate" in done.stderr) == (2, True)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["chaos-snakes-6", "hungry-snakes-6"])
def test_no_clue_is_spare(name):
    spare = snakeasp.redundant(from_template(name, seed=1), timeout=300)
    assert (spare.complete, spare.clues) == (True, ())


@pytest.mark.slow
def test_a_clue_that_may_be_spare_is_owned_up_to(generate, monkeypatch):
    monkeypatch.setattr(thinning, "_patience", lambda _: 1)
    monkeypatch.setattr("snakeasp.workbench.relaxed_program._FIRST_BUDGET", 1)
    assert "may be spare" in generate("size: 6\nplace: {killer_cages: true}", seed=1).notes[-1]


@pytest.mark.slow
def test_a_snake_would_have_eaten_each_stone():
    puzzle = from_template("hungry-snakes-6", seed=2)
    snakes = [Snake(**clue.values) for clue in puzzle.clues_of("hungry_snakes")]
    stones = {clue.values["cell"] for clue in puzzle.clues_of("stones")}
    bodies = feed(digits_of(puzzle), snakes, stones).bodies
    assert len(stones) == 2
    assert all(feed(digits_of(puzzle), snakes, stones - {one}).bodies != bodies for one in stones)


@pytest.mark.slow
def test_diamonds_alone_make_a_9x9():
    template = snakeasp.load_template(ROOT / "templates" / "chaos-snakes.yaml")
    puzzle = snakeasp.generate(replace(template, place={"diamonds": 5}), seed=3, timeout=600).puzzle
    assert not givens_of(puzzle)
    assert len(sums := [clue.values["sum"] for clue in puzzle.clues_of("diamonds")]) <= 5
    assert 1 not in sums
    assert_unique_as_written(puzzle)


@pytest.mark.slow
def test_short_steps_get_the_puzzles_own_clues_and_need_each(generate):
    puzzle = generate("size: 4\nplace: {killer_cages: true, givens: true}", human=True).puzzle
    assert not givens_of(puzzle)
    assert snakeasp.steps(puzzle).is_human
    for clue in puzzle.clues:
        fewer = replace(puzzle, clues=tuple(each for each in puzzle.clues if each != clue))
        assert not snakeasp.steps(fewer).is_human


@pytest.mark.slow
@pytest.mark.parametrize("name", ["chaos-snakes-6", "hungry-snakes-6"])
def test_the_snakes_carry_the_path_and_no_placed_clue_is_spare(name, monkeypatch):
    monkeypatch.setattr(forward, "_DRAFTS", 3)
    puzzle = from_template(name, seed=1, human=True)
    path = snakeasp.steps(puzzle, threads=1)
    assert path.is_human
    plain = [s for s in path.steps if {each.rule for each in s.because} <= {"row", "column", "box"}]
    hard = [step in plain for step in path.steps if step.difficulty >= 4]
    assert path.steps[0] not in plain
    assert hard.count(True) <= hard.count(False)
    for clue in puzzle.clues_of("given") + puzzle.clues_of("diamonds"):
        fewer = replace(puzzle, clues=tuple(each for each in puzzle.clues if each != clue))
        is_unique = snakeasp.solve(fewer).status == "unique"
        assert not (is_unique and snakeasp.steps(fewer, threads=1).is_human)


def test_a_stop_before_each_clue_was_tried_is_owned_up_to(generate, monkeypatch):
    assert generate("size: 4", seed=1, human=True).notes == ()
    cancel, thinned = threading.Event(), forward.ForwardSetter._without_spares
    monkeypatch.setattr(
        forward.ForwardSetter, "_without_spares", lambda *given: cancel.set() or thinned(*given)
    )
    stopped = generate("size: 4", seed=1, human=True, cancel=cancel)
    assert snakeasp.steps(stopped.puzzle).is_human
    assert "may be spare" in stopped.notes[-1]


@pytest.mark.slow
def test_a_rating_may_allow_a_search(generate):
    made = generate("size: 6\nplace: {killer_cages: 4, givens: true}", rating=(1, 20), timeout=300)
    assert snakeasp.steps(made.puzzle).rating == made.rating
    assert snakeasp.redundant(made.puzzle).clues == ()


@pytest.mark.parametrize(
    ("place", "drafts"), [("{hungry_snakes: 2, givens: true}", 2), ("{givens: true}", 1)]
)
def test_many_givens_earn_hidden_routes_one_more_draft(generate, monkeypatch, place, drafts):
    seen = []
    monkeypatch.setattr(thinning, "cost", lambda clues: (seen.append(len(clues)) or 99, 0))
    puzzle = generate(f"size: 4\nplace: {place}", seed=2).puzzle
    assert (len(seen), len(puzzle.clues_of("given"))) == (drafts, min(seen))


@pytest.mark.slow
def test_a_puzzle_is_rated_by_the_very_path_that_steps_shows(generate, monkeypatch):
    """Explaining a step can change the later ones, and so could bring a search into the path."""
    paths = {}
    next_step = forward.Stepper.next_step

    def recording(stepper, *arguments, **keywords):
        paths.setdefault(stepper, []).append(step := next_step(stepper, *arguments, **keywords))
        return step

    monkeypatch.setattr(forward, "_DRAFTS", 1)
    monkeypatch.setattr(forward.Stepper, "next_step", recording)
    puzzle = generate("size: 4\nplace: {killer_cages: true}", seed=1, human=True).puzzle
    rated = [*paths.values()]
    assert [*snakeasp.steps(puzzle).steps, None] in rated
