"""What the workbench claims, against brute force."""

from collections import Counter
from itertools import count
from random import Random

import pytest

import snakeasp
from tests.referee import sudoku
from tests.referee.feeding import Snake, feed
from tests.support import puzzle
from tests.workbench.small_puzzles import EDGES, KINDS, Small, boards, given, invented

pytestmark = pytest.mark.slow

every_kind = pytest.mark.parametrize("kind", KINDS)
seeded = pytest.mark.parametrize(
    "seed", [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (0, 2, 3))]
)


def unique(kind, seed):
    for attempt in count(100 * seed):
        small, _, _ = invented(kind, attempt, 9 if kind == "chaos" else 3)
        if len(small.solutions()) == 1:
            return small
    raise AssertionError("unreachable")


def less(clues, clue):
    return [other for other in clues if other != clue]


def impossible_digit(small, rng):
    free = set(sudoku.cells(4)) - {
        fields["cell"] for rule, fields in small.clues if rule == "given"
    }
    possible = {pair for grid, _ in small.solutions() for pair in grid.items()}
    return rng.choice(sorted({(cell, d) for cell in free for d in range(1, 5)} - possible))


@pytest.mark.parametrize("kind", KINDS[:3])
@pytest.mark.parametrize("as_trial", [False, True], ids=["wrong given", "trial digit"])
@seeded
def test_a_conflict_has_no_solution_and_each_smaller_set_has_one(kind, seed, as_trial):
    small, _, rng = invented(kind, seed, 3)
    cell, digit = impossible_digit(small, rng)
    trial = [given(cell, digit)] * as_trial
    small.clues += [given(cell, digit)] * (not as_trial)
    result = snakeasp.explain(small.loaded(), {cell: digit} if as_trial else None)
    conflict = small.ours(result.conflict)
    assert (result.status, result.minimal) == ("none", True)
    assert small.solutions(conflict + trial, exempt=small.clues) == []
    for clue in conflict:
        assert small.solutions(less(conflict, clue) + trial, exempt=small.clues)


def feeds_with_waivers(small, grid, clues):
    """Whether the snakes among the clues hide, when each of the others may stop at any length."""
    snakes = [Snake(**fields) for rule, fields in small.clues if rule == "hungry_snakes"]
    stones = [fields["cell"] for rule, fields in small.clues if rule == "stones"]
    firm = {snake.name for snake in snakes if ("hungry_snakes", vars(snake)) in clues}
    doors = {snake.name: sudoku.beside(snake.hideout) for snake in snakes}
    playing = [each if each.name in firm else Snake(each.name, each.body) for each in snakes]
    return not firm or any(
        not feed(
            grid,
            playing,
            stones,
            lambda name, body, most=most: (
                body[-1] in doors[name] or (name not in firm and len(body) >= most)
            ),
        ).fault
        for most in range(2, 16)
    )


@seeded
def test_a_feeding_conflict_waives_snakes_and_keeps_stones_and_bodies(seed):
    small, _, rng = invented("feeding", seed, 1)
    small.clues.append(given(*impossible_digit(small, rng)))
    result = snakeasp.explain(small.loaded())
    conflict = small.ours(result.conflict)

    def is_solvable(clues):
        grids = [grid for grid, _ in boards(False) if all(Small.holds(grid, c) for c in clues)]
        return any(feeds_with_waivers(small, grid, clues) for grid in grids)

    assert not is_solvable(conflict)
    assert all(is_solvable(less(conflict, clue)) for clue in conflict)
    fixed = [clue for clue in small.clues if clue[0] != "given" and clue not in conflict]
    assert small.ours(result.background) == fixed


@every_kind
@seeded
def test_candidates_are_the_union_of_all_solutions(kind, seed):
    small, _, _ = invented(kind, seed, seed % 2 + 2 * (kind == "chaos"))
    solutions = small.solutions()
    tally = Counter(pair for grid, _ in solutions for pair in grid.items())
    result = snakeasp.candidates(small.loaded())
    assert (result.complete, result.deciders_complete) == (True, True)
    for row, column in sudoku.cells(4):
        digits = sorted(digit for cell, digit in tally if cell == (row, column))
        assert list(result.digits[row - 1][column - 1]) == digits
    deciders = sorted(pair for pair, number in tally.items() if number == 1 < len(solutions))
    assert list(result.deciders) == deciders
    if kind == "chaos":
        joined = {e: {any({*e} <= r for r in layout) for _, layout in solutions} for e in EDGES}
        assert set(result.borders) == {edge for edge in EDGES if joined[edge] == {False}}
        assert set(result.joined) == {edge for edge in EDGES if joined[edge] == {True}}


@every_kind
@seeded
def test_each_redundant_clue_is_and_no_other(kind, seed):
    small = unique(kind, seed)
    result = snakeasp.redundant(small.loaded())
    assert result.complete
    spare = [clue for clue in small.clues if is_spare(small, small.clues, clue)]
    assert sorted(map(repr, spare)) == sorted(
        repr(small.clues[small.clues.index(clue)]) for clue in small.ours(result.clues)
    )


def is_spare(small, clues, clue):
    left = small.solutions(less(clues, clue))
    return (
        left == small.solutions()
        and bodies(left[0][0], less(clues, clue)).items() <= bodies(left[0][0], clues).items()
    )


