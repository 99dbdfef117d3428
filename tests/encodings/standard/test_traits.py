"""On every kind of board that a rule claims, and under every twist, it agrees with the referee."""

import random
from dataclasses import replace
from functools import cache

import pytest

import snakeasp
from tests.encodings.boards import assert_agrees, solved
from tests.encodings.standard.random_clues import telling_clue
from tests.encodings.standard.rules import ON_WHOLE_GRID, STANDARD
from tests.referee import standard, sudoku
from tests.referee.boards import BOARDS, SmallBoard
from tests.support import puzzle

pytestmark = pytest.mark.slow

TRAITS = {
    name: puzzle(**replace(board, rules={}).keys()).traits | ({"worths"} if board.rules else set())
    for name, board in BOARDS.items()
}
RULES = [rule for rule in STANDARD if rule != "negative_lines"]
OPEN = [
    (rule, name)
    for rule in RULES
    for name, field in STANDARD[rule].get("fields", {}).items()
    if field.get("open")
]

OUTSIDE = ("sandwiches", "x_sums", "skyscrapers", "numbered_rooms")
BY_BOXES = ("box_indexers", "disjoint_groups")
REFUSED = {
    **{(rule, "two grids"): "overlapping grids" for rule in OUTSIDE},
    **{(f"{line}_indexers", "two grids"): "overlapping grids" for line in ("row", "column")},
    **{(rule, name): "whole boxes" for rule in BY_BOXES for name in ("two grids", "holes")},
    **{
        ("diagonals", name): "single square grid"
        for name in ("rectangle", "upright boxes", "two grids", "any empty cells")
    },
    ("global_entropy", "any empty cells"): "no middle digit",
    ("global_modularity", "any empty cells"): "remainder 0",
    ("global_modularity", "gaps"): "remainder 0",
}
NO_ROOM = {("magic_squares", b) for b in ("rectangle", "upright boxes", "holes", "any empty cells")}


def claimed(rule, names=BOARDS):
    fitting = [name for name in names if TRAITS[name] <= set(STANDARD[rule]["works_with"])]
    return [name for name in fitting if (rule, name) not in REFUSED.keys() | NO_ROOM]


def one_for_each_trait(rule):
    """Rules take turns at the boards that have the same traits."""
    kinds = {}
    for name in claimed(rule):
        kinds.setdefault(TRAITS[name], []).append(name)
    return [names[RULES.index(rule) % len(names)] for names in kinds.values()]


def some_slow(cases_by_rule):
    """One case of each rule runs by default, and another from rule to rule."""
    return [
        pytest.param(*case, marks=[pytest.mark.slow] * (index != turn % len(cases)))
        for turn, cases in enumerate(cases_by_rule)
        for index, case in enumerate(cases)
    ]


@cache
def boards(name):
    """The fillings of a small board, as the standard referee takes them, by their identity."""
    board = BOARDS[name]
    boxes = list(map(frozenset, board.boxes))
    return {
        id(each): standard.Board(
            max(board.sides),
            {cell: digits[0] for cell, digits in each.digits.items() if len(digits) == 1},
            boxes,
            held=each.digits,
            worth=each.worth,
            cells=frozenset(board.cells),
            digits=board.digits,
            boxes=boxes,
        )
        for each in board.fillings
    }


def obeying(name, rules):
    holds = standard.judge(rules)
    return {key for key, board in boards(name).items() if holds(board)}


def clue_for(rule, name, chance):
    if rule in ON_WHOLE_GRID:
        return {}
    clue = telling_clue(rule, [*boards(name).values()], chance)
    if rule in ("whispers", "lockout_lines") and "digits" in TRAITS[name]:
        return {"difference": 2} | clue
    return clue


def with_marks(rule, name, chance):
    """Neighbours are rarely all unrelated, so a negative rule is tried on a line with one mark."""
    marks = {"negative_white_dots": "black_dots", "negative_black_dots": "white_dots"}
    mark = (marks | {"negative_xv": "v_pairs"}).get(rule)
    if not mark:
        return {}
    dot = clue_for(mark, name, chance)["cells"]
    edges = chance.sample(next(iter(boards(name).values())).edges(), 3)
    return {mark: dot, "negative_lines": [dot, *map(sudoku.names, edges)]}


@pytest.mark.parametrize(
    ("rule", "name"),
    some_slow([(rule, name) for name in one_for_each_trait(rule)] for rule in RULES),
)
def test_a_random_clue_on_each_kind_of_board(rule, name):
    chance = random.Random(f"{rule} {name}")
    rules = {rule: clue_for(rule, name, chance) or True} | with_marks(rule, name, chance)
    expected = obeying(name, rules)
    assert_agrees(name, rules, lambda filling: id(filling) in expected)


