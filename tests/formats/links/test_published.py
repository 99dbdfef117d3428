"""Published links, which are kept outside the project.

To stay quick, these mostly check that a link's clues accept its known solution.
"""

import json

import pytest

import snakeasp
from snakeasp.api.converting import convert

pytestmark = pytest.mark.slow

PLAIN_DRAWINGS = {
    *("Classic", "Killer", "Arrow", "Thermo"),
    *("Classic Sudoku", "Carnival", "Big Bang", "Heatstroke", "Killer Sudoku", "Thermo Sudoku"),
}


def rows(cases, name):
    with (cases / "links" / f"{name}.jsonl").open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def digits(row):
    solution = row["solution"]
    words = solution.split(",") if "," in solution else solution
    return [ord(word) - ord("@") if str(word).isalpha() else int(word) for word in words]


def accepts(puzzle, row):
    for cell, digit in zip(puzzle.board.cells, digits(row), strict=True):
        puzzle = puzzle.with_given(cell, digit)
    return snakeasp.solve(puzzle, first=True).status == "found"


def test_iss_examples_accept_their_solutions(cases):
    for row in rows(cases, "iss"):
        puzzle = snakeasp.load(row["link"])
        if row["solution"] and row["set"] != "chaos":
            assert accepts(puzzle, row), row["name"]


def test_further_iss_features_are_read_right_or_refused_by_name(cases):
    for row in rows(cases, "iss-other"):
        try:
            puzzle = snakeasp.load(row["link"])
        except snakeasp.PuzzleError as error:
            named = error.problems[0].message.split("'")[1]
            assert named.removesuffix("...") in row["link"], row["name"]
        else:
            assert accepts(puzzle, row), row["name"]


def test_f_puzzles_links_accept_their_solutions(cases):
    for row in rows(cases, "fpuzzles"):
        puzzle = snakeasp.load(row["link"])
        assert accepts(puzzle, row), row["name"]
        assert puzzle.caveats or "rules text" not in row.get("note", "")


@pytest.mark.parametrize("name", ["sudokupad", "penpa"])
def test_drawings_are_drafted_or_refused_and_no_verdict_misleads(cases, name):
    for row in rows(cases, name):
        if row["format"] == "sudokupad-fpuz":
            puzzle = snakeasp.load(row["link"])
            assert puzzle.caveats or accepts(puzzle, row), row["name"]
            continue
        try:
            draft = snakeasp.loads(convert(row["link"]).text)
        except snakeasp.PuzzleError as error:
            assert row["name"] not in PLAIN_DRAWINGS
            assert "is no sudoku" in error.problems[0].message  # noqa: PT017
            continue
        assert draft.caveats or not snakeasp.load(row["link"]).is_draft
        if row["name"] in PLAIN_DRAWINGS:
            result = snakeasp.solve(draft)
            assert result.status == "unique", row["name"]
            assert [digit for line in result.solutions[0].grid for digit in line] == digits(row)
