"""What is drawn, and where."""

from dataclasses import replace
from pathlib import Path
from textwrap import indent

import pytest

import snakeasp
from snakeasp.model.findings import Candidates, Explanation
from snakeasp.model.geometry import Cell
from snakeasp.model.solution import Route, Solution
from snakeasp.render.figures.palette import ALERT
from snakeasp.render.figures.placing import figures
from snakeasp.render.pictures import answers
from snakeasp.render.pictures.composition import scene_of
from snakeasp.render.pictures.scene import Box, Cage, Text, bounds, cell_at, outlines
from snakeasp.render.pictures.scene import Path as Line
from snakeasp.render.words.rules_text import rules_in_words
from snakeasp.rules.parsing.drawings import SHAPES
from tests.support import ROOT, errors, puzzle, write

GRID = ((1, 2, 3, 4), (3, 4, 1, 2), (2, 1, 4, 3), (4, 3, 2, 1))
RULE = """%*
format: 1
summary: A rule of one's own.
fields:
  cells: {type: cells, optional: true}
  groups: {type: groups, optional: true}
  line: {type: line, optional: true}
  sum: {type: number, optional: true}
  ring: flag
DRAW
*%
broken(Clue) :- own_cells(Clue,0,_), own_groups(Clue,_,_,_), own_line(Clue,_), own_sum(Clue,_),
    own_ring(Clue).
"""


@pytest.fixture
def own(tmp_path):
    def file(draw, clues, size=4):
        write(tmp_path / "own.lp", RULE.replace("DRAW", draw and "draw:\n" + indent(draw, "  ")))
        return write(tmp_path / "p.yaml", f"size: {size}\nrules: {{own: {clues}}}")

    return file


def of_kind(scene, kind):
    return [shape for shape in scene.shapes if isinstance(shape, kind)]


def placed(file):
    return [" ".join(map(str, figure.cells)) for figure in figures(snakeasp.load(file))]


def test_a_cage_has_its_sum_in_the_corner_of_its_first_cell(own):
    file = own("{shape: cage, at: cells, label: '{sum}'}", "{cells: r3c2 r2c3 r2c2, sum: 7}")
    scene = scene_of(snakeasp.load(file))
    (cage,), (label,) = of_kind(scene, Cage), of_kind(scene, Text)
    assert set(cage.cells) == {(3, 2), (2, 3), (2, 2)}
    left, top, right, bottom = bounds([label])
    assert label.text == "7"
    assert 1 < left < right < 1.35
    assert 1 < top < bottom < 1.35


def test_the_pieces_of_a_cage_share_a_letter_and_one_sum(own):
    file = own("{shape: cage, at: cells, label: '{sum}'}", "{cells: r1c1 r1c2 r4c4, sum: 7}")
    assert [text.text for text in of_kind(scene_of(snakeasp.load(file)), Text)] == ["7 α", "α"]


def test_outlines_go_round_holes_and_keep_corner_neighbours_apart():
    ring = [
        Cell(row, column) for row in (1, 2, 3) for column in (1, 2, 3) if (row, column) != (2, 2)
    ]
    assert [set(rim) for rim in outlines(ring, 0.25)] == [
        {(x, y) for x in pair for y in pair} for pair in [(0.25, 2.75), (0.75, 2.25)]
    ]
    assert [len(rim) for rim in outlines([Cell(1, 1), Cell(2, 2)])] == [4, 4]


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("at: cells, part: ends", ["r1c1", "r1c3"]),
        ("at: cells, part: inner", ["r1c2"]),
        ("at: cells, part: steps", ["r1c1 r1c2", "r1c2 r1c3"]),
        ("at: cells, part: corner", ["r1c1 r1c2 r2c1 r2c2"]),
        ("at: groups", ["r2c1 r2c2", "r4c4"]),
        ("at: line", ["r1c3 r1c4 r2c3 r2c4"]),
        ("grid: antidiagonal", ["r4c1 r3c2 r2c3 r1c4"]),
        ("grid: windows", ["r2c2 r2c3 r3c2 r3c3"]),
        ("at: cells, part: last, when: sum", ["r1c3"]),
        ("at: cells, part: last, when: {sum: [0, 5], ring: false}", ["r1c3"]),
        ("at: cells, when: ring", []),
        ("at: cells, unless: {sum: 0}", []),
    ],
)
def test_places_and_conditions(own, entry, expected):
    clue = "{cells: r1c1 r1c2 r1c3, groups: [r2c1 r2c2, r4c4], line: b2, sum: 0}"
    assert placed(own(f"{{shape: tint, {entry}}}", clue)) == expected


