"""Hidden partitions and the clues about them, against a brute force."""

from itertools import combinations

import pytest

import snakeasp
from tests.encodings.hidden.pinned import pinned, subsets
from tests.referee import chaos
from tests.referee.hidden import (
    ORTHOGONAL,
    chains,
    edges,
    groups_obey,
    is_rectangle,
    is_symmetric,
    partitions,
    pieces,
    seen,
)
from tests.referee.sudoku import around, beside, names
from tests.support import errors

slow = pytest.mark.slow


def cases(table):
    return pytest.mark.parametrize(("rules", "fits"), table, ids=[str(row[0]) for row in table])


def part_of(cell, parts):
    return next((part for part in parts if cell in part), frozenset())


def is_fillomino(parts):
    return not any(
        len(one) == len(other) and any(other.intersection(beside(cell)) for cell in one)
        for one, other in combinations(parts, 2)
    )


def is_snake(part):
    return len(part) == 1 or chaos.is_snake(part)


def sized(parts, filling, *cells):
    return all((len(part_of(cell, parts)),) == filling.digits[cell] for cell in cells)


def total(cells, filling):
    return sum(map(filling.worth.get, cells))


def each_holds(parts, cells, counts):
    return all(len(part.intersection(cells)) in counts for part in parts)


SHAPES = [
    ({}, lambda parts: True),
    ({"count": 3}, lambda parts: len(parts) == 3),
    ({"count": "2 or 4", "max_size": 5}, lambda p: len(p) in (2, 4) and max(map(len, p)) <= 5),
    ({"size": 3}, lambda parts: {*map(len, parts)} == {3}),
    ({"size": "any"}, lambda parts: len({*map(len, parts)}) == 1),
    ({"min_size": 2, "max_size": 4}, lambda parts: {*map(len, parts)} <= {2, 3, 4}),
    ({"equal_sizes": "apart"}, is_fillomino),
    ({"equal_sizes": "never"}, lambda parts: len({*map(len, parts)}) == len(parts)),
    ({"shape": "rectangle"}, lambda parts: all(map(is_rectangle, parts))),
    ({"shape": "snake"}, lambda parts: all(map(is_snake, parts))),
    ({"shape": "symmetric"}, lambda parts: all(map(is_symmetric, parts))),
]


@slow
@cases(SHAPES)
def test_the_shapes_of_parts(rules, fits):
    board = pinned("three by three")
    all_ways = partitions(board.cells)
    assert board.agree_on_parts({"hidden_parts": rules or True}, all_ways, lambda p, _: fits(p))


def test_parts_that_need_not_cover_the_grid():
    board = pinned("rectangle")
    ways = [parts for area in subsets(board.cells) for parts in partitions(area)]
    rules = {
        "hidden_parts": {"cover": False, "min_size": 3},
        "hidden_counts": {"line": "r1", "count": 2},
    }
    assert board.agree_on_parts(
        rules,
        ways,
        lambda parts, _: (
            all(len(part) >= 3 for part in parts)
            and sum(row == 1 for part in parts for row, _ in part) == 2
        ),
    )


CIRCLES = (1, 1), (2, 3), (3, 2)
CLUES = [
    ({"part_sizes": "r1c1 r2c3"}, lambda p, f: sized(p, f, (1, 1), (2, 3))),
    ({"part_sizes": {"cell": "r1c2", "size": "2 or 5"}},
     lambda p, f: len(part_of((1, 2), p)) in (2, 5)),
    ({"part_sizes": {"cell": "r1c2", "sum": 5}}, lambda p, f: total(part_of((1, 2), p), f) == 5),
    ({"part_sizes": {"cell": "r1c2", "sum": "6 or less", "digit": "size"}},
     lambda p, f: total(part_of((1, 2), p), f) <= 6 and sized(p, f, (1, 2))),
    ({"part_sizes": {"cell": "r2c1", "digit": "sum"}},
     lambda p, f: total(part_of((2, 1), p), f) == f.worth[2, 1]),
    ({"hidden_counts": {"cell": "r1c2"}},
     lambda p, f: (len(part_of((1, 2), p).intersection(around((1, 2)))),) == f.digits[1, 2]),
    ({"hidden_sums": {"cell": "r1c2", "side": "off", "within": "row", "sum": "3 or more"}},
     lambda p, f: total({c for c in f.worth if c[0] == 1} - part_of((1, 2), p), f) >= 3),
    ({"hidden_sight": {"cell": "r1c2", "of": "parts", "count": 3}},
     lambda p, f: len(seen(9, (1, 2), ORTHOGONAL, part_of((1, 2), p))) == 2),
    ({"outside_sight": {"cell": "r0c3", "count": 1}},
     lambda p, f: (2, 3) not in part_of((1, 3), p)),
]  # fmt: skip
SHAPE_CLUES = [
    ({"part_walls": ["r1c2 r1c3", {"cells": "r1c3 r2c3", "together": True}]},
     lambda p, f: (2, 3) in part_of((1, 3), p) and (1, 2) not in part_of((1, 3), p)),
    ({"galaxies": ["r1c3 r2c3"]}, lambda p, f: is_symmetric(part_of((1, 3), p), [(1, 3), (2, 3)])),
    ({"hidden_parts": {"equal_sizes": "apart", "shape": "rectangle"}},
     lambda p, f: is_fillomino(p) and all(map(is_rectangle, p))),
]  # fmt: skip


