"""Groups, kinds of digit, doors and heads; and every hidden rule on the boards that it claims."""

from itertools import groupby, pairwise, product

import pytest

import snakeasp
from tests.encodings.boards import assert_agrees
from tests.encodings.hidden.pinned import pinned
from tests.referee.boards import BOARDS
from tests.referee.hidden import (
    ORTHOGONAL,
    chains,
    edges,
    groups_obey,
    has_block,
    is_inside,
    is_straight,
    pieces,
    seen,
    shape,
    steps,
    touches_itself,
)
from tests.referee.sudoku import around, beside

pytestmark = pytest.mark.slow

ONE_DIGIT = ["from 0", "gaps", "holes", "modifiers"]
ANY = ["gaps", "two grids", "modifiers", "empty cells", "double cells"]
SNAKE = {"hidden_snakes": {"max_length": 4}}


def on_boards(table):
    """Each case on the plain board, and in the long run on all that it lists."""
    rows = [
        pytest.param(names, rules, fits, marks=marks, id=f"{rules}{' elsewhere' * bool(marks)}")
        for boards, rules, fits in table
        for names, marks in [(["plain"], ()), (boards, pytest.mark.slow)]
        if names
    ]
    return pytest.mark.parametrize(("names", "rules", "fits"), rows)


def worths(cells, filling):
    return [filling.worth[cell] for cell in cells]


def is_digit(number, cell, filling):
    return filling.digits[cell] == (number,)


def box(cell):
    return (cell[0] - 1) // 2, (cell[1] - 1) // 2


def segments(path):
    return [tuple(run) for _, run in groupby(path, box)]


def row(number, cells):
    return [cell for cell in cells if cell[0] == number]


def along(fields):
    return {"along_routes": fields}


SNAKES = [
    (ANY, {"hidden_snakes": {"length_in": "r1c4", "min_length": 2, "max_length": 4}},
     lambda p, f: len(p) == sum(f.digits[1, 4])),
    (["holes"], {"hidden_snakes": {"length": "2 or 4", "start": "r2c3"}},
     lambda p, f: len(p) in (2, 4) and p[0] == (2, 3)),
    (["holes", "two grids"], {"hidden_snakes": {"length": 4, "touches_itself": "corners"}},
     lambda p, f: len(p) == 4 and not touches_itself(p, False, beside)),
    (["holes", "gaps", "modifiers", "empty cells", "double cells"],
     {"on_route": {"cell": "r3c3", "shape": "straight"}, "off_route": "r1c3", "walls": "r3c1 r3c2",
      "doors": ["r3c3 r3c2", "r4c3 r3c3", "r2c3 r3c3"]},
     lambda p, f: is_straight(p, (3, 3), False) and (1, 3) not in p and not {(3, 1), (3, 2)} <= {*p}
     and not {((3, 2), (3, 3)), ((3, 3), (4, 3)), ((3, 3), (2, 3))} & {*steps(p)}),
    ([], {"hidden_snakes": {"max_length": 4, "start_in": "r2"}} | along({"steps": "down left"}),
     lambda p, f: p[0][0] == 2 and all(b[0] > a[0] or b[1] < a[1] for a, b in steps(p))),
    (ANY, along({"whisper": 2, "rising": True}),
     lambda p, f: all(a + 2 <= b for a, b in pairwise(worths(p, f)))),
    (ANY, along({"sum": "4 or 7", "distinct": True}),
     lambda p, f: sum(worths(p, f)) in (4, 7) and groups_obey({"distinct": True}, [(p, [])], f)),
    (ANY, along({"palindrome": True}), lambda p, f: worths(p, f) == worths(p[::-1], f)),
    (ANY, along({"equal_sums": True}),
     lambda p, f: len({sum(worths(run, f)) for run in segments(p)}) == 1),
    (ONE_DIGIT, {"hidden_counts": {"cell": "r1c2", "itself": True}},
     lambda p, f: is_digit(len({*p} & {(1, 2), *around((1, 2))}), (1, 2), f)),
    (["holes"], {"hidden_counts": {"cell": "r2c1", "directions": "right", "count": "2 or more"}},
     lambda p, f: len({*row(2, p)} - {(2, 1)}) >= 2),
    (ONE_DIGIT, {"hidden_sums": {"line": "r2", "sum": "3 or less"}},
     lambda p, f: sum(worths(row(2, p), f)) <= 3),
    (ONE_DIGIT, {"hidden_sums": {"cell": "r2c3", "within": "cross"}},
     lambda p, f: f.worth[2, 3] == sum(worths([c for c in p if (c[0] == 2) != (c[1] == 3)], f))),
    (ONE_DIGIT, {"hidden_sight": {"cell": "r2c3", "count": "2-3", "sum": "4 or more"}},
     lambda p, f: (2, 3) in p and len(view := [(2, 3), *seen(9, (2, 3), ORTHOGONAL, p)]) in (2, 3)
     and sum(worths(view, f)) >= 4),
    (ONE_DIGIT, {"outside_sight": {"cell": "r0c3", "count": "1 or 2", "sum": "2 or more"}},
     lambda p, f: len(view := seen(9, (0, 3), [(1, 0)], p)) in (1, 2)
     and sum(worths(view, f)) >= 2),
    ([], {"part_sizes": {"cell": "r2c3", "sum": 7}},
     lambda p, f: (2, 3) in p and sum(worths(p, f)) == 7),
]  # fmt: skip


