"""Every step follows from its stated reasons alone, and needs each of its clues and houses."""

from dataclasses import replace
from random import Random

import pytest

import snakeasp
from snakeasp import Fact
from tests.referee import arithmetic, sudoku
from tests.referee.hidden_reasons import (
    DoublerWorld,
    LiarWorld,
    LoopWorld,
    PartsWorld,
    ShadingWorld,
)
from tests.referee.reasons import SHAPES, ChaosWorld, FeedingWorld, World
from tests.support import all_solutions, puzzle, write

CHAOS = {"snake_regions": True, "whisper_snakes": {"difference": 2}}
RED = {"name": "red", "body": "r2c2 r2c3 r3c3", "hideout": "r5c1"}
FAMILIES = {
    "classic": (World, 4, {}),
    "larger classic": (World, 6, {}),
    "killer": (
        World,
        4,
        {"killer_cages": [{"cells": "r1c1 r1c2 r2c2", "sum": 7}, {"cells": "r2c3 r3c3", "sum": 5}]},
    ),
    "lines": (World, 4, {"thermos": "r1c1 r2c2 r3c2", "whispers": "r2c3 r3c3 r4c4"}),
    "arrow": (World, 4, {"arrows": "r1c1 r2c2 r3c3"}),
    "anti-knight": (World, 4, {"anti_knight": True}),
    "liars": (LiarWorld, 4, {"thermos": ["r1c1 r2c2 r3c2", "r2c4 r3c4"], "liars": "thermos"}),
    "doublers": (
        DoublerWorld,
        4,
        {
            "doublers": True,
            "killer_cages": [{"cells": "r1c1 r1c2", "sum": 9}, {"cells": "r2c3 r3c3", "sum": 8}],
        },
    ),
    "shading": (
        ShadingWorld,
        4,
        {
            "shading": {"connected": "both", "no_blocks": "both"},
            "shaded_cells": "r1c1",
            "hidden_sight": [
                {"cell": cell, "itself": True, "side": "own"} for cell in ("r1c1", "r2c3", "r4c2")
            ],
        },
    ),
    "loop": (
        LoopWorld,
        4,
        {
            "hidden_loops": True,
            "on_route": "r1c1 r3c4 r4c2",
            "along_routes": {"parity": "alternating"},
        },
    ),
    "partition": (
        PartsWorld,
        4,
        {
            "hidden_parts": {"size": 2},
            "part_sizes": [
                {"cell": "r1c1", "sum": 3},
                {"cell": "r2c3", "sum": 7},
                {"cell": "r4c2", "sum": 4},
            ],
        },
    ),
    "chaos snakes": (ChaosWorld, 4, CHAOS | {"diamonds": {"cell": "r1c1", "sum": 8}}),
    "other chaos snakes": (ChaosWorld, 4, CHAOS | {"diamonds": {"cell": "r1c2", "sum": 10}}),
    "hungry snake": (FeedingWorld, 4, {"hungry_snakes": RED | {"size": 17}, "stones": "r1c4"}),
    "hungry snakes": (
        FeedingWorld,
        4,
        {
            "hungry_snakes": [
                {"name": "red", "body": "r1c1 r2c1 r2c2", "hideout": "r5c2"},
                {"name": "blue", "body": "r1c3 r1c4 r2c4", "hideout": "r5c3"},
            ],
            "stones": "r3c1 r4c1 r1c2",
        },
    ),
}


def made_unique(sketch, random):
    """Givens from one solution, none of which is spare."""
    size = sketch.size
    if len(sketch.clues) or size == 4:
        alone = [each.grid for each in all_solutions(sketch)]
        grid = sudoku.grid_of(random.choice(sorted(g for g in alone if alone.count(g) == 1)))
    else:
        grid = next(sudoku.grids(size, regions=sudoku.boxes(size), shuffle=random.shuffle))
    for cell in random.sample(sorted(grid), len(grid)):
        sketch = sketch.with_given(cell, grid[cell])
    kept = [clue for clue in sketch.clues if clue.rule != "given"]
    return snakeasp.redundant(sketch, minimize=True, keep=kept, timeout=60).minimized


def whole_reason(reason):
    return SHAPES if reason.rule in SHAPES else (reason.rule, reason.index and reason)


def check_steps(world, path):
    known = set(path.start)
    for step in path.steps:
        assert known.issuperset(step.earlier), step.text
        assert known.isdisjoint(step.settled), step.text
        for claim in step.settled:
            assert world.follows(claim, step.because, step.earlier), f"{claim}: {step.text}"
        for clause, claim in arithmetic.claims(world, step):
            assert world.follows(claim, step.because, step.earlier), f"{clause}: {step.text}"
        arithmetic.check_count(step)
        known.update(step.settled)
    return known


def check_path(world, unique):
    path = snakeasp.steps(unique, timeout=300)
    assert path.complete
    known = check_steps(world, path)
    (solution,) = snakeasp.solve(unique, timeout=60).solutions
    digits = {Fact("digit", (cell,), digit=solution.digit(cell)) for cell in unique.board.cells}
    assert {fact for fact in known if fact.is_placement} == digits
    return path