@slow
@cases(CLUES + SHAPE_CLUES)
def test_clues_about_parts(rules, fits):
    board = pinned("rectangle")
    assert board.agree_on_parts({"hidden_parts": True} | rules, partitions(board.cells), fits)


@slow
@cases(CLUES + SHAPE_CLUES)
def test_clues_about_parts_on_other_boards(rules, fits):
    kinds = ["flat gaps", "flat holes", "flat modifiers"]
    kinds += ["flat empty", "flat double"] if (rules, fits) in SHAPE_CLUES else []
    boards = [pinned(name, 1) for name in kinds]
    rules = {"hidden_parts": True} | rules
    assert sum(each.agree_on_parts(rules, partitions(each.cells), fits) for each in boards)


@pytest.mark.parametrize("fillomino", [False, True])
@pytest.mark.parametrize(("circles", "counts"), [("one", {1}), ("some", {1, 2, 3})])
def test_each_part_has_a_circle(circles, counts, fillomino):
    board = pinned("three by three")
    clues = [
        {"cell": "r1c1", "size": "any"},
        {"cell": "r2c3", "size": 4},
        {"cell": "r3c2", "sum": "any"},
    ]
    parts = {"circles": circles, "equal_sizes": "apart" if fillomino else "touch"}
    assert board.agree_on_parts(
        {"hidden_parts": parts, "part_sizes": clues},
        partitions(board.cells),
        lambda p, _: (
            each_holds(p, CIRCLES, counts)
            and len(part_of((2, 3), p)) == 4
            and (is_fillomino(p) or not fillomino)
        ),
    )


def test_a_fillomino_whose_circles_hold_its_sizes():
    board = pinned("three by three")
    circles = (1, 2), (2, 1), (2, 2), (2, 3), (3, 3)
    rules = {
        "hidden_parts": {"circles": "some", "equal_sizes": "apart"},
        "part_sizes": names(circles),
    }
    assert board.agree_on_parts(
        rules,
        partitions(board.cells),
        lambda p, f: (
            is_fillomino(p) and sized(p, f, *circles) and each_holds(p, circles, range(1, 6))
        ),
    )


def test_galaxies_that_cover_the_grid():
    board = pinned("three by three")
    dots = [(1, 1)], [(2, 2)], [(3, 3)], [(1, 2), (1, 3)], [(3, 1), (3, 2)]
    rules = {
        "hidden_parts": {"circles": "one"},
        "galaxies": ["r1c1", "r2c2", "r3c3", "r1c2 r1c3", "r3c1 r3c2"],
    }
    assert board.agree_on_parts(
        rules,
        partitions(board.cells),
        lambda p, _: len(p) == 5 and all(is_symmetric(part_of(dot[0], p), dot) for dot in dots),
    )


def test_a_galaxy_holds_all_four_cells_at_its_dot():
    board = pinned("three by three")
    square = {(1, 1), (1, 2), (2, 1), (2, 2)}
    rules = {"hidden_parts": True, "galaxies": ["r1c2 r2c1"]}
    assert board.agree_on_parts(rules, partitions(board.cells), lambda p, _: square in p)


@cases(
    [
        ({"hidden_parts": {"of": "shaded", "size": 2}},
         lambda dark, _: {*map(len, pieces(dark))} <= {2}),
        ({"hidden_parts": {"of": "shaded", "count": 2, "equal_sizes": "never"}},
         lambda dark, _: len({*map(len, pieces(dark))}) == len(pieces(dark)) == 2),
        ({"hidden_parts": {"of": "unshaded", "circles": "one"}, "part_sizes": "r1c1 r3c3"},
         lambda dark, f: each_holds(light := pieces(f.worth.keys() - dark), [(1, 1), (3, 3)], {1})
         and sized(light, f, (1, 1), (3, 3))),
        ({"part_sizes": {"cell": "r2c2", "side": "off", "size": 3}},
         lambda dark, f: len(part_of((2, 2), pieces(f.worth.keys() - dark))) == 3),
    ]
)  # fmt: skip
def test_the_pieces_of_a_shading(rules, fits):
    assert pinned("three by three").agree_on_shading({"shading": True} | rules, fits)