def test_a_flag_closes_a_line(own):
    clues = "[{cells: r1c1 r1c2 r2c2, ring: true}, {cells: r3c1 r3c2}]"
    scene = scene_of(snakeasp.load(own("{shape: line, at: cells, closed: ring}", clues)))
    assert [line.closed for line in of_kind(scene, Line)] == [True, False]


def test_a_rule_that_says_nothing_is_marked_and_named(own):
    scene = scene_of(snakeasp.load(own("", "{cells: r1c1 r1c2, sum: 7}")))
    assert [cage.cells for cage in of_kind(scene, Cage)] == [((1, 1), (1, 2))]
    assert [text.text for text in of_kind(scene, Text)] == ["7"]
    assert [key.text for key in scene.legend] == ["own"]


@pytest.mark.parametrize("entry", ["", "{shape: cage, at: groups, label: '{letter}'}"])
def test_a_letter_ties_the_groups_of_one_clue(own, entry):
    clues = "[{groups: [r1c1, r1c3]}, {groups: [r3c1, r3c3]}]"
    scene = scene_of(snakeasp.load(own(entry, clues)))
    assert len(of_kind(scene, Cage)) == 4
    assert [text.text for text in of_kind(scene, Text)] == list("AABB")


def test_clues_that_differ_only_in_colour_are_tagged():
    rules = {"row_indexers": "r1c1", "odd_cells": "r2c2"}
    assert scene_of(puzzle(4, rules=rules)).tags == ()
    scene = scene_of(puzzle(4, rules=rules | {"column_indexers": "r4c4"}))
    tagged = {(int(tag.at.y) + 1, int(tag.at.x) + 1): tag.text for tag in scene.tags}
    assert {key.text for key in scene.legend} == {
        f"{tagged.pop((1, 1))}: row indexers",
        f"{tagged.pop((4, 4))}: column indexers",
        "odd cells",
    }
    assert not tagged


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_takes_any_cells(own, shape):
    toward = ", toward: up" * (shape == "pointer")
    clues = "[{cells: r1c1}, {cells: r1c1 r1c2}, {cells: r2c2 r2c3 r3c3}]"
    scene = scene_of(snakeasp.load(own(f"{{shape: {shape}, at: cells, label: Q{toward}}}", clues)))
    labels = 6 if shape in ("circle", "square", "diamond", "shade", "tint") else 3
    assert [text.text for text in of_kind(scene, Text)] == ["Q"] * labels
    assert [key.text for key in scene.legend] == ["own"]