@on_boards(SNAKES)
def test_a_snake(names, rules, fits):
    counts = [
        board.agree_on_snakes(SNAKE | rules, [p for p in chains(board.cells, 4) if p[1:]], fits)
        for board in map(pinned, names)
    ]
    assert any(counts)


def loops(area):
    return [p for p in chains(area, 12) if len(p) > 2 and p[0] == min(p) and p[0] in beside(p[-1])]


@pytest.mark.parametrize(
    "name", ["plain", "holes", "gaps", "modifiers", "empty cells", "double cells"]
)
def test_a_loop_of_open_length_round_a_cell(name):
    board = pinned(name)
    rules = {"hidden_loops": {"length": "8 or 10"}, "off_route": {"cell": "r2c3", "side": "inside"}}
    assert board.agree(
        rules,
        lambda solution: shape(solution.routes[0].cells, True),
        [(shape(ring, True), ring) for ring in loops(board.cells)],
        lambda ring, _: len(ring) in (8, 10) and is_inside(ring, (2, 3)),
    )


def test_a_snake_visits_every_box():
    board = pinned("plain")
    rules = {"hidden_snakes": {"length": 6}, "hidden_groups": {"each": "box", "min_size": 1}}
    paths = [path for path in chains(board.cells, 6) if len(path) == 6]
    assert board.agree_on_snakes(rules, paths, lambda path, _: len({*map(box, path)}) == 4)


SEGMENT_RULES = [
    {"min_size": 2, "differences": "different"},
    {"differences": "equal", "max_size": 3},
    {"sums": "equal"},
    {"sums": "different"},
    {"renban": True, "max_size": 3},
    {"alternate": "1 2", "digits": "1 2 4"},
]


def holds_for_some(fields, groups, filling):
    """An open size or sum is that of any one group."""
    first = groups[0][0]
    numbers = {"size": len(first), "sum": sum(worths(first, filling))}
    settled = {key: numbers[key] if value == "any" else value for key, value in fields.items()}
    return groups_obey(settled, groups, filling)


@on_boards(
    [(["gaps", "two grids", "modifiers", "double cells"], each, None) for each in SEGMENT_RULES]
)
def test_the_segments_of_a_snake(names, rules, fits):
    assert sum(
        board.agree_on_snakes(
            {"hidden_snakes": {"length": 5}, "hidden_groups": {"each": "segment"} | rules},
            [path for path in chains(board.cells, 5) if len(path) == 5],
            lambda p, f: holds_for_some(rules, [(run, steps(run)) for run in segments(p)], f),
        )
        for board in map(pinned, names)
    )


