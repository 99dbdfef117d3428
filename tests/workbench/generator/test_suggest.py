"""What `suggest` claims, against brute force."""

import re
import threading
from collections import Counter
from itertools import count

import pytest
import yaml

import snakeasp
from snakeasp.api.workbench import suggest
from snakeasp.workbench.generator import shortlist
from tests.referee import sudoku
from tests.support import read, run, run_json, write
from tests.workbench.generator.test_generate import LOW_CELLS
from tests.workbench.small_puzzles import EDGES, boards, given, invented

SKETCH = "1......2........"
SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (1, 2, 3))]


def sketches(kind, seed):
    """Those with several solutions, but few enough to be gone through."""
    for attempt in count(50 * seed):
        small = invented(kind, attempt, 2 * (kind == "chaos"))[0]
        if 2 < len(small.solutions()) < 120:
            yield small


def left_with(small, clue, before):
    """The candidates and the solutions. Only a stone can bring new ones."""
    among = boards(False) if clue[0] == "stones" else before
    solutions = [board for board in among if small.obeys(*board, [*small.clues, clue])]
    return len({pair for grid, _ in solutions for pair in grid.items()}), len(solutions)


def every_clue(small, rule):
    cells = sudoku.cells(4)
    if rule == "givens":
        return [given(cell, digit) for cell in cells for digit in range(1, 5)]
    taken = [fields.get("cells") or (fields.get("cell"),) for _, fields in small.clues]
    free = [spot for spot in (*EDGES, *zip(cells)) if {*spot} not in map(set, taken)]
    if rule == "white_dots":
        return [(rule, {"cells": spot}) for spot in free if len(spot) == 2]
    return [(rule, {"cell": s[0], "sum": n}) for s in free if len(s) == 1 for n in range(1, 11)]


def assert_true_figures(small, result):
    before = small.solutions()
    for each in result.clues:
        candidates, solutions = left_with(small, *small.ours([each.clue]), before)
        assert each.is_unique in (solutions == 1, None)
        assert 0 < each.solutions <= solutions
        assert each.candidates <= candidates
        assert each.solutions == solutions or not each.solutions_exact
        assert each.candidates == candidates or not each.candidates_exact


@pytest.mark.parametrize(
    ("kind", "rule"),
    [("lines", "givens"), ("lines", "white_dots"), ("feeding", "givens"), ("chaos", "diamonds")],
)
@pytest.mark.parametrize("seed", SEEDS)
def test_a_complete_list_has_exact_figures_and_no_clue_is_better(kind, rule, seed):
    for small in sketches(kind, seed):
        solutions = small.solutions()
        figures = (left_with(small, clue, solutions) for clue in every_clue(small, rule))
        if best := sorted(each for each in figures if 0 < each[1] < len(solutions))[:4]:
            break
    result = suggest(small.loaded(), rule, limit=4)
    assert_true_figures(small, result)
    assert result.complete
    assert all(each.candidates_exact and each.solutions_exact for each in result.clues)
    assert all(each.is_unique is not None for each in result.clues)
    assert result.candidates == len({pair for grid, _ in solutions for pair in grid.items()})
    assert [(each.candidates, each.solutions) for each in result.clues] == best


@pytest.mark.parametrize("seed", SEEDS)
def test_estimates_are_marked_and_never_too_high(monkeypatch, seed):
    monkeypatch.setattr(shortlist, "FEW", 1)
    small = next(sketches("lines", seed))
    result = suggest(small.loaded(), ["killer_cages", "givens"], limit=2)
    assert_true_figures(small, result)
    assert (len(result.clues), result.complete, result.candidates_exact) == (2, False, True)
    assert result.candidates == len(
        {pair for grid, _ in small.solutions() for pair in grid.items()}
    )


@pytest.mark.parametrize("kind", ["lines", "feeding", "chaos"])
@pytest.mark.parametrize("seed", SEEDS)
def test_the_digits_that_make_a_sampled_puzzle_unique_come_first_and_are_marked(
    monkeypatch, kind, seed
):
    monkeypatch.setattr(shortlist, "FEW", 1)
    small = next(sketches(kind, seed))
    seen = Counter(pair for grid, _ in small.solutions() for pair in grid.items())
    deciders = {pair for pair, solutions in seen.items() if solutions == 1}
    updates = []
    result = suggest(small.loaded(), "givens", limit=len(deciders) + 2, on_update=updates.append)
    for each in (clue for update in (*updates, result) for clue in update.clues):
        pair = each.clue.values["cell"], each.clue.values["digit"]
        assert each.is_unique == (pair in deciders)
    assert [each.is_unique for each in result.clues] == [True] * len(deciders) + [False] * 2