@slow
def test_the_areas_that_a_snake_leaves():
    board = pinned("plain")
    rules = {
        "hidden_snakes": {"length": 5},
        "hidden_parts": {"of": "snake", "side": "off", "count": 2, "min_size": 3},
    }
    assert board.agree_on_snakes(
        rules,
        [path for path in chains(board.cells, 5) if len(path) == 5],
        lambda path, _: (
            len(left := pieces(board.cells - {*path})) == 2 and min(map(len, left)) >= 3
        ),
    )


GROUP_RULES = [
    {"distinct": True, "min_size": 2},
    {"renban": True},
    {"renban": True, "holds_size": True},
    {"sum": 5},
    {"distinct": True, "sums": "equal"},
    {"distinct": True, "sums": "different"},
    {"sums": "different"},
    {"includes": "1"},
    {"whisper": 2},
    {"differences": "different"},
]


def agree_on_groups(board, fields):
    return board.agree_on_parts(
        {"hidden_parts": True, "hidden_groups": fields},
        partitions(board.cells),
        lambda parts, f: groups_obey(fields, [(part, edges(part)) for part in parts], f),
    )


@slow
@pytest.mark.parametrize("fields", GROUP_RULES, ids=str)
def test_the_digits_of_each_part(fields):
    assert agree_on_groups(pinned("rectangle"), fields)


@slow
@pytest.mark.parametrize("name", ["gaps", "holes", "grids", "empty", "double", "modifiers"])
def test_the_digits_of_each_part_on_other_boards(name):
    assert sum(agree_on_groups(pinned(f"flat {name}"), fields) for fields in GROUP_RULES)


def test_a_sum_of_different_digits_in_a_part():
    board = pinned("three by three")
    rules = {
        "hidden_parts": True,
        "hidden_groups": {"distinct": True},
        "part_sizes": {"cell": "r2c2", "sum": 7},
    }
    assert board.agree_on_parts(
        rules,
        partitions(board.cells),
        lambda p, f: (
            total(part_of((2, 2), p), f) == 7
            and groups_obey({"distinct": True}, [(part, []) for part in p], f)
        ),
    )


def test_check_says_how_large_a_part_is():
    puzzle = snakeasp.loads(
        "{grid: 1234 3412 2143 4321, rules: {hidden_parts: true, part_sizes: r1c3}}"
    )
    rows = snakeasp.loads(
        "{grid: 1234 3412 2143 4321, rules: {hidden_parts: true},"
        " solution: {grid: 1234 3412 2143 4321, parts: {parts: AAAA BBBB CCCC DDDD}}}"
    )
    assert "the part of r1c3 has 4 cells" in str(snakeasp.check(puzzle, rows.solution))


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("part_sizes: r1c1", "there is nothing to look at; add hidden_parts"),
        ("hidden_parts: true, part_sizes: {cell: r1c1, of: prats}", "no parts named prats"),
        ("hidden_parts: [{name: a}, {name: b}], part_sizes: r1c1", "say which it is about"),
        ("hidden_parts: [{name: a}, {name: b}], hidden_counts: {cell: r1c1}", "under 'of'"),
        ("hidden_parts: {min_size: 3, max_size: 2}", "no size is at least 3 and at most 2"),
        ("hidden_parts: {name: shaded}, shading: true", "write 'of' for 'name'"),
        ("hidden_parts: {of: shaded, cover: false}, shading: true", "delete name and cover"),
        ("hidden_parts: {of: loop}, hidden_loops: true", "add 'side: off'"),
        ("hidden_parts: {side: off}", "as in 'of: loop'"),
        ("hidden_parts: true, galaxies: r1c1 r3c3", "for several dots write a list"),
        ("hidden_loops: true, part_walls: r1c1 r1c2", "goes under walls"),
        ("hidden_parts: true, hidden_groups: {each: box}", "this clue asks nothing"),
        ("digit_kinds: prime", "say which digits are prime"),
        ("digit_kinds: [{name: a, digits: 1 2}, {name: a, digits: 2}]", "the digit 2 is of two"),
        ("snake_heads: [{cell: r1c1, sum: 3}, {cell: r1c1, sum: 4}]", "two snakes start in r1c1"),
        ("hidden_loops: true, hidden_sums: {line: r1, sum: -1}", "no digits add up to -1"),
    ],
)
def test_a_clue_without_a_meaning_is_refused(rules, message):
    (found,) = errors(f"{{size: 4, rules: {{{rules}}}}}")
    assert found.startswith("p.yaml:1: ")
    assert message in found