AREAS = {
    "box": box,
    "row": lambda cell: cell[0],
    "column": lambda cell: cell[1],
    "all": lambda _: 0,
}
SHADED_GROUPS = [
    {"each": "piece", "parity": "alternating", "min_size": 2},
    {"each": "piece", "consecutive": True, "holds_size": True},
    {"each": "box", "sums": "different", "parity": "same"},
    {"each": "box", "sum": "any", "includes": "1"},
    {"each": "row", "size": 2, "differences": "constant"},
    {"each": "column", "sums": "equal"},
    {"each": "column", "size": "any"},
    {"each": "all", "renban": True, "holds_size": True},
    {"each": "all", "distinct": True, "side": "off"},
]


@pytest.mark.parametrize(
    "name",
    ["rectangle"]
    + [pytest.param(f"flat {each}", marks=pytest.mark.slow) for each in ("modifiers", "empty")],
)
@pytest.mark.parametrize("fields", SHADED_GROUPS, ids=str)
def test_groups_of_shaded_cells(name, fields):
    board = pinned(name)

    def fits(dark, filling):
        cells = board.cells - dark if "side" in fields else dark
        area = AREAS.get(fields["each"])
        keys = area and {*map(area, board.cells)}
        groups = [{c for c in cells if area(c) == key} for key in keys] if area else pieces(cells)
        return not groups or holds_for_some(fields, [(g, edges(g)) for g in groups], filling)

    assert board.agree_on_shading({"shading": True, "hidden_groups": fields}, fits)


def test_each_grid_has_its_own_rows_of_shaded_cells():
    board = pinned("flat grids")
    rows = [{c for c in grid if c[0] == number} for grid in board.board.grids for number in (1, 2)]
    rules = {"shading": True, "hidden_groups": {"each": "row", "size": 1}}
    assert board.agree_on_shading(rules, lambda dark, _: all(len(dark & r) == 1 for r in rows))


@pytest.mark.parametrize(
    "name", ["rectangle", "flat holes", "flat gaps", "flat empty", "flat double", "flat modifiers"]
)
@pytest.mark.parametrize("moored", [False, True])
def test_shading(name, moored):
    board = pinned(name)
    rim = {cell for cell in board.cells if not board.cells.issuperset(beside(cell))}
    fields = {"connected": "unshaded", "reach_edge": "shaded"} if moored else {"connected": "both"}
    rules = {
        "shading": fields | {"no_blocks": "both"},
        "shaded_cells": "r1c1",
        "unshaded_cells": "r2c3",
    }

    def fits(dark, _):
        light = board.cells - dark
        is_held = all(rim & piece for piece in pieces(dark)) if moored else len(pieces(dark)) == 1
        is_given = (1, 1) in dark and (2, 3) in light
        return (
            is_held
            and is_given
            and len(pieces(light)) == 1
            and not any(map(has_block, [dark, light]))
        )

    assert board.agree_on_shading(rules, fits)


@pytest.mark.parametrize(
    "name", ["plain", *(pytest.param(each, marks=pytest.mark.slow) for each in ANY)]
)
def test_snakes_that_take_length_and_sum_from_their_heads(name):
    rules = {
        "snake_heads": [
            {"cell": "r2c3", "sum": "5 or more"},
            {"cell": "r3c2", "first_step": "right"},
        ]
    }
    counts = []
    for board in pinned(name), pinned(name, 3):
        lengths = {cell: sum(board.fillings[0].digits[cell]) for cell in [(2, 3), (3, 2)]}
        paths = chains(board.cells, max(lengths.values()))
        each = ([p for p in paths if p[0] == head and len(p) == n] for head, n in lengths.items())
        counts += [
            board.agree(
                rules,
                lambda solution: frozenset(shape(route.cells) for route in solution.routes),
                [(frozenset(map(shape, pair)), pair) for pair in product(*each)],
                lambda pair, f: (
                    not {*pair[0]} & {*pair[1]}
                    and sum(worths(pair[0], f)) >= 5
                    and pair[1][1:2] in [(), ((3, 3),)]
                ),
            )
        ]
    assert any(counts)


def of_kind(digits, cells, filling):
    return [cell for cell in cells if {*filling.digits.get(cell, ())} & {*digits}]


