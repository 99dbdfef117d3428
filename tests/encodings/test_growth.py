"""The ground program grows no faster than the puzzle, and what keeps it so loses no solution."""

from pathlib import PurePath
from random import Random

import pytest

import snakeasp
from benchmarks.tenfold import FAMILIES, with_clues
from tests.encodings.standard.agreement import assert_agrees
from tests.encodings.standard.random_clues import telling_clue
from tests.encodings.standard.rules import STANDARD, WITH_CLUES
from tests.referee import standard, sudoku
from tests.support import all_solutions, count, puzzle, write

GRIDS = list(sudoku.grids(4, regions=sudoku.boxes(4)))
BOARDS = [standard.Board(4, grid, sudoku.boxes(4)) for grid in GRIDS]
NUMBER = {"cells": "r1c1 r2c3 r3c2 r4c4", "weights": "1000 -100 10 1"}


def ground_rules(each, file=None, **options):
    parts = snakeasp.ground_size(each, timeout=60, **options).parts
    return sum(
        part.rules
        for part in parts
        if not file or any(PurePath(name).name == file for name, _ in part.places)
    )


def number_in(grid):
    return 1000 * grid[1, 1] - 100 * grid[2, 3] + 10 * grid[3, 2] + grid[4, 4]


@pytest.mark.parametrize(
    "family",
    [pytest.param(each, marks=[pytest.mark.slow] * (each != "long sums")) for each in FAMILIES],
)
def test_ten_times_the_clues_ground_in_proportion_and_like_the_plain_rules(tmp_path, family):
    usual, tenfold = (snakeasp.load(with_clues(family, n, tmp_path).file) for n in (1, 10))
    size = ground_rules(tenfold)
    assert size <= 10 * ground_rules(usual)
    # Long diagonals keep their subtotals, as they are hard even when there are many.
    assert size <= 2 * ground_rules(tenfold, plain=True) or family == "little killers"


@pytest.mark.slow
def test_cages_that_overlap_leave_no_long_equations(tmp_path):
    cages = snakeasp.load(with_clues("killer cages", 4, tmp_path).file)
    assert ground_rules(cages, "digit_sums.speed.lp") < ground_rules(cages, "digit_sets.speed.lp")


@pytest.mark.parametrize(
    ("rule", "clues"),
    [
        ("sums", [{"cells": "r1c1 r2c3 r4c4", "sum": 7}, {"cells": "r1c2 r3c1 r3c4", "sum": 8}]),
        ("killer_cages", [{"cells": "r1c2 r2c2 r2c3", "sum": 7}, {"cells": "r2c3 r3c3", "sum": 5}]),
        ("renbans", ["r1c2 r2c2 r2c3", "r3c1 r4c2"]),
        ("sum_lines", [{"cells": "r1c1 r1c2 r2c3 r3c3", "sum": 5}] * 2),
    ],
)
@pytest.mark.parametrize("times", [1, 9])
def test_few_clues_and_more_clues_than_cells_agree_with_the_referee(rule, clues, times):
    assert assert_agrees(size=4, rules={rule: clues * times})


@pytest.mark.parametrize(
    ("rule", "sure", "doubted", "file"),
    [
        ("arrows", "r1c1 r2c2 r3c3 r4c4", "r9c1 r9c2 r9c3", "digit_sums.speed.lp"),
        ("renbans", "r1c1 r2c2 r3c3 r4c4", "r9c1 r9c2 r9c3", "digit_sets.speed.lp"),
        ("sum_lines", "r1c1 r2c2 r3c3 r4c4", "r9c1 r9c2 r9c3", "sum_lines.speed.lp"),
        ("thermos", "r1c1 r2c2 r3c3 r4c4", "r9c1 r9c2 r9c3", "digit_pairs.speed.lp"),
    ],
)
def test_a_clue_in_doubt_leaves_the_others_their_speed(rule, sure, doubted, file):
    rules = {rule: [sure, {"cells": doubted, "tag": "x"}], "liars": "x"}
    alone = ground_rules(puzzle(9, rules={rule: sure}), file)
    assert ground_rules(puzzle(9, rules=rules), file) >= alone > 50


