"""Pictures of other boards, of partitions and of open numbers. Nothing is solved here."""

import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from snakeasp.model.findings import Candidates, Check, Explanation, Partition
from snakeasp.model.geometry import Cell
from snakeasp.model.solution import filled
from snakeasp.model.steps import Fact
from snakeasp.render.figures.palette import ALERT
from snakeasp.render.pictures import answers
from snakeasp.render.pictures.composition import scene_of
from snakeasp.render.pictures.scene import Box, Layer, Path, Point, Text, cell_at
from snakeasp.render.pictures.svg import CELL, to_svg
from tests.support import puzzle

SVG = "{http://www.w3.org/2000/svg}"
A, B, C = Cell(1, 1), Cell(1, 2), Cell(2, 1)


def grid_of(scene):
    return ElementTree.fromstring(to_svg([scene])).find(f"{SVG}g")


def written(scene):
    """The texts that the SVG has in each cell, from left to right."""
    cells = {}
    for text in sorted(grid_of(scene).iter(f"{SVG}text"), key=lambda each: float(each.get("x"))):
        cell = cell_at(Point(float(text.get("x")) / CELL, float(text.get("y")) / CELL))
        cells.setdefault(cell, []).append(text.text)
    return cells


def edges(scene, *, bold):
    """The pairs of cells between which the SVG has a thin line, or a bold one."""
    paths = grid_of(scene).iter(f"{SVG}path")
    data = "".join(each.get("d") for each in paths if (each.get("stroke-width") != "1") == bold)
    steps = re.findall(r"M(\d+) (\d+)([hv])", data)
    later = [(int(y) // CELL + 1, int(x) // CELL + 1, way) for x, y, way in steps]
    return {
        ((row - (way == "h"), column - (way == "v")), (row, column)) for row, column, way in later
    }


def options(board, chosen):
    return tuple(tuple(chosen.get(cell, ()) for cell in row) for row in board.positions)


def keys(scene):
    return [key.text for key in scene.legend]


def test_a_rectangle_has_the_boxes_that_it_chose():
    scene = scene_of(puzzle("2x6", boxes="2x3"))
    assert edges(scene, bold=True) == {((1, 3), (1, 4)), ((2, 3), (2, 4))}
    assert len(edges(scene, bold=False)) == 2 * 5 + 6


def test_overlapping_grids_leave_their_corners_blank():
    scene = scene_of(puzzle(4, grids="r1c1 r3c3"))
    ruled = {cell for edge in edges(scene, bold=False) for cell in edge}
    square = [(row, column) for row in range(1, 5) for column in range(1, 5)]
    assert ruled == {*square, *((row + 2, column + 2) for row, column in square)}
    assert keys(scene) == []


def test_grids_that_share_parts_of_boxes_are_framed_and_keep_all_borders():
    scene = scene_of(puzzle(4, grids="r1c1 r2c2"))
    assert keys(scene) == ["grid r1c1 to r4c4", "grid r2c2 to r5c5"]
    assert {((3, 2), (3, 3)), ((3, 3), (3, 4))} <= edges(scene, bold=True)


@pytest.mark.parametrize(
    ("board", "held", "texts"),
    [
        ({"digits": "0-3"}, {A: (0,)}, {A: ["0"]}),
        ({"size": 16, "digits": "0-F"}, {A: (15,)}, {A: ["15"]}),
        ({"holes": "r1c2"}, {A: (1,)}, {A: ["1"]}),
        ({"outside": "r0c1 r2c5=3"}, {Cell(0, 1): (2,)}, {(0, 1): ["2"], (2, 5): ["3"]}),
        ({"digits": "1-3", "empty_cells": True}, {A: ()}, {A: ["\N{MULTIPLICATION SIGN}"]}),
        ({"digits": "0-4", "double_cells": True}, {A: (0, 4)}, {A: ["0", "4"]}),
    ],
)
def test_each_cell_shows_what_it_holds(board, held, texts):
    loaded = puzzle(**{"size": 4} | board)
    solution = filled(loaded.board, held, loaded.board.blank)
    assert written(scene_of(loaded, solution)) == texts
    checked = answers.attempt(loaded, Check(solution, True))
    assert written(replace(checked, caption="")) == texts


def test_only_the_given_half_of_a_double_cell_is_bold():
    loaded = puzzle(4, digits="0-4", double_cells=True).with_given(A, 4)
    scene = scene_of(loaded, filled(loaded.board, {A: (2, 4)}))
    assert [(text.text, text.bold) for text in scene.shapes] == [("2", False), ("4", True)]


def test_clues_stand_beside_the_sides_of_a_rectangle():
    rules = {"x_sums": [{"cell": "r5c6", "sum": 7}, {"cell": "r5c6", "sum": 8}]}
    assert written(scene_of(puzzle("4x6", rules=rules))) == {(5, 6): ["7"], (6, 6): ["8"]}


@pytest.mark.parametrize(
    ("total", "label"),
    [("any", "?"), ("A", "A"), ("3 or 7", "3/7"), ("3-7", "3\N{EN DASH}7"), ("5 or more", "≥5")],
)
def test_an_open_number_is_a_short_sign(total, label):
    rules = {"killer_cages": {"cells": "r1c1 r1c2", "sum": total}}
    assert written(scene_of(puzzle(4, rules=rules))) == {A: [label]}


def test_a_letter_that_stands_for_a_number_ties_no_cages():
    rules = {"sums": {"cells": "r1c1", "sum": "A"}, "same_digits": {"groups": ["r2c1", "r3c3"]}}
    scene = replace(scene_of(puzzle(4, rules=rules)), tags=())
    assert written(scene) == {A: ["A"], C: ["B"], (3, 3): ["B"]}


def test_a_hideout_without_a_size_has_no_number():
    rules = {"hungry_snakes": {"name": "red", "body": "r2c1 r2c2", "hideout": "r4c5"}}
    assert [*filter(None, written(scene_of(puzzle(4, rules=rules)))[4, 5])] == ["R"]


def test_a_partition_is_drawn_as_borders_and_compared():
    loaded = puzzle(4, rules={"hidden_parts": {"cover": False}})
    blank = filled(loaded.board, {})
    one, other = (replace(blank, parts={"parts": ((A, cell),)}) for cell in (B, C))
    (rim,) = scene_of(loaded, one).shapes
    assert set(rim.points) == {(0, 0), (2, 0), (2, 1), (0, 1)}
    scene, _ = answers.compared(loaded, one, other)
    flags = [shape for shape in scene.shapes if shape.stroke == ALERT]
    assert len(flags) == 3  # below both cells of the domino, and to its right


def test_marks_that_share_a_cell_are_told_apart_without_colour():
    loaded = puzzle(4, rules={"doublers": True, "negators": True})
    solution = replace(filled(loaded.board, {}), marks={"doublers": (A, B), "negators": (A,)})
    assert written(scene_of(loaded, solution)) == {A: ["d", "n"], B: ["d"]}


def test_candidates_of_outside_and_empty_cells():
    loaded = puzzle(4, digits="0-2", empty_cells=True, outside="r0c1")
    digits = options(loaded.board, {A: (0,), B: (0,)})
    found = Candidates(digits, True, outside={Cell(0, 1): (0, 2)}, empty=(B, C))
    scene = replace(answers.candidates(loaded, found), caption="")
    cross = "\N{MULTIPLICATION SIGN}"
    assert written(scene) == {(0, 1): ["0", "2"], A: ["0"], B: ["0", cross], C: [cross]}
    assert scene.digits == {A: 0}


def test_candidates_show_certain_steps_and_borders():
    loaded = puzzle(4, rules={"hidden_loops": True, "hidden_parts": True})
    parts = {"parts": Partition(borders=((A, C),))}
    found = Candidates(options(loaded.board, {}), links={"loop": ((A, B),)}, parts=parts)
    lines = [shape for shape in answers.candidates(loaded, found).shapes if isinstance(shape, Path)]
    assert [set(line.points) for line in lines] == [{(0.5, 0.5), (1.5, 0.5)}, {(0, 1), (1, 1)}]


def test_a_snakes_own_body_is_no_finding():
    rules = {"hungry_snakes": {"name": "red", "body": "r1c1 r1c2", "hideout": "r4c5", "size": 9}}
    loaded = puzzle(4, rules=rules)
    found = Candidates(options(loaded.board, {}), certain={"red": (A, B, Cell(2, 2))})
    shapes = answers.candidates(loaded, found).shapes
    shaded = [each for each in shapes if isinstance(each, Box) and each.layer == Layer.SHADING]
    assert [cell_at(each.centre) for each in shaded] == [(2, 2)]


def test_a_conflict_names_all_that_was_supposed():
    loaded = puzzle(4, digits="0-3", rules={"thermos": "r1c1 r1c2"})
    supposed = (Fact("digit", (C,), digit=1, holds=False),)
    scene = answers.conflict(
        loaded, Explanation("none", loaded.clues, trial={B: 0}, supposed=supposed)
    )
    assert scene.caption == "These clues rule out r1c2=0, r2c1!=1"
    assert not any(isinstance(shape, Text) for shape in scene.shapes)
    assert written(scene)[B] == ["0"]