def test_a_count_that_is_cut_short_is_an_estimate():
    done = run("suggest", "-", "--limit", 1, "--threads", 1, stdin="size: 6")
    # A given takes 5 digits from its cell, and one from each of the 12 cells that it sees.
    assert re.search(r"\n +199 +1\d\d\+  r.c.=.\n", done.stdout)
    assert "of a sample" in done.stdout
    assert "A + marks an estimate" in done.stdout


@pytest.mark.slow
def test_a_stone_is_weighed_by_the_game_that_it_makes():
    small = next(sketches("feeding", 0))
    result = suggest(small.loaded(), "stones", limit=1)
    assert_true_figures(small, result)
    assert (len(result.clues), result.complete) == (1, False)


@pytest.mark.slow
def test_a_suggested_snake_can_be_pasted_into_the_file():
    _, (result,) = run_json("suggest", "." * 16, "--rule", "hungry_snakes", "--limit", 1)
    (snake,) = result["suggestions"]
    solutions = []
    snakeasp.count(read(f"size: 4\nrules:\n  {snake['text']}"), on_solution=solutions.append)
    digits = {pair for each in solutions for pair in enumerate(sum(each.grid, ()))}
    assert (snake["solutions"], snake["candidates"]) == (len(solutions), len(digits))


def test_a_rule_of_ones_own_is_suggested_but_not_its_false_offers(tmp_path):
    # Here the open cells hold 1 or 3, and it offers those that hold a 3 or a 4.
    write(
        tmp_path / "low_cells.lp", LOW_CELLS.replace(", not at_least(Cell,3)", ", at_least(Cell,3)")
    )
    puzzle = snakeasp.load(write(tmp_path / "p.yaml", "grid: .2.4.4.221434321"))
    assert [each.is_unique for each in suggest(puzzle, "low_cells").clues] == [True] * 4
    # And here they hold 3 or 4, so none can be low.
    result = suggest(read("grid: 12..341221..4321"), "low_cells", encodings=[tmp_path])
    assert (result.status, result.clues) == ("multiple", ())


def test_a_suggestion_can_be_pasted_into_the_puzzle():
    status, (report,) = run_json("suggest", SKETCH, "--rule", "killer_cages,x_sums", "--limit", 2)
    assert (status, report["rules"]) == (0, ["killer_cages", "x_sums"])
    assert len(report["suggestions"]) == 2
    for each in report["suggestions"]:
        assert yaml.safe_load(each["text"])[each["rule"]]["sum"] == each["fields"]["sum"]
        assert each["unique"]
        assert snakeasp.solve(read(f"grid: {SKETCH}\nrules:\n  {each['text']}")).status == "unique"


def test_the_usual_kinds_are_those_that_go_with_the_puzzle():
    text = "regions: chaos\nrules: {snake_regions: true, whisper_snakes: true, odd_cells: r1c1}"
    result = suggest(read(f"grid: 11..............\n{text}"))
    assert set(result.rules) == {"diamonds", "odd_cells", "given"}
    every = suggest(read("grid: 11.............."), "all").rules
    assert {"killer_cages", "given"} <= set(every)
    assert {"diamonds", "stones"}.isdisjoint(every)


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["11" + "." * 14], 3, "no solution"),
        (["1.....12.14.4..."], 0, "needs no further clue"),
        ([SKETCH, "--rule", "thermos_"], 2, "thermos"),
        ([SKETCH, "--rule", "anti_king"], 2, "anti_king cannot be placed"),
        ([SKETCH, "--rule", "diamonds"], 2, "whisper_snakes"),
        ([SKETCH, "--rule", "x_pairs"], 0, "no clue settles anything"),
    ],
)
def test_when_there_is_nothing_to_suggest(arguments, status, words):
    done = run("suggest", *arguments)
    assert done.returncode == status
    assert words in done.stdout + done.stderr


def test_a_cancelled_search_keeps_the_clues_that_it_has_reported():
    cancel, updates = threading.Event(), []

    def stop_at_the_first_clues(update):
        if update.clues:
            updates.append(update)
            cancel.set()

    result = suggest(read(f"grid: {SKETCH}"), cancel=cancel, on_update=stop_at_the_first_clues)
    assert (result.stopped, result.complete) == ("interrupt", False)
    assert [result.clues] == [update.clues for update in updates]