@pytest.mark.slow
@pytest.mark.parametrize(
    "rule", [rule for rule in WITH_CLUES if STANDARD.get(rule, {}).get("independent")]
)
def test_a_liar_beside_a_true_clue_of_its_rule_agrees_with_the_referee(rule):
    chance = Random(rule)
    sure, doubted = (telling_clue(rule, BOARDS, chance) for _ in range(2))
    holds, is_true = (standard.judge({rule: clue}) for clue in (sure, doubted))
    for truth in (False, True):
        twist = {"of": "x", "count": int(truth)}
        found = all_solutions(
            puzzle(4, rules={rule: [sure, doubted | {"tag": "x"}], "true_clues": twist})
        )
        expected = (each for each in BOARDS if holds(each) and is_true(each) == truth)
        assert {each.grid for each in found} == {sudoku.rows_of(e.grid, 4) for e in expected}


TWISTS = ["false", "{of: mine, count: 1}"]


@pytest.mark.parametrize("twist", TWISTS)
def test_a_users_rule_may_doubt_the_parts_of_a_clue(tmp_path, twist):
    rule = """
        %* {format: 2, summary: They do not make 10., uses: [digit_sums], independent: true,
            fields: {cells: cells}, helpers: [broken/1]} *%
        doubted(ten(Clue)) :- mine(Clue).
        addend(ten(Clue),all,Cell,1,Cell) :- mine_cells(Clue,_,Cell).
        adds_to(ten(Clue),all,10) :- mine(Clue).
        broken(Clue) :- mine(Clue), not broken(ten(Clue)).
    """
    write(tmp_path / "mine.lp", rule)
    text = f"size: 4\nrules: {{mine: r1c1 r2c3 r3c2 r4c4, true_clues: {twist}}}"
    expected = sum(grid[1, 1] + grid[2, 3] + grid[3, 2] + grid[4, 4] != 10 for grid in GRIDS)
    assert count(snakeasp.load(write(tmp_path / "p.yaml", text))) == expected < len(GRIDS)


@pytest.mark.parametrize("twist", TWISTS)
def test_a_doubted_part_rules_no_digit_out(tmp_path, twist):
    rule = """
        %* {format: 2, summary: It is 1., may_lie: true, fields: {cell: cell},
            helpers: [broken/1]} *%
        doubted(other(Clue)) :- mine(Clue).
        rules_out(other(Clue),Cell,1) :- mine_cell(Clue,Cell).
        broken(Clue) :- mine(Clue), not broken(other(Clue)).
    """
    write(tmp_path / "mine.lp", rule)
    text = f"size: 4\nrules: {{mine: r1c1, true_clues: {twist}}}"
    expected = sum(grid[1, 1] == 1 for grid in GRIDS)
    assert count(snakeasp.load(write(tmp_path / "p.yaml", text))) == expected


def test_a_users_twist_leaves_the_other_clues_their_speed(tmp_path):
    rule = """
        %* {format: 2, summary: They lie., fields: {of: clues}, helpers: [broken/1]} *%
        doubted(Other) :- mine_of(_,_,Other).
        broken(Clue) :- mine_of(Clue,_,Other), not broken(Other).
    """
    write(tmp_path / "mine.lp", rule)
    text = "{size: 9, rules: {arrows: r1c1 r2c2 r3c3 r4c4, thermos: r9c1 r9c2, mine: thermos}}"
    twisted = snakeasp.load(write(tmp_path / "p.yaml", text))
    assert ground_rules(twisted, "digit_sums.speed.lp") > 50


