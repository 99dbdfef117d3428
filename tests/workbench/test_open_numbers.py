"""What `candidates` says of open numbers and of users' own rules, against brute force."""

import json
from collections import Counter
from random import Random

import pytest

import snakeasp
from tests.referee import sudoku
from tests.referee.feeding import Snake, feed
from tests.support import puzzle, read, run, run_json, write
from tests.workbench.small_puzzles import EDGES, Small, boards, invented

SEEDS = [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 8))]
FULL = "grid: 1234341221434321"


def assert_as_tallied(number, tally):
    """The tally has the solutions that go with each number."""
    assert list(number.values) == sorted(+tally)
    assert list(number.deciding) == sorted(each for each in tally if tally[each] == 1)


@pytest.mark.parametrize("seed", SEEDS)
def test_each_open_sum_is_tallied_with_the_others_left_open(seed):
    rng = Random(seed)
    givens = dict(rng.sample(sorted(rng.choice(boards(False))[0].items()), 2 + seed % 2))
    cages = rng.sample(EDGES, 3)
    clues = [{"cells": sudoku.names(cage), "sum": "any"} for cage in cages]
    grids = list(sudoku.grids(4, givens, sudoku.boxes(4)))
    result = snakeasp.candidates(puzzle(4, givens, rules={"killer_cages": clues}))
    assert result.deciders_complete
    for number, cage in zip(result.open, cages, strict=True):
        assert (number.clue.cells, number.field) == (cage, "sum")
        assert_as_tallied(number, Counter(sum(map(grid.get, cage)) for grid in grids))


@pytest.mark.parametrize("seed", SEEDS)
def test_one_solution_may_go_with_two_sums_of_a_diamond(seed):
    small, _, _ = invented("chaos", seed, 4)
    fields = small.clues[0][1]
    others, tally = small.clues[1:], Counter()
    for grid, layout in Small("chaos", others).solutions():
        sums = (
            n
            for n in range(11)
            if small.obeys(grid, layout, [*others, ("diamonds", {**fields, "sum": n})])
        )
        tally.update(sums)
    fields["sum"] = "any"
    assert_as_tallied(*snakeasp.candidates(small.loaded()).open, tally)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_sizes_of_a_snake_and_the_cells_that_it_surely_eats(seed):
    small, _, _ = invented("feeding", seed, seed % 2)
    snakes = [fields for rule, fields in small.clues if rule == "hungry_snakes"]
    stones = [fields["cell"] for rule, fields in small.clues if rule == "stones"]
    tally, bodies = Counter(), []
    for size in range(41):
        snakes[0]["size"] = size
        for grid, _ in small.solutions():
            tally[size] += 1
            bodies.append(feed(grid, [Snake(**each) for each in snakes], stones).bodies)
    snakes[0]["size"] = "any"
    result = snakeasp.candidates(small.loaded())
    assert_as_tallied(*result.open, tally)
    assert {name: set(cells) for name, cells in result.certain.items()} == {
        name: set.intersection(*(set(each[name]) for each in bodies)) for name in bodies[0]
    }


def test_a_number_of_ones_own_rule_is_open_in_a_unique_puzzle_too(tmp_path):
    write(
        tmp_path / "caps.lp",
        """
        %*
        format: 2
        summary: The digit is at most the number.
        clue: cap
        fields: {cell: cell, most: {type: number, open: true}}
        *%
        broken(Clue) :- cap_cell(Clue,Cell), cap_most(Clue,Most), at_least(Cell,Most+1).
        %% check
        possible_most(Clue,Digit) :- cap(Clue), digit(Digit).
        """,
    )
    path = write(tmp_path / "p.yaml", f"{FULL}\nrules:\n  caps: {{cell: r1c2, most: any}}")
    _, (report,) = run_json("candidates", path)
    clue = {"rule": "caps", "index": 1, "cells": ["r1c2"], "line": 3}
    assert report["open"] == [clue | {"field": "most", "values": [2, 3, 4], "deciding": [2, 3, 4]}]
    assert "caps 1 (r1c2): the most can be 2 to 4\n" in run("candidates", path).stdout


def test_the_text_names_the_numbers_that_decide():
    text = "grid: .2.4.4.221434321\nrules: {killer_cages: {cells: r1c1 r1c2, sum: any}}"
    assert "the sum can be 3, 5; unique with 3, 5" in run("candidates", "-", stdin=text).stdout


def test_what_a_rule_guesses_or_shows_is_reported():
    code = (
        "{ lit((1,1..3)) }. :- not lit(r1c1). :- lit(r1c3). { pick(1..3) } = 1. :- pick(2). "
        "#show corner_digit(Digit) : value(r4c4,Digit)."
    )
    result = snakeasp.candidates(read(f"{FULL}\nasp: '{code}'"))
    assert (result.certain, result.possible) == ({"lit": ((1, 1),)}, {"lit": ((1, 1), (1, 2))})
    assert result.certain_atoms == ("corner_digit(1)",)
    assert set(result.possible_atoms) == {"corner_digit(1)", "pick(1)", "pick(3)"}
    text = run("candidates", "-", stdin=f"{FULL}\nasp: '{code}'").stdout
    assert "possibly lit: r1c2\nsurely: corner_digit(1)\npossibly: pick(1) pick(3)\n" in text


def test_the_command_streams_the_verdict_first_and_the_whole_answer_last():
    first, *_, last = run("candidates", "." * 16, "--stream", "--json").stdout.splitlines()
    assert (json.loads(first)["status"], json.loads(first)["complete"]) == ("multiple", False)
    assert [json.loads(last)] == run_json("candidates", "." * 16)[1]
    assert "so far: these digits are possible" in run("candidates", "." * 16, "--stream").stdout