@pytest.mark.parametrize(("rule", "name"), REFUSED)
def test_a_clue_without_a_meaning_on_its_board_is_refused(rule, name):
    clue = {"cell": "r1c1"} if rule.endswith("indexers") else clue_for(rule, name, random.Random(1))
    with pytest.raises(snakeasp.PuzzleError, match=f"{rule}: .*{REFUSED[rule, name]}"):
        solved(name, {rule: clue or True})


@pytest.mark.parametrize("lies", [False, True])
@pytest.mark.parametrize("rule", ["whispers", "lockout_lines"])
def test_half_the_size_is_not_taken_for_half_of_other_digits(rule, lies):
    with pytest.raises(snakeasp.PuzzleError, match="give a 'difference'"):
        solved("gaps", {rule: "r1c1 r1c2 r1c3", "liars": lies and rule})


TWISTED = ("plain", "gaps", "empty cells")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rule", "field", "name"),
    [
        (rule, field, name)
        for turn, (rule, field) in enumerate(OPEN)
        # Modifiers widen a range most. The rules take turns at the other boards.
        for name in claimed(rule, ("modifiers", TWISTED[turn % len(TWISTED)]))
    ],
)
def test_an_open_number_loses_no_value(rule, field, name):
    """The least and the greatest number that the referee finds possible lie within the range."""
    chance, fields = random.Random(f"{rule} {name}"), STANDARD[rule]["fields"]
    clue, marks = clue_for(rule, name, chance), with_marks(rule, name, chance)
    if fields.get("cell", {}).get("optional"):  # the number takes the cell's place
        clue = {"cells": " ".join(clue["cells"].split()[:2])}
    widest = 66 if rule in ("sums", "products") else 32
    least, most = fields[field].get("min", -widest), fields[field].get("max", widest)
    numbers = range(max(least, -widest), min(most, widest) + 1)
    obeyed = {n: obeying(name, {rule: clue | {field: n}} | marks) for n in numbers}
    possible = [number for number in numbers if obeyed[number]]
    for words, allowed in ("any", possible), ("{} or {}", possible[:1] + possible[-1:]):
        if allowed or words == "any":
            expected = set().union(*map(obeyed.get, allowed))
            rules = {rule: clue | {field: words.format(*allowed)}} | marks
            assert_agrees(name, rules, lambda filling, ids=expected: id(filling) in ids)


@pytest.mark.parametrize(
    ("rule", "name"),
    [
        (rule, claimed(rule, ("plain", "modifiers"))[turn % 2 - 1])
        for turn, rule in enumerate(RULES)
        if STANDARD[rule].get("independent") or STANDARD[rule].get("may_lie")
    ],
)
@pytest.mark.slow
def test_a_liar_is_exactly_a_clue_that_does_not_hold(rule, name):
    rules = {rule: clue_for(rule, name, random.Random(f"lying {rule} {name}")) or True}
    true = obeying(name, rules)
    assert_agrees(name, rules | {"liars": rule}, lambda filling: id(filling) not in true)


BY_ORDER_OR_DIFFERENCE = [
    *("minimum_cells", "maximum_cells", "peaks_or_valleys", "white_dots", "inequalities"),
    *("extra_regions", "clones", "same_digits", "unshared_digits", "magic_squares"),
    *("thermos", "slow_thermos", "whispers", "renbans", "nabners", "palindromes"),
    *("between_lines", "lockout_lines", "entropic_lines", "modular_lines", "parity_lines"),
    *("sequence_lines", "same_difference_lines", "battenburgs", "skyscrapers"),
    *("anti_king", "anti_knight", "diagonals", "disjoint_groups", "windoku", "dutch_flatmates"),
    *("global_entropy", "non_consecutive", "negative_white_dots", "negative_battenburgs"),
]


@pytest.mark.slow
@pytest.mark.parametrize("rule", BY_ORDER_OR_DIFFERENCE)
def test_order_and_differences_count_the_same_from_0_as_from_1(rule):
    rules = {rule: clue_for(rule, "plain", random.Random(rule)) or True}
    from_1 = SmallBoard(box=None if rule.startswith(("anti_king", "non_", "neg")) else (2, 2))
    from_0 = replace(from_1, digits=(0, 1, 2, 3))
    raised = {tuple(tuple(d + 1 for d in row) for row in s.grid) for s in solved(from_0, rules)}
    assert raised == {each.grid for each in solved(from_1, rules)}
