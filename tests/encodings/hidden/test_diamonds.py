"""Diamonds as setters change them: by an edit, an open sum, other digits or worths."""

from functools import cache
from itertools import combinations

import pytest
import yaml

import snakeasp
from tests.referee import chaos, sudoku
from tests.support import CASES, all_solutions, count, puzzle, run, write

TOP_ROW = {(1, column): column for column in range(1, 5)}
RULES = {"snake_regions": True, "whisper_snakes": {"difference": 1}}


@cache
def constructions():
    """Each grid under a top row of 1234 with each of its snake layouts."""
    return [
        (grid, layout)
        for grid in sudoku.grids(4, TOP_ROW)
        for layout in chaos.layouts(grid, 4, True)
    ]


def runs_at(cell):
    """For each of them, the cell's digit and the digits of its two runs."""
    for grid, layout in constructions():
        (region,) = (each for each in layout if cell in each)
        yield grid[cell], [[grid[each] for each in run] for run in chaos.runs(region, cell)]


ADDED = "summand(Place,Line,Cell) :- run(Place,Line,Cell)"
SHOWS = "shows(Place,Number) :- fits(Place,Line,Number)"
EDITS = {
    "none": ("", "", lambda d, n, runs: any(len(r) == d and n in (None, sum(r)) for r in runs)),
    "the sum leaves out its own digit": (
        ADDED,
        f"{ADDED}, Cell != Place",
        lambda d, n, runs: any(len(r) == d and n in (None, sum(r) - d) for r in runs),
    ),
    "it holds both ways": (
        SHOWS,
        f"{SHOWS}, fits(Place,Other,Number), Other != Line",
        lambda d, n, runs: all(len(r) == d and n in (None, sum(r)) for r in runs),
    ),
    "it holds exactly one way": (
        SHOWS,
        f"{SHOWS}, way(Other,_), Other != Line, not fits(Place,Other,Number)",
        lambda d, n, runs: sum(len(r) == d and n in (None, sum(r)) for r in runs) == 1,
    ),
    "the length leaves out its own cell": (
        "run(Place,Line,Cell) } = Digit.",
        "run(Place,Line,Cell) } = Digit+1.",
        lambda d, n, runs: any(len(r) == d + 1 and n in (None, sum(r)) for r in runs),
    ),
    "the sum is of squares": (
        "adds(Digit,Digit)",
        "adds(Digit,Digit*Digit)",
        lambda d, n, runs: any(len(r) == d and n in (None, sum(x * x for x in r)) for r in runs),
    ),
    "the sum is a least sum": (
        "fits(Place,Line,Sum) :-",
        "fits(Place,Line,0..Sum) :-",
        lambda d, n, runs: any(len(r) == d and sum(r) >= (n or 0) for r in runs),
    ),
}


@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_to_a_copy_gives_the_referees_counts(tmp_path, edit):
    old, new, holds = EDITS[edit]
    assert run("rules", "diamonds", "--copy", cwd=tmp_path).returncode == 0
    rule, opening, rest = (tmp_path / "diamonds.lp").read_text().partition("\n%% check")
    assert not old or rule.count(old) == 1
    (tmp_path / "diamonds.lp").write_text(rule.replace(old, new) + opening + rest)
    counts = []
    for total in None, 1, 3:
        rules = RULES | {"diamonds": {"cell": "r2c3"} | ({"sum": total} if total else {})}
        keys = {"grid": "1234 .... .... ....", "regions": "chaos", "rules": rules}
        counts.append(count(snakeasp.load(write(tmp_path / "p.yaml", yaml.safe_dump(keys)))))
        assert counts[-1] == sum(holds(digit, total, runs) for digit, runs in runs_at((2, 3)))
    assert any(counts)
    keys["rules"]["diamonds"]["sum"] = "any"
    sketch = snakeasp.load(write(tmp_path / "p.yaml", yaml.safe_dump(keys)))
    sums = [{n for n in range(31) if holds(digit, n, runs)} for digit, runs in runs_at((2, 3))]
    assert count(sketch) == sum(map(bool, sums))
    assert set(snakeasp.candidates(sketch).open[0].values) == set().union(*sums)


def chaos_puzzle(rules, givens=TOP_ROW, **keys):
    return puzzle(4, givens, regions="chaos", rules=RULES | rules, **keys)


