"""Puzzles written as YAML and as links."""

import random
from dataclasses import replace
from textwrap import dedent

import pytest
import yaml

import snakeasp
from snakeasp.api.converting import convert
from snakeasp.formats.sources import Source
from snakeasp.rules.loading.lookup import files_under, load_rule
from tests.formats.links.samples import SOLUTION, fpuzzles_link, payload
from tests.support import ROOT, RULE_FILES, count, puzzle, read, run, run_json, write

PUZZLE_FILES = files_under(ROOT / "puzzles", (".yaml",))
WITH_EXAMPLES = [file for file in RULE_FILES if load_rule(file).examples]
UNIQUE = "1.....12.14.4..."


def meaning(puzzle):
    clues = {clue.term: clue.values for clue in puzzle.clues}
    rules = [(rule.name, rule.code.split()) for rule in puzzle.rules]
    return replace(puzzle, name="", clues=(), rules=(), notes=(), asp=""), clues, sorted(rules)


def test_yaml_is_tidied_and_keeps_all_that_was_typed():
    typed = """\
        # About the puzzle.
        Size: 4x4
        regions: boxes
        notes: {made: 2024, ideas: [one, "no"]}
        rules:
          anti_king: off
          # About the dots.
          White Dots: [{cells: [R1C1, R1C2]}]
          odd_cells: [r1c1, r2c2]
          modular_lines:
            - {cells: r1c1 r1c2, modulus: 3}  # the first
            - {cells: r3c1 r3c2, modulus: 2, closed: no}
          killer_cages: [{cells: r4c4}]
        grid: |
          1...  # the top row
          .... .... ...1
        title: "a: #b"
        asp: |
          %* helpers: [guess/1] *%
          { guess(1) }. #show guess/1.
        solution_count: 0
        """
    assert convert(Source("p.yaml", dedent(typed))).text == dedent("""\
        # About the puzzle.
        title: "a: #b"
        size: 4
        # the top row
        grid: |
          1...
          ....
          ....
          ...1
        rules:
          # About the dots.
          white_dots: r1c1 r1c2
          odd_cells: r1c1 r2c2
          modular_lines:
            # the first
            - r1c1 r1c2
            - {cells: r3c1 r3c2, modulus: 2}
          killer_cages: {cells: r4c4}
          anti_king: false
        asp: |
          %* helpers: [guess/1] *%
          { guess(1) }. #show guess/1.
        notes:
          made: 2024
          ideas:
            - one
            - "no"
        solution_count: 0
        """)


@pytest.mark.parametrize("file", PUZZLE_FILES, ids=lambda file: file.stem)
@pytest.mark.slow
def test_a_puzzle_file_converts_to_the_same_puzzle(file):
    text = convert(file).text
    again = Source("again.yaml", text, file.parent)
    assert meaning(snakeasp.load(again)) == meaning(snakeasp.load(file))
    assert convert(again).text == text
    comments = [
        line.strip() for line in file.read_text("utf-8").splitlines() if line.lstrip()[:2] == "# "
    ]
    assert all(comment in text for comment in comments)


@pytest.mark.parametrize("file", WITH_EXAMPLES, ids=lambda file: file.stem)
def test_each_rule_survives_yaml(file):
    for number in range(1, len(load_rule(file).examples) + 1):
        example = snakeasp.load_example(file, number)
        assert meaning(snakeasp.loads(convert(example).text)) == meaning(example)


@pytest.mark.slow
@pytest.mark.parametrize("to", ["fpuzzles", "sudokumaker"])
@pytest.mark.parametrize("file", WITH_EXAMPLES, ids=lambda file: file.stem)
def test_each_rule_survives_a_link_or_is_refused(file, to):
    for number in range(1, len(load_rule(file).examples) + 1):
        example = snakeasp.load_example(file, number)
        try:
            link = convert(example, to).text
        except snakeasp.PuzzleError as error:
            assert "cannot hold" in str(error)  # noqa: PT017
        else:
            expected = example.solution_count
            assert count(snakeasp.load(link)) == (1 if expected is None else expected)