def test_no_two_texts_overlap():
    texts = of_kind(scene_of(snakeasp.load(Path(__file__).with_name("specimens.yaml"))), Text)
    boxes = [bounds([replace(text, size=0.9 * text.size)]) for text in texts]
    assert len(boxes) > 10
    for index, one in enumerate(boxes):
        for other in boxes[:index]:
            across = min(one.right, other.right) - max(one.left, other.left)
            assert across <= 0 or min(one.bottom, other.bottom) <= max(one.top, other.top)


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("{shape: cirle, at: cells}", "did you mean 'circle'"),
        ("{shape: cage}", "one of 'at', 'where' and 'grid'"),
        ("{shape: cage, at: cell}", "did you mean 'cells'"),
        ("{shape: cage, at: sum}", "'at' cannot use the number sum"),
        ("{shape: cage, at: cells, closed: true}", "has no 'closed'"),
        ("{shape: cage, at: cells, color: gren}", "did you mean 'green'"),
        ("{shape: cage, at: cells, when: {ring: maybe}}", "ring is never 'maybe'"),
        ("{shape: cage, at: cells, words: '{total}'}", "'total' is no field"),
        ("{phrase: sum, words: x}", "sum is a field; rename the phrase"),
        ("{phrase: one, words: '{one}'}", "'one' is no field"),
        ("{phrase: one, shape: cage, at: cells}", "a phrase has 'words'"),
        ("{words: '{outlooks.view}'}", "add it to 'uses'"),
        ("{shape: cage, at: size}", "'at' cannot use size"),
        ("{shape: pointer, at: cells}", "needs 'toward: ...'"),
        ("{shape: pointer, at: cells, toward: sum}", "'toward' cannot use the number sum"),
    ],
)
def test_mistakes_in_an_entry_are_told_with_their_line(own, entry, message):
    (error,) = errors(own(entry, "{cells: r1c1}"))
    assert "own.lp:11: " in error
    assert message in error


def test_rules_in_words_use_the_values_of_the_clues():
    rules = {"snake_regions": True, "whisper_snakes": {"difference": 3}}
    loose = rules_in_words(puzzle(6, regions="chaos", rules=rules))
    assert "1 to 6" in loose[0]
    assert "differ by at least 3" in loose[-1]
    rules["whisper_snakes"]["strict"] = True
    *same, strict = rules_in_words(puzzle(6, regions="chaos", rules=rules))
    assert same == loose[:-1]
    assert strict.startswith(f"{loose[-1]} Any other snake")


def test_words_for_a_detail_leave_the_summary_standing(own):
    entries = "- {shape: cage, at: cells}\n- {when: ring, words: It is a ring.}"
    words = rules_in_words(snakeasp.load(own(entries, "{cells: r1c1, ring: true, sum: 3}")))
    assert words[1:] == ["Own (cage): A rule of one's own. (sum: 3) It is a ring."]


def test_a_rule_without_words_is_not_passed_over():
    code = ":- value(r1c1,1)."
    assert "only as code" in rules_in_words(puzzle(4, asp=code))[-1]
    assert rules_in_words(puzzle(4, asp=f"%* summary: No 1 there. *% {code}"))[1:] == [
        "No 1 there."
    ]


def test_the_empty_puzzle_gives_nothing_away():
    loaded = snakeasp.load(ROOT / "puzzles/chaos_snakes/five-clues.yaml")
    scene = scene_of(loaded)
    assert (scene.layout, scene.digits, scene.givens) == (None, {}, {(8, 8): 2})
    assert scene == scene_of(replace(loaded, solution=None))


def test_routes_and_marks_are_drawn_from_the_solution():
    loop = Route("loop", (Cell(1, 1), Cell(1, 2), Cell(2, 2), Cell(2, 1)), closed=True)
    scene = scene_of(puzzle(4), Solution(GRID, marks={"shaded": (Cell(4, 3),)}, routes=(loop,)))
    (line,), (box,) = of_kind(scene, Line), of_kind(scene, Box)
    assert (line.points, line.closed) == (((0.5, 0.5), (1.5, 0.5), (1.5, 1.5), (0.5, 1.5)), True)
    assert box.centre == (2.5, 3.5)
    assert [key.text for key in scene.legend] == ["shaded", "loop"]


def flagged(scene):
    frames = [bounds([line]) for line in of_kind(scene, Line) if line.stroke == ALERT]
    return {(round(frame.bottom), round(frame.right)) for frame in frames}


def test_two_solutions_are_flagged_where_they_differ():
    other = ((2, 1, 3, 4), GRID[1], (1, 2, 4, 3), GRID[3])
    scenes = answers.compared(puzzle(4), Solution(GRID), Solution(other))
    assert [flagged(scene) for scene in scenes] == [{(1, 1), (1, 2), (3, 1), (3, 2)}] * 2


