"""Several cells in few words, and clues that may have been meant otherwise than they read."""

import pytest

import snakeasp
from snakeasp.model.geometry import cell_names
from tests.support import CASES, count, errors, read, run, run_json


def cells_of(text, rule="killer_cages", size=4):
    puzzle = read(f"size: {size}\nrules:\n  {rule}: {text}")
    return [cell_names(clue.cells) for clue in puzzle.clues]


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("r1c1-r1c4", "r1c1 r1c2 r1c3 r1c4"),
        ("R3C2 - R1C2", "r3c2 r2c2 r1c2"),
        ("r1c1 to r1c3", "r1c1 r1c2 r1c3"),
        ("r1c1–r1c2 r3c3", "r1c1 r1c2 r3c3"),
        ("r1c1..r3c3", "r1c1 r2c2 r3c3"),
        ("r1c1-r1c2-r3c2", "r1c1 r1c2 r2c2 r3c2"),
        ("r2c2:r3c3", "r2c2 r2c3 r3c2 r3c3"),
        ("r1-2c3", "r1c3 r2c3"),
        ("r2", "r2c1 r2c2 r2c3 r2c4"),
        ("column 3", "r1c3 r2c3 r3c3 r4c3"),
        ("box 3", "r3c1 r3c2 r4c1 r4c2"),
        ("r1c2|r1c1", "r1c2 r1c1"),
        ("r1c2|r2c1", "r1c1 r1c2 r2c1 r2c2"),
    ],
)
def test_short_forms(text, cells):
    assert cells_of(f"{{cells: '{text}'}}") == [cells]


def test_each_cell_of_a_range_and_each_edge_is_a_clue():
    assert len(cells_of("all", "odd_cells")) == 16
    assert cells_of("r1c1-r1c2, r4c4", "odd_cells") == ["r1c1", "r1c2", "r4c4"]
    assert cells_of("r1c1|r1c2 r2c1|r3c1", "v_pairs") == ["r1c1 r1c2", "r2c1 r3c1"]
    assert cells_of("[r1c1-r1c3, c4]", "thermos") == ["r1c1 r1c2 r1c3", "r1c4 r2c4 r3c4 r4c4"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("r1c1-r1c9", "r1c9 is outside the grid"),
        ("r1c1-r1c999999999", "outside the grid"),
        ("b5", "write b1 to b4"),
        ("r1c1|r1c3", "do not touch"),
        ("r1c1-r1c2, r2c1-r2c2", "for several '[r1c1-r1c2, r2c1-r2c2]'"),
        ("r1c1-r1c3 r1c2", "listed twice"),
        ("r1c1-", "is not a cell"),
    ],
)
def test_a_wrong_short_form_gets_its_cause(text, words):
    assert words in errors(f"size: 4\nrules:\n  thermos: {text}")[0]


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("thermos:\n    r1c1 r1c2 r1c3\n    r2c3 r2c2 r2c1", "[r1c1 r1c2 r1c3, r2c3 r2c2 r2c1]"),
        ("extra_regions: |\n    r1c1 r2c3\n    r4c1 r3c3", "lines 4 to 5 were read as one clue"),
        ("killer_cages: {cells: r1c1-r2c2}", "the whole block is written r1c1:r2c2"),
    ],
)
def test_a_doubtful_reading_is_pointed_out(rule, words):
    assert words in run("count", "-", stdin=f"size: 4\nrules:\n  {rule}").stderr


def test_a_plain_list_gets_no_note():
    puzzle = read("size: 4\nrules:\n  thermos:\n    - r1c1-r1c3\n    - r2c3-r2c1")
    assert (puzzle.notes, count(puzzle)) == ((), 16)


def test_a_tag_is_written_back():
    puzzle = read("size: 4\nrules:\n  thermos: {cells: r1c1-r1c2, tag: a}")
    assert snakeasp.loads(snakeasp.to_yaml(puzzle)).clues[0].values["tag"] == "a"


def test_the_collected_rules():
    folder = CASES / "inputs" / "rules"
    counts = {"outside-cell": 72, "global-in-tuple": 72, "two-line-header": 288}
    counts |= dict.fromkeys(("heuristic-priority", "percent-in-comment"), 216)
    for name, wanted in counts.items():
        assert count(snakeasp.load(folder / f"{name}.yaml")) == wanted
    for name in "two-lines-one-clue", "two-lines-one-region":
        assert "read as one clue" in snakeasp.load(folder / f"{name}.yaml").notes[0]
    assert "sum-overflow.yaml:3: " in errors(folder / "sum-overflow.yaml")[0]
    (checked,) = run_json("check", folder / "check-names-one-rule.yaml", "1234341221434321")[1]
    assert [each["rule"] for each in checked["broken"]] == ["extra_regions"]
    assert "\x1b" not in run("ground", folder / "raw-escape" / "ground-raw-escape.yaml").stdout