@pytest.mark.parametrize("words", ["any", "12 or more", "12 to 40000", "12 or 30000"])
@pytest.mark.slow
def test_an_open_sum_grounds_the_same_whatever_its_weights(words):
    light, heavy = (
        puzzle(9, rules={"sums": {"cells": NUMBER["cells"], "weights": weights, "sum": words}})
        for weights in ("1 1 1 1", "10000 1000 100 10")
    )
    assert ground_rules(heavy) <= ground_rules(light) + 10


@pytest.mark.parametrize(
    ("words", "allows"),
    [
        ("any", lambda n: True),
        ("2711 or more", lambda n: n >= 2711),
        ("1844 or less", lambda n: n <= 1844),
        ("832 to 2923", lambda n: 832 <= n <= 2923),
        ("613, 3941 or 5", lambda n: n in (613, 3941)),
        ("A", lambda n: True),
    ],
)
@pytest.mark.slow
def test_an_open_weighted_sum_has_the_solutions_and_numbers_of_the_referee(words, allows):
    opened = puzzle(4, rules={"sums": NUMBER | {"sum": words}})
    numbers = [number for number in map(number_in, GRIDS) if allows(number)]
    assert count(opened) == count(opened, plain=True) == len(numbers) > 0
    (listed,) = snakeasp.candidates(opened).open
    assert set(listed.values) == set(numbers)
    assert set(listed.deciding) == {each for each in numbers if numbers.count(each) == 1}


@pytest.mark.parametrize("lies", [False, True])
def test_weighted_sums_of_either_sign_share_a_letter(lies):
    sums = [
        {"cells": "r1c1 r2c3", "weights": "10 -11", "sum": "A"},
        {"cells": "r3c2 r4c4", "weights": "-11 10", "sum": "A", "tag": "x"},
    ]
    equal = sum(10 * g[1, 1] - 11 * g[2, 3] == 10 * g[4, 4] - 11 * g[3, 2] for g in GRIDS)
    rules = {"sums": sums, "liars": lies and "x"}
    assert count(puzzle(4, rules=rules)) == (len(GRIDS) - equal if lies else equal) > 0


def test_the_numbers_of_a_liar_are_the_same_with_and_without_speed():
    rules = {"sums": {"cells": "r1c1 r1c2", "sum": "A"}, "liars": "sums"}
    lying = puzzle(4, {(1, 1): 1, (1, 2): 2}, rules=rules)
    for plain in (False, True):
        (listed,) = snakeasp.candidates(lying, plain=plain).open
        assert listed.values == (2, 4, 5, 6, 7, 8)


@pytest.mark.parametrize(
    "opened",
    ["sums: {cells: r1c1 r2c3, sum: A}", "products: {cells: r1c1 r2c3, product: any}"],
)
def test_a_users_export_is_not_taken_for_an_open_number(tmp_path, opened):
    rule = """
        %* {format: 2, summary: It is not 1., fields: {cell: cell},
            exports: {"unknown(Clue,Cell,Digit)": The digit is not there.}} *%
        unknown(Clue,Cell,1) :- mine_cell(Clue,Cell).
        broken(Clue) :- unknown(Clue,Cell,Digit), value(Cell,Digit).
    """
    write(tmp_path / "mine.lp", rule)
    text = f"size: 4\nrules: {{mine: r1c1, {opened}}}"
    expected = sum(grid[1, 1] != 1 for grid in GRIDS)
    assert count(snakeasp.load(write(tmp_path / "p.yaml", text))) == expected


def test_a_users_statement_still_reads_an_open_sum():
    ban = ":- sum_sum(Clue,Sum), Sum > 2000."
    opened = puzzle(4, rules={"sums": NUMBER | {"sum": "any"}}, asp=ban)
    assert count(opened) == sum(number_in(grid) <= 2000 for grid in GRIDS)


def test_a_range_can_be_waived():
    rules = {"sums": NUMBER | {"sum": "3000 or more"}}
    spare = snakeasp.explain(puzzle(4, {(1, 1): 1, (4, 1): 2}, rules=rules)).conflict
    assert sorted((clue.rule, clue.index) for clue in spare) == [("given", 1), ("sums", 1)]