def same_remainder(cell, cells, filling):
    (digit,) = filling.digits[cell]
    return of_kind(range(digit % 3, 9, 3), cells, filling)


DIAGONAL = [(1, 1), (2, 2), (3, 3)]
KINDS = [
    (ONE_DIGIT, {"digit_kinds": "odd", "hidden_counts": {"cell": "r1c2", "of": "odd"}},
     lambda f: is_digit(len(of_kind([1, 3, 7], around((1, 2)), f)), (1, 2), f)),
    (["modifiers"],
     {"digit_kinds": {"name": "x", "digits": "1 4"},
      "hidden_sums": {"cells": "r1c1 r2c2 r3c3", "of": "x", "sum": "5 or 8"}},
     lambda f: sum(worths(of_kind([1, 4], DIAGONAL, f), f)) in (5, 8)),
    (["from 0"],
     {"digit_kinds": "modular", "hidden_counts": {"cell": "r1c1", "cells": "r1c1 r2c2 r3c3"}},
     lambda f: is_digit(len(same_remainder((1, 1), DIAGONAL, f)), (1, 1), f)),
    ([], {"digit_kinds": [{"name": "x", "digits": "1 4"}, {"name": "x", "digits": "2"}],
          "hidden_counts": {"cell": "r1c1", "cells": "r2c2 r3c3", "count": 1}},
     lambda f: f.digits[1, 1] != (3,) and len(same_remainder((1, 1), DIAGONAL[1:], f)) == 1),
    ([], {"digit_kinds": ["low", "middle", "high"],
          "hidden_counts": [{"cells": "r1c1 r2c2 r3c3", "of": each, "count": 1}
                            for each in ("low", "middle")]},
     lambda f: len(of_kind([1], DIAGONAL, f)) == len(of_kind([2, 3], DIAGONAL, f)) == 1),
    (["empty cells"],
     {"digit_kinds": "odd", "hidden_parts": {"of": "odd", "max_size": 2}},
     lambda f: max(map(len, pieces(of_kind([1, 3], f.worth, f)))) <= 2),
]  # fmt: skip


@on_boards(KINDS)
def test_kinds_of_digit(names, rules, fits):
    for name in names:
        assert 0 < assert_agrees(name, rules, fits) < len(BOARDS[name].fillings)


def own(cell, cells, filling):
    return [each for each in cells if each in filling.worth and box(each) == box(cell)]


@on_boards(
    [
        (ONE_DIGIT, {"region_counts": "r2c1"},
         lambda f: is_digit(1 + len(own((2, 1), around((2, 1)), f)), (2, 1), f)),
        (ONE_DIGIT, {"region_runs": "r2c1"},
         lambda f: is_digit(1 + len(own((2, 1), beside((2, 1)), f)), (2, 1), f)),
        (ONE_DIGIT,
         {"region_tallies": {"cell": "r2c3", "within": "beside",
                             "sum": "5 or less", "count": "any"}},
         lambda f: sum(worths(own((2, 3), beside((2, 3)), f), f)) <= 5),
    ]
)  # fmt: skip
def test_clues_about_given_regions(names, rules, fits):
    assert sum(assert_agrees(name, rules, fits) for name in names)


def test_a_count_of_hidden_cells_may_be_a_lie():
    rules = {"hidden_counts": {"cell": "r1c2"}, "liars": "hidden_counts", "shading": True}
    assert pinned("rectangle").agree_on_shading(
        rules, lambda dark, f: not is_digit(len(dark.intersection(around((1, 2)))), (1, 2), f)
    )


def test_candidates_lists_the_sums_that_a_snake_can_have():
    board = pinned("plain")
    rules = {"hidden_snakes": {"length": 3, "start": "r1c1"}} | along({"sum": "any"})
    paths = [path for path in chains(board.cells, 3) if len(path) == 3 and path[0] == (1, 1)]
    (found,) = snakeasp.candidates(board.puzzle(rules)).open
    assert set(found.values) == {sum(worths(path, board.fillings[0])) for path in paths}