def test_any_text_stays_text():
    chance = random.Random(2)
    pieces = [*"a1 :#-'\"\\\n\t|>{}[],&*!%é🐍\x07", "no", "null", "word " * 30, "\ngrid: |\n"]
    for _ in range(200):
        text = "".join(chance.choices(pieces, k=chance.randint(1, 8))).strip()
        written = convert(replace(puzzle(4), title=text, caveats=(f"x{text}",))).text
        assert (
            snakeasp.loads(written).title
            == yaml.safe_load(written).get("title", "").strip()
            == text
        )
        assert snakeasp.loads(written).caveats == (f"x{text}",)


def test_a_large_grid_and_a_long_clue_fit_the_page():
    cells = " ".join(f"r{row}c{column}" for row in (11, 12, 13) for column in range(1, 17))
    large = puzzle(16, {(1, 2): 16, (2, 1): 3}, rules={"sums": {"cells": cells, "sum": 408}})
    text = convert(large).text
    assert max(map(len, text.splitlines())) <= 100
    assert meaning(snakeasp.loads(text)) == meaning(large)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"regions": "chaos"}, "'regions: chaos'"),
        ({"asp": ":- value(r1c1,1)."}, "asp"),
        ({"rules": {"sums": {"cells": "r1c1 r1c2", "sum": 3}}}, "sums"),
        ({"rules": {"modular_lines": {"cells": "r1c1 r1c2", "modulus": 2}}}, "modulus"),
        ({"rules": {"non_consecutive": True, "black_dots": "r1c1 r1c2"}}, "beside dots"),
        ({"rules": {"negative_black_dots": {"ratio": 3}}}, "other ratios"),
        ({"rules": {"disjoint_groups": True}, "regions": "none"}, "disjoint_groups"),
    ],
)
def test_f_puzzles_refuses_by_name_what_it_cannot_hold(keys, words):
    with pytest.raises(snakeasp.PuzzleError, match=f"cannot hold .*{words}"):
        convert(puzzle(4, **keys), "fpuzzles")


def test_f_puzzles_refuses_a_rule_that_only_shares_a_standard_name(tmp_path):
    write(tmp_path / "anti_king.lp", "%* {format: 1, summary: Mine.} *%\n:- value(r1c1,1).")
    file = write(tmp_path / "p.yaml", "size: 4\nrules: {anti_king: true}")
    with pytest.raises(snakeasp.PuzzleError, match="your own anti_king"):
        convert(file, "fpuzzles")


def test_f_puzzles_gets_a_drawing_beside_a_key_that_it_does_not_draw():
    data = payload(convert(puzzle(4, rules={"renbans": "r1c1 r1c2"}), "fpuzzles").text)
    assert data["renban"] == [{"lines": [["R1C1", "R1C2"]]}]
    assert (data["line"][0]["lines"], data["line"][0]["fromConstraint"]) == (
        [["R1C1", "R1C2"]],
        "Renban",
    )
    assert "renban" in data["ruleset"].lower()


def test_a_sudokupad_link_drafts_back_to_the_same_clues():
    original = read("""
        title: <b>Mine</b> 🐍
        grid: 1..... ...... ...... ...... ...... ......
        regions: AAAABB AACCBB CCCCBB DDDEEE DDDEEE FFFFFF
        rules:
          killer_cages: [{cells: r1c2 r1c3, sum: 7}, r6c1 r6c2]
          thermos: r2c1 r2c2 r3c3
          arrows: r4c1 r4c2 r5c3
          pill_arrows: {pill: r1c5 r1c6, cells: r1c6 r2c6 r3c6 r4c6}
          white_dots: r6c5 r6c6
          black_dots: r5c5 r6c5
        """)
    link = convert(original, "sudokupad").text
    assert payload(link)["metadata"]["title"] == original.title
    draft = convert(link).text
    assert "notes" not in yaml.safe_load(draft)
    assert meaning(snakeasp.loads(draft))[1] == meaning(original)[1]
    assert snakeasp.loads(draft).layout == original.layout