def test_a_lone_candidate_is_a_digit_only_in_a_complete_answer():
    digits = [[(digit,) for digit in row] for row in GRID]
    digits[0][0] = (1, 2)
    complete = answers.candidates(puzzle(4), Candidates(digits, complete=True))
    assert len(complete.digits) == 15
    assert [text.text for text in of_kind(complete, Text)] == ["1", "2"]
    stopped = answers.candidates(puzzle(4), Candidates(digits))
    assert (stopped.digits, len(of_kind(stopped, Text))) == ({}, 17)
    assert "may be more" in stopped.caption


def test_a_conflict_stands_out_and_the_rest_is_pale():
    clashing = puzzle(4, {(1, 1): 1, (1, 4): 1, (3, 3): 2})
    scene = answers.conflict(clashing, Explanation("none", clashing.clues[:2], minimal=True))
    assert flagged(scene) == set(scene.givens) == {(1, 1), (1, 4)}
    assert [text.text for text in of_kind(scene, Text)] == ["2"]


def hidden(**rules):
    return scene_of(puzzle(4, rules={"hidden_loops": True, "shading": True} | rules))


@pytest.mark.parametrize(
    ("rule", "one", "other"),
    [
        ("hidden_counts", {"of": "shaded"}, {"of": "loop"}),
        ("hidden_sums", {"within": "row"}, {"within": "row", "itself": True}),
        ("hidden_sight", {}, {"side": "off"}),
        ("hidden_sight", {}, {"itself": False}),
        ("region_tallies", {}, {"digit": "sum"}),
        ("region_tallies", {"within": "row"}, {"within": "row", "sight": True}),
        ("region_counts", {}, {"offset": 1}),
    ],
)
def test_clues_that_mean_different_things_get_different_letters(rule, one, other):
    scene = hidden(**{rule: [{"cell": "r1c1"} | one, {"cell": "r3c3"} | other]})
    assert {cell_at(tag.at): tag.text for tag in scene.tags} == {(1, 1): "a", (3, 3): "b"}


def test_a_letter_stays_with_its_number_in_a_stack():
    scene = hidden(sandwiches={"cell": "r0c2", "sum": 5}, x_sums={"cell": "r0c2", "sum": 7})
    numbers = {cell_at(text.at): text.text for text in of_kind(scene, Text)}
    assert {tag.text: numbers[cell_at(tag.at)] for tag in scene.tags} == {"a": "5", "b": "7"}
    assert [key.text for key in scene.legend][:2] == ["a: sandwiches", "b: x sums"]


@pytest.mark.parametrize(
    ("rules", "labels"),
    [
        ({"hidden_counts": {"line": "r1", "count": "1 3"}}, ["1 or 3"]),
        ({"hidden_counts": {"line": "r1", "min_count": 1, "max_count": 3}}, ["1\N{EN DASH}3"]),
        ({"hidden_counts": {"cell": "r1c1", "min_count": 2}}, ["≥2"]),
        ({"hidden_sight": {"cell": "r1c1", "count": 3, "sum": 9}}, ["3", "Σ9"]),
        ({"extra_regions": ["r1c1 r2c2", "r1c2 r2c1"]}, list("AABB")),
    ],
)
def test_labels(rules, labels):
    assert [text.text for text in of_kind(hidden(**rules), Text)] == labels


def test_each_cage_has_its_own_label_in_a_cell_of_its_own():
    scene = hidden(
        hidden_counts={"line": "b1", "count": 3}, killer_cages={"cells": "r1c1 r1c2", "sum": 7}
    )
    labels = {len(cage.cells): cage.label for cage in of_kind(scene, Cage)}
    assert (labels[2].text, cell_at(labels[2].at)) == ("7", (1, 1))
    assert (labels[4].text, cell_at(labels[4].at)) == ("3", (2, 1))