def test_candidates_lists_the_sums_of_an_open_diamond():
    sums = [{sum(r) for r in runs if len(r) == digit} for digit, runs in runs_at((2, 2))]
    sketch = chaos_puzzle({"diamonds": {"cell": "r2c2", "sum": "any"}})
    assert count(sketch) == count(sketch, plain=True) == sum(map(bool, sums))
    assert set(snakeasp.candidates(sketch).open[0].values) == set().union(*sums)


def test_an_open_difference():
    rules = {"whisper_snakes": {"difference": "2 or more"}, "diamonds": "r2c2"}
    expected = sum(chaos.obeys(*each, [((2, 2), None)], 2) for each in constructions())
    assert count(chaos_puzzle(rules)) == expected > 0


@pytest.mark.parametrize(
    ("digits", "factor", "total"),
    [((0, 1, 2, 3), 1, 3), ((1, 2, 3, 7), 1, 11), ((1, 2, 3, 4), 2, 8), ((1, 2, 3, 4), -2, -3)],
)
def test_other_digits_and_worths(digits, factor, total):
    """The cell r2c3 is worth so many times its digit."""
    expected = set()
    for ranks, layout in constructions():
        grid = {cell: digits[rank - 1] for cell, rank in ranks.items()}
        worth = grid | {(2, 3): factor * grid[2, 3]}
        (snake,) = (each for each in layout if (2, 2) in each)
        if chaos.whispers(worth, snake, 1) and any(
            len(run) == grid[2, 2] and sum(map(worth.get, run)) == total
            for run in chaos.runs(snake, (2, 2))
        ):
            expected.add((sudoku.rows_of(grid, 4), layout))
    rules = RULES | {"diamonds": {"cell": "r2c2", "sum": total}}
    rules |= {"modifiers": {"cells": "r2c3", "times": factor}} if factor != 1 else {}
    row = " ".join(map(str, digits))
    sketch = puzzle(4, digits=row, grid=[row, *[". . . ."] * 3], regions="chaos", rules=rules)
    for plain in False, True:
        found = {
            (each.grid, sudoku.regions_of(each.regions)) for each in all_solutions(sketch, plain)
        }
        assert found == expected != set()


def test_regions_of_any_shape_with_other_digits():
    expected = sum(len(list(chaos.layouts(grid, 4, False))) for grid in sudoku.grids(4, TOP_ROW))
    sketch = puzzle(4, digits="0 2 3 7", grid=["0 2 3 7", *[". . . ."] * 3], regions="chaos")
    assert count(sketch) == count(sketch, plain=True) == expected


def test_given_snakes_on_a_rectangle():
    letters = ["AAAB", "ABBB"]
    snakes = [{(1, 1), (1, 2), (1, 3), (2, 1)}, {(1, 4), (2, 2), (2, 3), (2, 4)}]
    whole = ({cell: grid[cell] for cell in snakes[0] | snakes[1]} for grid in sudoku.grids(4))
    expected = sum(
        all(grid[a] != grid[b] for snake in snakes for a, b in combinations(snake, 2))
        and chaos.obeys(grid, list(map(frozenset, snakes)), [((1, 2), 6)], 1)
        for grid in map(dict, {tuple(sorted(each.items())) for each in whole})
    )
    sketch = puzzle("2x4", regions=letters, rules=RULES | {"diamonds": {"cell": "r1c2", "sum": 6}})
    assert count(sketch) == count(sketch, plain=True) == expected > 0


def test_check_says_why_a_diamond_is_broken(tmp_path):
    keys = {
        "size": 4,
        "regions": "chaos",
        "rules": RULES | {"diamonds": {"cell": "r1c2", "sum": 5}},
        "solution": {"grid": "1234 3412 2143 4321", "regions": "AAAA BBBB CCCC DDDD"},
    }
    done = run("check", write(tmp_path / "p.yaml", yaml.safe_dump(keys)))
    for run_of in "4 and sum 10 in the row", "1 and sum 2 in the column":
        told = f"r1c2 asks for length 2 and sum 5, but its run has length {run_of}"
        assert told in " ".join(done.stdout.split())


@pytest.mark.slow
def test_the_counted_cases_are_the_same_without_speed():
    files = sorted((CASES / "counts").glob("chaos-[0-9][0-9].yaml"))
    assert files
    for file in files:
        case = snakeasp.load(file)
        assert count(case, plain=True) == count(case) == case.solution_count, file.name