def check_no_reason_is_spare(world, path):
    for step in path.steps:
        for spare in set(map(whole_reason, step.because)):
            rest = [each for each in step.because if whole_reason(each) != spare]
            follow = (
                world.follows(claim, rest, step.earlier, whole=True) for claim in step.settled
            )
            assert step.method == "search" or not all(follow), f"{spare}: {step.text}"


@pytest.mark.parametrize(
    "family",
    [pytest.param(f, marks=[pytest.mark.slow] * (FAMILIES[f][0] is not World)) for f in FAMILIES],
)
@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2))])
def test_each_step_follows_and_has_no_spare_reason(family, seed):
    world, size, rules = FAMILIES[family]
    keys = {"rules": rules} if rules else {}
    keys |= {"regions": "chaos"} if world is ChaosWorld else {}
    unique = made_unique(puzzle(size, **keys), Random(seed))
    path = check_path(world(unique), unique)
    check_no_reason_is_spare(world(unique), path)
    used = {reason.rule for step in path.steps for reason in step.because}
    assert used - {"row", "column", "box"} if rules else used


@pytest.mark.slow
def test_regions_of_any_shape_are_counted():
    """To do without a reason takes these regions too long a search, so one may be spare."""
    counted, cells = set(), ("r1c2", "r2c1", "r2c3", "r3c2", "r4c4")
    sketch = puzzle(4, regions="chaos", rules={"region_counts": [{"cell": c} for c in cells]})
    for seed in range(4):
        unique = made_unique(sketch, Random(seed))
        counted.update(step.pattern for step in check_path(ChaosWorld(unique), unique).steps)
    assert counted >= {"full region", "dead end", "taken digit", "too many cells", "repeat"}


@pytest.mark.slow
def test_the_cells_of_a_part_are_counted():
    circles = [{"cell": cell} for cell in ("r1c1", "r1c2", "r2c1", "r3c2", "r1c4", "r2c4")]
    rules = {"hidden_parts": {"max_size": 4}, "part_sizes": circles}
    sketch = puzzle(4, {(1, 1): 1, (1, 2): 2}, rules=rules)
    path = snakeasp.steps(sketch, timeout=60)
    check_steps(PartsWorld(sketch), path)
    check_no_reason_is_spare(PartsWorld(sketch), path)
    assert any("the number of cells in the part of" in step.text for step in path.steps)


def test_the_referee_can_say_no():
    classic = puzzle(4, {(1, 1): 1, (1, 2): 2, (1, 3): 3})
    (step, *_), world = snakeasp.steps(classic).steps, World(classic)
    assert world.follows(step.settled[0], step.because, step.earlier)
    assert not world.follows(step.settled[0], step.because, step.earlier[1:])
    assert not world.follows(step.settled[0].opposite, step.because, step.earlier)


def test_the_referee_refuses_wrong_arithmetic():
    caged = puzzle(4, {(1, 1): 1}, rules={"killer_cages": {"cells": "r1c1 r1c2 r2c2", "sum": 8}})
    world, (step, *_) = World(caged), snakeasp.steps(caged, timeout=20).steps
    assert "r1c2 and r2c2 must make 7 more in 2 cells (3+4)" in step.text
    for right, wrong in ("", ""), ("7 more", "6 more"), ("3+4", "2+5"):
        ((_, claim),) = arithmetic.claims(
            world, replace(step, text=step.text.replace(right, wrong))
        )
        assert world.follows(claim, step.because, step.earlier) == (right == wrong)


PEARLS = """
    %*
    format: 2
    summary: Each row has one pearl. A pearl is on a 4, or on a 1 in the first column.
    single: true
    *%
    % reason: the one pearl of row {Row}
    { pearl((Row,Column)) : column(Column) } = 1 :- row(Row).

    :- pearl(Cell), not value(Cell,4), not low(Cell).
    low((Row,1)) :- value((Row,1),1).
    :- pearl(Cell), pearl(Next), edge(Cell,Next).
    :- low(Cell), not pearl(Cell).
"""


class PearlWorld(World):
    def meaning(self, reason, whole):
        if reason.rule != "pearls":
            return super().meaning(reason, whole)
        cells = reason.cells
        if reason.words.startswith("the one pearl of row"):
            row = [("pearl", (int(reason.words[-1]), column)) for column in range(1, 5)]
            return [lambda get: sum(map(get, row)) == 1]
        if len(cells) == 2:
            return [lambda get: not all(get(("pearl", cell)) for cell in cells)]
        (cell,) = cells

        def holds(get):
            is_low = cell[1] == 1 and get(cell) == 1
            return is_low or get(cell) == 4 if get(("pearl", cell)) else not is_low

        return [holds]


def test_a_users_rule_has_fine_reasons_and_its_own_words(tmp_path):
    write(tmp_path / "pearls.lp", PEARLS)
    sketch = snakeasp.load(write(tmp_path / "p.yaml", "{size: 4, rules: {pearls: true}}"))
    unique = made_unique(sketch, Random(0))
    path = check_path(PearlWorld(unique), unique)
    check_no_reason_is_spare(PearlWorld(unique), path)
    words = {reason.words for step in path.steps for reason in step.because}
    assert any(each.startswith("the one pearl of row ") for each in words)
    assert any(each.startswith("the pearls rule at r") for each in words)
