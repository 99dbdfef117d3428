"""Clues about routes, shading and parts that are false, against the referee."""

from itertools import groupby, pairwise

import pytest

import snakeasp
from tests.encodings.boards import assert_agrees
from tests.encodings.hidden.pinned import pinned
from tests.referee.hidden import (
    chains,
    edges,
    groups_obey,
    is_straight,
    is_symmetric,
    partitions,
    pieces,
    shape,
    steps,
)
from tests.referee.sudoku import beside
from tests.support import errors, puzzle


def lying(rule, clue):
    return {rule: clue, "liars": rule}


def box(cell):
    return (cell[0] - 1) // 2, (cell[1] - 1) // 2


def has_equal_segments(path, filling):
    return len({sum(map(filling.worth.get, run)) for _, run in groupby(path, box)}) == 1


def rises(path, filling):
    return all(low < high for low, high in pairwise(map(filling.worth.get, path)))


ON_SNAKES = [
    ("on_route", "r1c2", lambda path, _: (1, 2) in path),
    (
        "on_route",
        {"cell": "r1c2", "shape": "straight"},
        lambda path, _: is_straight(path, (1, 2), False),
    ),
    ("off_route", "r2c2", lambda path, _: (2, 2) not in path),
    ("walls", "r1c2 r1c3", lambda path, _: {(1, 2), (1, 3)} not in map(set, steps(path))),
    ("along_routes", {"equal_sums": True}, has_equal_segments),
    ("along_routes", {"sum": 5}, lambda path, f: sum(map(f.worth.get, path)) == 5),
    ("part_sizes", {"cell": "r1c2", "size": 3}, lambda path, _: (1, 2) in path and len(path) == 3),
    ("doors", "r1c3 r1c2", lambda path, _: ((1, 2), (1, 3)) not in steps(path)),
    ("along_routes", {"rising": True}, rises),
    (
        "along_routes",
        {"steps": "right down"},
        lambda path, _: all(cell < later for cell, later in steps(path)),
    ),
]
WITH_A_DIRECTION = ON_SNAKES[-3:]


@pytest.mark.parametrize("case", ON_SNAKES, ids=lambda case: str(case[:2]))
def test_a_clue_about_a_snake(case):
    rule, clue, holds = case
    board, snake = pinned("flat modifiers"), {"max_length": 5}
    paths = [path for path in chains(board.cells, 5) if len(path) > 1]
    if case in WITH_A_DIRECTION:
        snake["start"], paths = "r1c1", [path for path in paths if path[0] == (1, 1)]
    rules = {"hidden_snakes": snake} | lying(rule, clue)
    found = board.agree_on_snakes(rules, paths, lambda path, filling: not holds(path, filling))
    assert 0 < found < len(set(map(shape, paths)))


@pytest.mark.parametrize("case", WITH_A_DIRECTION, ids=lambda case: str(case[:2]))
def test_a_route_that_could_be_turned_round_makes_no_clue_false(case):
    rule, clue, _ = case
    (message,) = errors(f"size: 4\nrules: { {'hidden_snakes': True} | lying(rule, clue) }")
    assert message.startswith(f"p.yaml:2: {rule}: to be false, this needs a route with a direction")


@pytest.mark.parametrize(
    "fields",
    [
        {"each": "piece", "sums": "equal"},
        {"each": "piece", "sums": "different"},
        {"each": "piece", "renban": True, "min_size": 2},
        {"each": "piece", "differences": "constant"},
        {"each": "column", "sums": "equal"},
        {"each": "column", "sums": "different"},
    ],
    ids=str,
)
def test_groups_of_shaded_cells(fields):
    board = pinned("flat modifiers")

    def lies(dark, filling):
        columns = [{cell for cell in dark if cell[1] == column} for column in range(1, 5)]
        groups = pieces(dark) if fields["each"] == "piece" else columns
        return not groups_obey(fields, [(each, edges(each)) for each in groups], filling)

    assert board.agree_on_shading({"shading": True} | lying("hidden_groups", fields), lies)


@pytest.mark.parametrize(
    ("rule", "clue"),
    [
        ("along_routes", {"equal_sums": True}),
        ("hidden_groups", {"each": "segment", "sums": "equal"}),
    ],
)
def test_check_blames_the_twist_alone_when_equal_sums_should_have_been_a_lie(rule, clue):
    snake = {"hidden_snakes": {"ends": "r1c1 r1c3", "length": 3}}
    grid = "1234 3412 2143 4321"
    found = snakeasp.check(puzzle(4, rules=snake | lying(rule, clue)), grid)
    assert "liars" in (blamed := [each.clue.rule for each in found.broken])
    assert rule not in blamed


def test_one_of_the_circles_and_dots_of_the_parts_is_true():
    """A false circle or dot still marks its part."""
    board, marks = pinned("rectangle"), [(1, 1), (2, 4), (1, 3)]
    rules = {
        "hidden_parts": {"circles": "some"},
        "part_sizes": ["r1c1", {"cell": "r2c4", "sum": 7}],
        "galaxies": "r1c3",
        "true_clues": {"of": "part_sizes galaxies", "count": 1},
    }

    def fits(parts, filling):
        sized, added, turned = (next(part for part in parts if cell in part) for cell in marks)
        truths = [
            len(sized) == filling.worth[1, 1],
            sum(map(filling.worth.get, added)) == 7,
            is_symmetric(turned, [(1, 3)]),
        ]
        return sum(truths) == 1 and all(part & {*marks} for part in parts)

    assert board.agree_on_parts(rules, partitions(board.cells), fits)


@pytest.mark.parametrize(("rule", "sign"), [("maximum_cells", 1), ("minimum_cells", -1)])
def test_a_false_maximum_is_still_left_out_by_the_one_beside_it(rule, sign):
    marked = {(1, 2), (1, 3)}

    def holds(cell, worth):
        others = (worth.keys() - marked) & {*beside(cell)}
        return all(sign * (worth[cell] - worth[other]) > 0 for other in others)

    rules = {rule: "r1c2 r1c3", "true_clues": {"of": rule, "count": 1}}
    assert assert_agrees("plain", rules, lambda f: sum(holds(c, f.worth) for c in marked) == 1)