@pytest.mark.parametrize(
    ("name", "rule", "label"),
    [
        ("tests/cases/puzzles/hungry_snakes/two-snakes-at-lunch", "hideout", "37"),
        ("puzzles/chaos_snakes/five-clues", "diamond", "22"),
    ],
)
def test_a_founding_puzzle_is_published_with_rules_and_solution(name, rule, label):
    founding = snakeasp.load(ROOT / f"{name}.yaml")
    data = payload(convert(founding, "sudokupad").text)
    assert data["metadata"]["solution"] == "".join(
        str(digit) for row in founding.solution.grid for digit in row
    )
    assert rule in data["metadata"]["rules"]
    assert label in [overlay.get("text") for overlay in data["overlays"]]
    assert bool(data["regions"]) == (founding.regions != "chaos")


def test_only_a_proved_or_sound_solution_is_published():
    assert payload(convert(UNIQUE, "sudokupad").text)["metadata"]["solution"] == SOLUTION
    several = convert(puzzle(4), "sudokupad")
    assert "solution" not in payload(several.text)["metadata"]
    assert "more than one" in several.notes[0]
    with pytest.raises(snakeasp.PuzzleError, match="stored solution breaks"):
        convert(fpuzzles_link("2", solution=SOLUTION), "sudokupad")


def test_the_command_writes_a_file_and_spares_its_input(tmp_path):
    file = write(tmp_path / "p.txt", UNIQUE)
    refused = run("convert", file, "-o", file)
    assert (refused.returncode, file.read_text()) == (2, UNIQUE)
    assert run("convert", file, "-o", file, "--force", "--given", "r1c2=2").returncode == 0
    assert file.read_text() == "size: 4\ngrid: |\n  12..\n  ..12\n  .14.\n  4...\n"


def test_the_command_prints_json():
    status, [report] = run_json("convert", UNIQUE, "--to", "fpuzzles")
    assert (status, count(snakeasp.load(report["text"]))) == (0, 1)
    status, [report] = run_json("convert", ".Lunchbox~1~R1C1")
    assert (status, report["status"]) == (2, "error")


@pytest.mark.parametrize("description", ["", "Enjoy!"])
def test_a_rule_without_words_gets_a_note(description):
    def notes(asp):
        keys = {"description": description} if description else {}
        return " ".join(convert(puzzle(4, asp=asp, **keys), "sudokupad").notes)

    assert "asp block has no words" in notes(":- value(r1c1,1).")
    assert "no words" not in notes("%* summary: No 1 in r1c1. *% :- value(r1c1,1).")


@pytest.mark.parametrize("stored", [{}, {"solution": {"grid": "1234 3412 2341 4123"}}])
def test_a_structure_that_is_not_unique_gets_a_note(stored):
    def notes(ends):
        rules = {"hidden_snakes": {"ends": ends, "length": 3}}
        loaded = puzzle(4, grid="1234 3412 2341 4123", regions="none", rules=rules, **stored)
        return convert(loaded, "sudokupad").notes

    assert "more than one hidden structure" in notes("r1c1 r2c2")[0]
    assert notes("r1c1 r1c3") == ()


@pytest.mark.parametrize("clue", [{"line": "b1"}, {"cell": "r1c1"}, {"cells": "r1c1 r2c1"}])
def test_a_cage_is_published_with_its_own_sum(clue):
    rules = {
        "hidden_snakes": {"length": 3},
        "hidden_counts": {"count": 2} | clue,
        "killer_cages": {"cells": "r1c1 r1c2", "sum": 7},
    }
    data = payload(convert(puzzle(4, rules=rules), "sudokupad").text)
    (killer,) = [cage for cage in data["cages"] if cage["cells"] == [[0, 0], [0, 1]]]
    texts = {each.get("text"): each["center"] for each in data["overlays"]}
    assert "2" in texts
    if "cells" in clue:  # the cages share their first cell, so each number is in its other one
        assert ("value" in killer, list(map(int, texts["7"]))) == (False, [0, 1])
    else:
        assert killer["value"] == "7"
