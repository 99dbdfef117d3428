"""Drawings, drafted as puzzle files."""

import json

import pytest
import yaml

import snakeasp
from snakeasp.api.converting import convert
from tests.formats.links.samples import (
    SOLUTION,
    circle,
    deflated,
    drawing,
    drawing_link,
    line,
    penpa_cell,
    penpa_link,
)


def drafted(link):
    conversion = convert(link)
    assert conversion.is_draft
    assert conversion.text.startswith("# DRAFT")
    is_warned = any("guessed" in each for each in snakeasp.loads(conversion.text).caveats)
    assert is_warned == snakeasp.loads(link).is_draft
    return yaml.safe_load(conversion.text)


def test_thermometers_run_from_their_bulbs_however_they_are_drawn():
    data = drawing(
        lines=[
            line([0.5, 2.5], [0.5, 0.5]),
            line([0.5, 1.5], [1.5, 1.5]),
            line([3.5, 0.5], [3.5, 2.5]),
        ],
        underlays=[circle(0.5, 0.5, 0.8, "#ccc"), circle(3.5, 1.5, 0.8, "#ccc")],
    )
    draft = drafted(drawing_link(data))
    assert sorted(draft["rules"]["thermos"]) == [
        "r1c1 r1c2 r1c3",
        "r1c1 r1c2 r2c2",
        "r4c2 r4c1",
        "r4c2 r4c3",
    ]
    assert "notes" not in draft


def test_arrows_leave_a_circle_or_a_pill():
    pill = circle(3.5, 1, 0.8, "#fff", borderColor="#999") | {"width": 1.8}
    data = drawing(
        arrows=[
            line([0.5, 0.9], [0.5, 2.3]),
            line([3.1, 1.5], [0.5, 1.5]),
            line([1.5, 3.5], [2.5, 3.5]),
        ],
        overlays=[circle(0.5, 0.5, 0.8, "#fff", borderColor="#999"), pill],
    )
    draft = drafted(drawing_link(data))
    assert draft["rules"] == {
        "arrows": "r1c1 r1c2 r1c3",
        "pill_arrows": {"pill": "r4c1 r4c2", "cells": "r4c2 r3c2 r2c2 r1c2"},
    }
    assert draft["notes"] == ["grey arrow along r2c4 r3c4"]


def test_every_other_mark_is_listed_with_its_cells():
    data = drawing(
        cages=[{"cells": [[0, 0], [0, 1]], "value": "A"}, {"cells": [[0, 0], [9, 9]], "value": 5}],
        lines=[line([0.5, 0.5], [2.5, 2.5], color="#67f067"), line([0, 0], [4, 4], thickness=2)],
        overlays=[
            circle(0.5, 1, 0.3, "#000"),
            circle(1, 0.5, 0.3, "#fff", borderColor="#000"),
            circle(2.5, 1, 0.3, "#fff", borderColor="#000", text=3),
            {"center": [-0.5, 1.5], "text": "7"},
        ],
        metadata={"rules": "Lines and diagonals are a secret."},
        sparkles=[1],
    )
    draft = drafted(drawing_link(data))
    assert draft["rules"] == {"black_dots": "r1c1 r1c2", "white_dots": "r1c1 r2c1"}
    assert draft["notes"] == [
        "cage 'A' at r1c1 r1c2",
        "cage '5' at r1c1 r10c10",
        "green line along r1c1 r2c2 r3c3",
        "grey line along r0c0|r1c1 to r4c4|r5c5",
        "white circle at r3c1|r3c2 '3'",
        "text at r0c2 '7'",
        "the key 'sparkles'",
        "the sentence: Lines and diagonals are a secret.",
    ]


def test_an_arrow_may_leave_a_coloured_circle():
    data = drawing(arrows=[line([0.5, 0.9], [0.5, 2.3])], overlays=[circle(0.5, 0.5, 0.8, "#f00")])
    assert drafted(drawing_link(data))["rules"] == {"arrows": "r1c1 r1c2 r1c3"}


def test_a_cage_keeps_its_sum_and_its_repeats_however_they_are_stored():
    cages = [
        {"cells": [[3, 0], [3, 1]], "cageValue": "r4c1=5"},
        {"cells": [[0, 1], [1, 1], [1, 2]], "value": 4, "unique": False},
    ]
    assert drafted(drawing_link(drawing(cages=cages)))["rules"] == {
        "killer_cages": {"cells": "r4c1 r4c2", "sum": 5},
        "sums": {"cells": "r1c2 r2c2 r2c3", "sum": 4},
    }


def test_small_signs_say_where_they_point_and_none_is_lost():
    headed = [1.5, 2.3], [1.5, 2.17], [1.45, 2.17], [1.5, 2.1], [1.55, 2.17], [1.5, 2.17]
    data = drawing(
        lines=[
            line(*headed),
            line([1.7, 2.4], [1.8, 2.5], [1.7, 2.6]),
            line([3.3, 3.3], [3.7, 3.7]),
            line([3.3, 3.7], [3.7, 3.3]),
        ],
        arrows=[line([1.5, -0.5], [1, 0])],
    )
    assert drafted(drawing_link(data))["notes"] == [
        "grey line along r2c3, a small sign pointing left",
        "grey line along r2c3, a small sign pointing down",
        "grey line along r4c4, a small sign (2 of them)",
        "grey arrow along r2c0, a small sign pointing up_right",
    ]


