"""Sudoku Maker's links and files. Each is held to the puzzle file that it should mean."""

import json
from urllib.parse import unquote

import pytest

import snakeasp
from snakeasp.api.converting import convert
from snakeasp.formats.links.packing import decompress
from tests.formats.links.samples import SOLUTION, packed
from tests.support import read, write

BOXES = {"type": 1, "regions": [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]}
PATH = "r1c1 r1c2 r2c3"

BLOCKS = [
    ({"type": 11}, "diagonals: {direction: up_right}"),
    ({"type": 13}, "anti_knight: true"),
    ({"type": 14}, "disjoint_groups: true"),
    ({"type": 15}, "non_consecutive: true"),
    ({"type": 16, "groups": [2, 12, 16]}, "global_entropy: true"),
    ({"type": 100, "cells": [1, 4]}, "even_cells: r1c2 r2c1"),
    ({"type": 103, "cells": [6]}, "minimum_cells: r2c3"),
    (
        {"type": 200, "clues": [{"edge": 1, "value": 1}, {"edge": 14, "value": 2}]},
        "white_dots: [r1c1 r1c2, {cells: r2c3 r3c3, difference: 2}]",
    ),
    ({"type": 201, "negative": [3]}, "negative_black_dots: {ratio: 3}"),
    (
        {"type": 202, "clues": [{"edge": 4, "value": 5}], "negative": [5]},
        "v_pairs: r1c1 r2c1\nnegative_xv: {only: v}",
    ),
    ({"type": 300, "thermometers": [[0, 1, 6]], "slow": True}, f"slow_thermos: {PATH}"),
    (
        {"type": 301, "cages": [{"cells": [0, 1], "value": 3}, {"cells": [5, 6], "value": 0}]},
        "killer_cages: [{cells: r1c1 r1c2, sum: 3}, r2c2 r2c3]",
    ),
    ({"type": 302, "groups": [[0, 6]]}, "clones: {groups: [[r1c1], [r2c3]]}"),
    (
        {"type": 303, "clues": [{"corner": 7, "digits": [1, 1]}]},
        "quadruples: {cells: r1c2 r1c3 r2c2 r2c3, digits: 1 1}",
    ),
    ({"type": 305, "cells": [0, 1, 6]}, f"extra_regions: {PATH}"),
    ({"type": 400, "lines": [[0, 1, 6]]}, f"renbans: {PATH}"),
    (
        {"type": 401, "lines": [[0, 1, 6]], "minDifference": 3},
        f"whispers: {{cells: {PATH}, difference: 3}}",
    ),
    ({"type": 404, "lines": [[0, 1, 6]]}, f"region_sum_lines: {PATH}"),
    ({"type": 406, "lines": [[0, 1, 6]], "groups": [341, 682]}, f"parity_lines: {PATH}"),
    (
        {"type": 408, "bulbsWithArrows": [{"bulbCells": [1, 0], "arrows": [[1, 2, 3, 7, 11]]}]},
        "pill_arrows: {pill: r1c1 r1c2, cells: r1c2 r1c3 r1c4 r2c4 r3c4}",
    ),
    (
        {"type": 500, "clues": [{"outerCell": 24, "diagonal": 1, "value": 6}]},
        "little_killers: {cell: r4c0, direction: up_right, sum: 6}",
    ),
    ({"type": 501, "clues": [{"outerCell": 2, "value": 0}]}, "sandwiches: {cell: r0c2, sum: 0}"),
    ({"type": 601, "cells": [4]}, "column_indexers: r2c1"),
]


def saved(*blocks, **keys):
    puzzle = {"size": 4, "cells": [{}] * 16, "constraints": [BOXES, *blocks], **keys}
    return {"formatVersion": "1.5.0", "puzzle": puzzle}


def link(*blocks, **keys):
    payload = packed(saved(*blocks, **keys)).replace("/", "-").rstrip("=")
    return f"https://sudokumaker.app/?puzzle={payload}"


