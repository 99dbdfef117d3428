"""Each field that takes cells gets an outside cell, a hole and a repeated cell.

The answer is a refusal, or else the referee's solutions.
"""

import random
import re
from dataclasses import replace

import pytest

import snakeasp
from tests.encodings.boards import assert_agrees, solved
from tests.encodings.standard.random_clues import random_clue
from tests.encodings.standard.rules import HEADERS
from tests.encodings.standard.test_traits import boards
from tests.referee import standard
from tests.referee.boards import BOARDS
from tests.support import RULE_FILES, count, header_of, puzzle

GRID = "1234 3412 2143 4321"
FIELDS = {
    (path.stem, name): field
    for path in RULE_FILES
    for name, declared in header_of(path).get("fields", {}).items()
    if (field := declared if isinstance(declared, dict) else {"type": declared})
    if field["type"] in ("cell", "cells", "groups")
}
REFEREED = [(rule, name) for rule, name in FIELDS if rule in HEADERS and rule != "negative_lines"]
READ_AS_A_DIGIT = [
    *((rule, "cell") for rule in ("hidden_counts", "hidden_sums", "hidden_sight")),
    *((rule, "length_in") for rule in ("hidden_loops", "hidden_snakes")),
    *(("modifiers", name) for name in ("cells", "plus_cell")),
]


def refusal(rule, name, cells, **keys):
    kind = FIELDS[rule, name]["type"]
    value = {"cell": cells[0], "cells": " ".join(cells), "groups": [" ".join(cells)] * 2}[kind]
    with pytest.raises(snakeasp.PuzzleError) as caught:
        puzzle(4, rules={rule: {name: value}}, **keys)
    return str(caught.value)


@pytest.mark.parametrize(("rule", "name"), FIELDS)
def test_a_hole_is_refused(rule, name):
    assert "r2c2 is a hole" in refusal(rule, name, ["r2c2", "r2c3"], holes="r2c2")


@pytest.mark.parametrize(
    ("rule", "name"),
    [key for key in FIELDS if key not in REFEREED + READ_AS_A_DIGIT],
)
def test_hidden_structure_refuses_an_outside_cell(rule, name):
    assert "r0c1 is outside the grid" in refusal(rule, name, ["r0c1", "r1c1"], outside="r0c1")


@pytest.mark.parametrize(
    ("rule", "name"),
    [key for key, field in FIELDS.items() if field["type"] != "cell" and key not in REFEREED],
)
def test_hidden_structure_refuses_a_repeated_cell(rule, name):
    if rule == "negative_lines":  # it only chooses edges
        rules = {"negative_white_dots": True, rule: "r1c1 r1c2 r1c1"}
        assert count(puzzle(4, rules=rules)) == len(list(standard.solutions(4, rules)))
    else:
        assert "r1c1 is listed twice" in refusal(rule, name, ["r1c1", "r1c1"])


def with_odd_cell(clue, name, oddity, chance):
    def changed(text):
        cells = text.split()
        if oddity == "outside":
            cells[chance.randrange(len(cells))] = chance.choice(["r0c1", "r2c5"])
        else:
            cells.append(cells[0] if oddity == "loop" else chance.choice(cells))
        return " ".join(cells)

    value = clue[name]
    return clue | {name: list(map(changed, value)) if isinstance(value, list) else changed(value)}


def as_meant(rule, clue):
    """The referee knows a loop only by `closed`."""
    cells = clue.get("cells", "").split()
    if "closed" in HEADERS[rule]["fields"] and len(cells) > 2 and cells[0] == cells[-1]:
        return clue | {"cells": " ".join(cells[:-1]), "closed": True}
    return clue


@pytest.mark.parametrize(
    ("rule", "name", "oddity"),
    [
        pytest.param(*key, oddity, marks=[pytest.mark.slow] * (oddity != "outside"))
        for key in REFEREED
        for oddity in ("outside", "repeated", "loop")
        if oddity == "outside" or FIELDS[key]["type"] != "cell"
    ],
)
@pytest.mark.slow
def test_a_refusal_or_the_referees_solutions(rule, name, oddity):
    chance, filled = random.Random(f"{rule} {name} {oddity}"), boards("outside")
    clues = (random_clue(rule, chance.choice([*filled.values()]), chance) for _ in range(99))
    clue = with_odd_cell(next(each for each in clues if name in each), name, oddity, chance)
    try:
        solved("outside", {rule: clue})
    except snakeasp.PuzzleError as error:
        reasons = "outside the grid|listed twice|needs exactly|needs from|not a path|square|weights"
        assert re.search(f"{reasons}|outside its pill", str(error))  # noqa: PT017
    else:
        holds = standard.judge({rule: as_meant(rule, clue)})
        assert_agrees("outside", {rule: clue}, lambda filling: holds(filled[id(filling)]))


def odd_below(filling):
    return [digit for row in (1, 2, 3, 4) for digit in filling.digits[row, 1] if digit % 2]


@pytest.mark.parametrize(
    ("rule", "number"),
    [
        ("hidden_counts", lambda filling: len(odd_below(filling))),
        ("hidden_sums", lambda filling: sum(odd_below(filling))),
        (
            "hidden_sight",
            lambda filling: [filling.digits[row, 1][0] % 2 for row in (1, 2, 3, 4)].index(0),
        ),
    ],
)
def test_an_outside_digit_may_tally_what_lies_in_the_grid(rule, number):
    clue = {"cell": "r0c1", "directions": "down", "of": "odd", "itself": False}
    rules = {"digit_kinds": "odd", rule: clue}
    assert assert_agrees("outside", rules, lambda each: each.digits[0, 1] == (number(each),))
    for own in {"itself": True}, {"side": "own"}:
        with pytest.raises(snakeasp.PuzzleError, match="r0c1 is outside the grid"):
            count(puzzle(4, outside="r0c1", rules=rules | {rule: clue | own}))


@pytest.mark.parametrize(("rule", "expected"), [("hidden_loops", 9), ("hidden_snakes", 116)])
def test_an_outside_digit_may_give_a_length(rule, expected):
    """A 4x4 grid has nine rings of four cells, and 116 paths."""
    rules = {rule: {"length_in": "r0c1"}}
    assert count(puzzle(4, grid=GRID, outside="r0c1=4", rules=rules)) == expected


def test_an_outside_cell_may_be_modified_but_not_by_a_hidden_set():
    modifier = {"cells": "r0c1", "plus_cell": "r2c5"}
    rules = {"modifiers": modifier, "sums": {"cells": "r0c1", "sum": 7}}
    assert assert_agrees("outside", rules, lambda f: f.digits[0, 1][0] + f.digits[2, 5][0] == 7)
    rules |= {"modifiers": modifier | {"of": "odd"}, "digit_kinds": "odd"}
    with pytest.raises(snakeasp.PuzzleError, match="r0c1 is outside the grid"):
        count(puzzle(**replace(BOARDS["outside"], rules=rules).keys()))
