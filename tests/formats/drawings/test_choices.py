"""`convert --read`: the user says what a link's marks mean."""

import pytest
import yaml

import snakeasp
from snakeasp.api.converting import GUESSED
from tests.formats.links.samples import (
    SOLUTION,
    circle,
    drawing_with,
    fpuzzles_link,
    lines,
    through,
)
from tests.support import run

# In SOLUTION, 1234 3412 2143 4321, these lines hold 3 2 4, and 1 3.
BLUE, GREEN = through("r1c3 r2c4 r3c3", "#34bbe6"), through("r1c1 r2c1", "#67f067")
THERMO = {
    "lines": [through("r1c1 r1c2 r1c3", "#ccc", 20)],
    "underlays": [circle(0.5, 0.5, 0.8, "#ccc")],
}
WOMBATS = "Blue lines are wombats."


def chosen(link, *choices):
    return yaml.safe_load(snakeasp.convert(link, read=choices).text)


def test_the_command_gives_each_family_its_rule_and_the_draft_is_finished():
    link = drawing_with(WOMBATS, SOLUTION, lines=[BLUE, GREEN])
    assert "blue line along r1c3 r2c4 r3c3" in chosen(link)["notes"]
    done = run("convert", link, "--read", "blue lines=renbans", "--read", "Green line = whispers")
    file = yaml.safe_load(done.stdout)
    assert file["rules"] == {"renbans": "r1c3 r2c4 r3c3", "whispers": "r1c1 r2c1"}
    assert not {"caveats", "notes", "publish"} & file.keys()
    assert (done.returncode, done.stderr, "DRAFT" in done.stdout) == (0, "", False)


@pytest.mark.parametrize(
    ("marks", "choice", "rules"),
    [
        (THERMO, "grey thermometers=confirmed", {"thermos": "r1c1 r1c2 r1c3"}),
        (THERMO, "grey lines=slow_thermos", {"slow_thermos": "r1c1 r1c2 r1c3"}),
        (THERMO, "the grey thermometers=decoration", None),
        (
            {"lines": [GREEN]},
            "green lines=sum_lines, sum: 4",
            {"sum_lines": {"cells": "r1c1 r2c1", "sum": 4}},
        ),
        (
            {"underlays": [circle(0.5, 3.5, 0.8, "#ccc")]},
            "grey circles=maximum_cells",
            {"maximum_cells": "r1c4"},
        ),
        (
            {"cages": [{"cells": [[0, 1], [1, 1]], "value": 8}]},
            "cages=products",
            {"products": {"cells": "r1c2 r2c2", "product": 8}},
        ),
    ],
)
def test_a_choice_takes_the_place_of_the_guess(marks, choice, rules):
    file = chosen(drawing_with("", SOLUTION, **marks), choice)
    assert (file.get("rules"), file.get("caveats")) == (rules, None)
    assert ("publish" in file) == (rules is None)


def test_what_no_choice_speaks_of_keeps_its_caveat():
    link = drawing_with(f"{WOMBATS} Every koala is prime.", lines=[BLUE])
    koala = "the sentence 'Every koala is prime.'"
    assert chosen(link, "blue lines=renbans")["caveats"] == [GUESSED, koala]
    assert f"the sentence '{WOMBATS}'" in chosen(link, "blue lines=decoration")["caveats"]
    file = chosen(link, "blue lines=renbans", "sentence 2=anti_knight")
    assert (file["rules"]["anti_knight"], file.get("caveats")) == (True, None)
    bulbs = chosen(drawing_with(**THERMO), "grey lines=renbans")
    assert bulbs["caveats"] == [GUESSED, "1 grey circle, not read"]
    odd = chosen(drawing_with(**THERMO), "grey lines=renbans", "grey circles=odd_cells")
    assert (odd["rules"]["odd_cells"], odd.get("caveats")) == ("r1c1", None)


def test_a_rule_that_the_solution_breaks_is_taken_with_a_caveat():
    file = chosen(drawing_with(WOMBATS, SOLUTION, lines=[BLUE, GREEN]), "blue lines=palindromes")
    assert file["rules"] == {"whispers": "r1c1 r2c1", "palindromes": "r1c3 r2c4 r3c3"}
    assert "the link's own solution, which breaks the clues as read" in file["caveats"]


@pytest.mark.parametrize("step", [1, -1])
def test_struck_clues_come_back_beside_rules_that_need_each_other(step):
    # 1 and 2 make 5 only if the 1 is tripled.
    link = drawing_with(
        "Cages sum to their total.", SOLUTION, cages=[{"cells": [[0, 0], [0, 1]], "value": 5}]
    )
    triplers = ["text=hidden_cells, name: x", "text=modifiers, of: x, times: 3"][::step]
    assert "rules" not in chosen(link)
    assert chosen(link, *triplers)["rules"]["sums"] == {"cells": "r1c1 r1c2", "sum": 5}


def test_marks_beside_declared_clues_can_be_read():
    link = fpuzzles_link(line=lines("r1c1 r1c2", outlineC="#34bbe6", width=0.2), antiknight=True)
    file = chosen(link, "blue lines=renbans")
    assert file["rules"] == {"anti_knight": True, "renbans": "r1c1 r1c2"}
    assert "caveats" not in file


@pytest.mark.parametrize(
    ("choice", "message"),
    [
        ("red lines=renbans", "with any of these: blue lines, sentence 1"),
        ("blue lines", "is not MARKS=RULE"),
        ("blue lines=renbanz", "renbans"),
        ("blue lines=sandwiches", "'sandwiches' does not fit 'blue lines'; choose from: "),
        ("blue lines=anti_knight", "does not fit"),
        ("blue lines=whispers, gap: 3", "does not fit"),
        ("blue lines=products", "nothing says what the product is"),
        ("blue lines=confirmed", "nothing to confirm"),
    ],
)
def test_a_choice_that_cannot_be_meant_is_an_error(choice, message):
    done = run("convert", drawing_with(WOMBATS, lines=[BLUE]), "--read", choice)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in " ".join(done.stderr.split())


def test_a_puzzle_file_has_no_marks_to_read():
    done = run("convert", "-", "--read", "blue lines=renbans", stdin="size: 4\n")
    assert (done.returncode, "only a link" in done.stderr) == (2, True)