def bodies(grid, clues):
    snakes = [Snake(**fields) for rule, fields in clues if rule == "hungry_snakes"]
    stones = [fields["cell"] for rule, fields in clues if rule == "stones"]
    return {name: tuple(body) for name, body in feed(grid, snakes, stones).bodies.items()}


@every_kind
@seeded
def test_no_clue_can_go_from_a_minimized_puzzle(kind, seed):
    small = unique(kind, seed)
    minimized = snakeasp.redundant(small.loaded(), minimize=True).minimized
    kept = small.ours(snakeasp.loads(snakeasp.to_yaml(minimized)).clues)
    assert small.solutions(kept) == small.solutions()
    assert not any(is_spare(small, kept, clue) for clue in kept)


@seeded
def test_check_names_exactly_the_clues_that_a_grid_breaks(seed):
    small, _, rng = invented("lines", seed, 2)
    loaded = small.loaded()
    for grid, _ in rng.sample(boards(False), 3) + small.solutions()[:1]:
        result = snakeasp.check(loaded, snakeasp.Solution(sudoku.rows_of(grid, 4)))
        broken = small.ours(breach.clue for breach in result.broken)
        assert [clue in broken for clue in small.clues] == [
            not Small.holds(grid, c) for c in small.clues
        ]
        assert result.valid == (not broken)


@every_kind
def test_a_partial_grid_is_valid_if_it_is_part_of_a_solution(kind):
    small, grid, rng = invented(kind, 0, 2)
    part = dict(rng.sample(sorted(grid.items()), 3))
    wrong = dict([impossible_digit(small, rng)])
    right, broken = (
        snakeasp.check(small.loaded(), snakeasp.Solution(sudoku.rows_of(each, 4)))
        for each in (part, wrong)
    )
    assert (right.valid, right.broken, broken.valid) == (True, (), False)
    assert broken.broken


@pytest.mark.parametrize("seed", range(6))
def test_check_tells_how_a_feeding_fails(seed):
    small, _, _ = invented("feeding", seed, 0)
    snakes = [Snake(**fields) for rule, fields in small.clues if rule == "hungry_snakes"]
    stones = [fields["cell"] for rule, fields in small.clues if rule == "stones"]
    words = {
        "wrong size": "reaches its door",
        "starves": "nothing to eat",
        "equal snakes die": "and die",
    }
    examples = {feed(grid, snakes, stones).fault: grid for grid, _ in boards(False)}
    for fault, grid in examples.items():
        result = snakeasp.check(small.loaded(), snakeasp.Solution(sudoku.rows_of(grid, 4)))
        assert result.valid == (fault is None)
        story = " ".join(reason for breach in result.broken for reason in breach.reasons)
        assert words[fault] in story if fault else not story


def test_kept_clues_stay_and_no_other_can_go():
    small = unique("lines", 0)
    keep = ["thermos", "killer_cages:2"]
    loaded = small.loaded()
    protected = small.ours([*loaded.clues_of("thermos"), loaded.clues_of("killer_cages")[1]])
    kept = small.ours(snakeasp.redundant(loaded, minimize=True, keep=keep).minimized.clues)
    assert any(is_spare(small, kept, clue) for clue in protected)
    assert all(clue in kept for clue in protected)
    assert small.solutions(kept) == small.solutions()
    assert not any(is_spare(small, kept, clue) for clue in kept if clue not in protected)


@pytest.mark.parametrize("seed", range(2))
def test_with_a_twist_a_clue_is_spare_only_if_deleting_it_is_harmless(seed):
    rng = Random(seed)
    grid, _ = rng.choice(boards(False))
    givens = dict(rng.sample(sorted(grid.items()), 9))
    thermos = [tuple(edge) for edge in rng.sample(EDGES, 3)]
    true = sum(grid[bulb] < grid[tip] for bulb, tip in thermos)

    def solutions(givens, thermos):
        grids = sudoku.grids(4, givens, sudoku.boxes(4))
        return [g for g in grids if sum(g[bulb] < g[tip] for bulb, tip in thermos) == true]

    rules = {"thermos": list(map(sudoku.names, thermos))}
    rules["true_clues"] = {"of": "thermos", "count": true}
    assert solutions(givens, thermos) == [grid]
    spare = {each.cells for each in snakeasp.redundant(puzzle(4, givens, rules=rules)).clues}
    assert spare - {()} == {
        *(each for each in thermos if solutions(givens, less(thermos, each)) == [grid]),
        *(
            (cell,)
            for cell in givens
            if solutions({c: n for c, n in givens.items() if c != cell}, thermos) == [grid]
        ),
    }


@pytest.mark.parametrize(("trial", "suppose"), [({(4, 4): 3}, []), ({}, ["r4c4!=3"])])
def test_a_clash_is_not_said_to_rule_out_a_claim_that_it_has_no_part_in(trial, suppose):
    broken = snakeasp.loads("size: 4\nrules: {thermos: [r1c1 r1c2, r1c2 r1c1, r4c4 r4c3 r4c2]}")
    found = snakeasp.explain(broken, trial, suppose=suppose)
    assert [clue.index for clue in found.conflict] == [1, 2]
    assert (found.trial, found.supposed) == ({}, ())
    assert "with or without" in found.notes[-1]