def clues(puzzle):
    return {clue.term: clue.values for clue in puzzle.clues}


def typed(rules):
    return read("size: 4\nrules:\n  " + rules.replace("\n", "\n  "))


@pytest.mark.parametrize(("block", "rules"), BLOCKS, ids=[str(each["type"]) for each, _ in BLOCKS])
def test_a_constraint_is_read_as_its_rule_and_written_as_its_type(block, rules):
    assert clues(snakeasp.load(link(block))) == clues(typed(rules))
    written = convert(typed(rules), "sudokumaker").text
    data = json.loads(decompress(unquote(written.split("=")[1]).replace("-", "/")))
    assert data["puzzle"]["constraints"][-1]["type"] == block["type"]
    assert clues(snakeasp.load(written)) == clues(typed(rules))


def test_a_saved_file_has_givens_a_solution_and_no_boxes_of_its_own(tmp_path):
    cells = [{"value": int(digit), "given": digit == "1"} for digit in SOLUTION]
    data = saved(cells=cells, constraints=[{"type": 13, "disabled": True}], name="Mine")
    puzzle = snakeasp.load(write(tmp_path / "mine.json", json.dumps(data, indent=2)))
    assert (puzzle.title, puzzle.regions, puzzle.caveats) == ("Mine", "none", ())
    assert [clue.rule for clue in puzzle.clues] == ["given"] * 4
    assert puzzle.solution.grid[1] == (3, 4, 1, 2)


def test_a_solution_that_breaks_the_clues_is_a_caveat():
    cells = [{"value": int(digit)} for digit in SOLUTION]
    assert "own solution" in snakeasp.load(link({"type": 15}, cells=cells)).caveats[0]


def test_a_custom_grid_has_its_own_digits_and_shape():
    original = read("size: 4x6\ndigits: 0-5\nrules: {white_dots: r3c6 r4c6}")
    again = snakeasp.load(convert(original, "sudokumaker").text)
    assert (again.board, again.layout) == (original.board, original.layout)
    assert clues(again) == clues(original)


def test_a_line_of_other_classes_has_one_of_each():
    block = {"type": 406, "lines": [[0, 6]], "groups": [0b00010, 0b01100]}
    grids = []
    snakeasp.count(snakeasp.load(link(block)), on_solution=lambda each: grids.append(each.grid))
    assert {(grid[0][0], grid[1][2]) for grid in grids} == {(1, 2), (1, 3), (2, 1), (3, 1)}


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (link({"type": 1000, "definition": {"name": "Nabner"}}), "custom constraint 'Nabner'"),
        (link({"type": 777, "name": "New"}), "'New' of type 777"),
        (link({"type": 16, "groups": [6, 24]}), "neither thirds nor remainders"),
        (link(type="custom", width=4, height=4, maxDigit=4), "may repeat in a row"),
        (link(size=6), "16 cells, not 36"),
        (link({"type": 400, "lines": [[0, 99]]}), "type 400"),
    ],
    ids=lambda text: text[-25:],
)
def test_what_cannot_be_read_is_refused_by_name(source, words):
    with pytest.raises(snakeasp.PuzzleError, match=words):
        snakeasp.load(source)


@pytest.mark.slow
def test_each_published_link_is_read_or_refused_and_its_solution_fits_or_is_a_caveat(cases):
    lines = (cases / "links" / "sudokumaker.jsonl").read_text(encoding="utf-8").splitlines()
    refused = []
    for row in map(json.loads, lines):
        try:
            puzzle = snakeasp.load(row["link"])
        except snakeasp.PuzzleError as error:
            refused.append(error.problems[0].message)
            continue
        if puzzle.solution and not any("own solution" in each for each in puzzle.caveats):
            assert snakeasp.check(puzzle, puzzle.solution).valid, row["source"]
    assert all("repeat in a row" in each or "type 16" in each for each in refused)