def test_a_text_belongs_to_its_circle_or_else_to_its_cell():
    texts = ([1.85, 1], "1 2"), ([2.15, 1], "3"), ([3.2, 3.1], "7")
    overlays = [circle(2, 1, 0.7, "#fff"), *({"center": at, "text": text} for at, text in texts)]
    draft = drafted(drawing_link(drawing(overlays=overlays)))
    assert draft["rules"] == {"quadruples": {"cells": "r2c1 r2c2 r3c1 r3c2", "digits": "1 2 3"}}
    assert draft["notes"] == ["text at r4c4 '7'"]


@pytest.mark.parametrize(
    "fog", [{"foglight": []}, {"cages": [{"cells": [[0, 0]], "value": "FOGLIGHT"}]}]
)
def test_fog_and_a_background_image_are_not_dropped_in_silence(fog):
    link = drawing_link(drawing(metadata={"bgimage": "maze.png"}, **fog))
    assert "background image" in drafted(link)["notes"][0]
    assert "fog" in convert(link).notes[0]


def test_room_for_a_second_grid_is_a_caveat():
    data = drawing()
    assert not any(
        "several grids" in each for each in drafted(drawing_link(data)).get("caveats", ())
    )
    data["cells"] = [[{}] * 9] * 4
    assert any("several grids" in each for each in drafted(drawing_link(data))["caveats"])


def test_the_grid_is_found_within_a_margin():
    solution = "?????" + "".join(f"?{SOLUTION[at : at + 4]}" for at in range(0, 16, 4))
    about = ["title: T", "rules: Normal rules", "rules: apply.", f"solution: {solution}"]
    data = drawing(
        1, cages=[*({"value": text} for text in about), {"cells": [[1, 1], [1, 2]], "value": 3}]
    )
    data["cells"][1][1] = data["cells"][0][2] = {"value": 1}
    draft = drafted(drawing_link(data))
    assert (draft["size"], draft["title"], draft["description"]) == (
        4,
        "T",
        "Normal rules\napply.\n",
    )
    assert draft["grid"].split() == ["1...", "....", "....", "...."]
    assert draft["rules"] == {"killer_cages": {"cells": "r1c1 r1c2", "sum": 3}}
    assert draft["notes"] == ["text at r0c2 '1'"]
    assert "".join(draft["solution"]["grid"].split()) == SOLUTION


def test_a_penpa_link():
    at = penpa_cell
    link = penpa_link(
        number={at(1, 1): ["1", 1, "1"], at(2, 5): ["46", 1, "1"]},
        numberS={4 * 64 + 4 * at(3, 1): [" 3", 1]},
        killercages=[[], [at(3, 1), at(3, 2)]],
        thermo=[[at(1, 1), at(1, 2)], [at(1, 2), at(2, 2)]],
        arrows=[[at(4, 1), at(4, 2), at(3, 2)]],
        symbol={3 * 64 + at(2, 3): [2, "circle_SS", 1], at(2, 1): [3, "square_L", 1]},
        surface={at(4, 4): 1},
        line={f"{at(1, 3)},{at(1, 4)}": 3, f"{at(1, 4)},{at(2, 4)}": 3},
    )
    answer = [
        f"{at(1 + index // 4, 1 + index % 4)},{digit}" for index, digit in enumerate(SOLUTION)
    ]
    draft = drafted(link + "&a=" + deflated(json.dumps([[], [], [], [], answer[1:], []])))
    assert (draft["title"], draft["description"]) == ("Maze, 2", "One\nTwo & three\n")
    assert "regions" not in draft
    assert draft["rules"] == {
        "killer_cages": {"cells": "r3c1 r3c2", "sum": 3},
        "thermos": ["r1c1 r1c2", "r1c2 r2c2"],
        "arrows": "r4c1 r4c2 r3c2",
        "black_dots": "r2c3 r2c4",
    }
    assert draft["notes"] == [
        "green line along r1c3 r1c4 r2c4",
        "grey shading at r4c4",
        "grey square at r2c1",
        "text at r2c5 '46'",
        "the sentence: One: Two & three",
    ]
    assert "".join(draft["solution"]["grid"].split()) == SOLUTION


@pytest.mark.parametrize(
    ("link", "words"),
    [
        (penpa_link(kind="hex"), "'hex'"),
        (drawing_link({"cells": [[{}] * 6] * 4}), "24 cells in 4 rows of 6"),
        (drawing_link({"cells": [[{}] * 61]}), "too large"),
    ],
    ids=["hexagons", "oblong", "huge"],
)
def test_a_drawing_of_something_else_is_refused(link, words):
    with pytest.raises(snakeasp.PuzzleError, match=words):
        convert(link)
