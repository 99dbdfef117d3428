"""The keys that say what the board is."""

from dataclasses import replace
from textwrap import dedent

import pytest

import snakeasp
from snakeasp.formats.yaml.puzzle_writer import to_yaml
from snakeasp.model.geometry import Cell
from tests.support import errors, read, run, run_json, write

FILES = {
    "digits from 0": "size: 4\ndigits: 0-3\ngrid: |\n  0...\n  ..1.\n  ....\n  ...3\n",
    "digits with gaps": "size: 6\ndigits: 1-3 7-9\n",
    "more digits than cells": "size: 4\ndigits: 1-9\n",
    "large digits": "size: 4\ndigits: 1 2 10 20\ngrid: |\n  10 .  .  2\n" + "  .  .  .  .\n" * 3,
    "rectangle": "size: 4x6\ngrid: |\n  12....\n  ......\n  ......\n  .....6\n",
    "upright boxes": "size: 6\nboxes: 3x2\n",
    "holes": "size: 4\nholes: r1c1 r2c3\ngrid: |2\n   1..\n  .. 2\n  ....\n  ....\n",
    "two grids": "size: 4\ngrids: r1c1 r3c3\n",
    "boxes that overlap": "size: 4\ngrids: r1c1 r2c2\n",
    "unlike grids": "grids:\n  - {at: r1c1, size: 6}\n  - {at: r5c5, size: 4}\n",
    "outside cells": "size: 4\noutside: r0c1 r2c5=3\n",
    "empty cells": "size: 4\ndigits: 1-3\nempty_cells: true\n",
    "any empty cells": "size: 4\nempty_cells: any\n",
    "double cells": "size: 4\ndigits: 0-4\ndouble_cells: true\ngrid: |\n  0/4 .   .   1\n"
    + "  .   .   .   .\n" * 3,
    "regions round a hole": "size: 4\nholes: r4c4\nregions: |\n  AAAB\n  CABB\n  CCDB\n  CDD.\n",
}


@pytest.mark.parametrize("text", FILES.values(), ids=FILES)
def test_a_board_is_written_as_it_was_read(text):
    assert to_yaml(read(text)) == text


@pytest.mark.parametrize("text", FILES.values(), ids=FILES)
def test_a_solution_is_accepted_back_from_yaml_and_from_json(text, tmp_path):
    puzzle = read(text)
    (solution,) = snakeasp.solve(puzzle, first=True).solutions
    assert read(to_yaml(replace(puzzle, solution=solution))).solution == solution
    file = write(tmp_path / "p.yaml", text)
    answer = write(tmp_path / "answer.json", run("solve", "--first", "--json", file).stdout)
    status, (result,) = run_json("check", file, answer)
    assert (status, result["valid"]) == (0, True)


def givens(puzzle):
    return {str(clue.cells[0]): clue.values["digit"] for clue in puzzle.clues_of("given")}


@pytest.mark.parametrize("digits", ["0-F", "0 to F", "0..15", "0-9 a-f", "[0-7, 8-15]"])
def test_hexadecimal_digits(digits):
    rows = "  0AF.............\n" + "  ................\n" * 15
    puzzle = read(f"digits: {digits}\ngrid: |\n{rows}")
    assert puzzle.board.digits == tuple(range(16))
    assert givens(puzzle) == {"r1c1": 0, "r1c2": 10, "r1c3": 15}


@pytest.mark.parametrize(
    "rows",
    [
        "1...\n....\n......\n.....2\n  ....\n  3...",
        "1.....\n......\n......\n.....2\n......\n..3...",
        "1000xx\n0000xx\n000000\n000002\nxx0000\nxx3000",
        "1 . | . .\n. . | . .\n----+----\n. . | . . | . .\n. . | . . | . 2\n---\n.. ..\n3. ..",
        "1......................2........3...",
    ],
)
def test_holes_may_be_typed_or_left_out(rows):
    block = "".join(f"  {row}\n" for row in rows.split("\n"))
    puzzle = read(f"size: 4\ngrids: r1c1 r3c3\ngrid: |\n{block}")
    assert givens(puzzle) == {"r1c1": 1, "r4c6": 2, "r6c3": 3}


def test_a_samurai_is_five_grids_that_share_corner_boxes():
    board = read("grids: samurai").board
    assert [grid.corner for grid in board.grids] == [(1, 1), (1, 13), (7, 7), (13, 1), (13, 13)]
    assert (len(board.cells), len(board.boxes), len(board.lines)) == (369, 41, 90)


def test_parts_are_the_connected_cells_of_one_label():
    puzzle = read("size: 4\nsolution:\n  parts: |\n    1221\n    ....\n    ....\n    ....")
    parts = ((Cell(1, 1),), (Cell(1, 2), Cell(1, 3)), (Cell(1, 4),))
    assert puzzle.solution.parts == {"": parts}
    assert read(to_yaml(puzzle)).solution == puzzle.solution


BLANK_ROWS = "  ....\n" * 3


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("size: 4\ndigits: 1-3", 2, "has 4 cells for the digits 1 to 3"),
        ("size: 4\ndigits: 4-1", 2, "write 1-4"),
        ("size: 4\ndigits: 1 2 2 3", 2, "2 is listed twice"),
        ("size: 4\ndigits: -1-2", 2, "none is negative"),
        ("size: 4\ndigits: 1234", 2, "with spaces between them"),
        ("size: 4\ndigits: 0-99", 2, "the limit is 25"),
        ("size: 4\ndigits:", 2, "the value is empty"),
        ("size: 2x3", 1, "out of range"),
        ("size: 6\nboxes: 2x4", 2, "do not fill a 6x6 grid"),
        ("size: 6\nboxes: 3x3", 2, "has 9 cells for the digits 1 to 6"),
        ("size: 6\nboxes: none", 2, "regions: none"),
        ("size: 4\nholes: r5c1", 2, "r5c1 is outside the grid"),
        ("size: 4\nholes: all", 2, "no cell is left"),
        ("size: 4\noutside: r1c1", 2, "not on the rim"),
        ("size: 4\noutside: r0c1=5", 2, "the digit 5 is out of range"),
        ("grids: r1c1 r3c3", 1, "add 'size:'"),
        ("size: 4\ngrids: r2c2 r3c3", 2, "must start at row 1"),
        ("size: 4\ngrids: r1c1 r1c1", 2, "listed twice"),
        ("size: 4\ngrids: r1c1 r900000c1", 2, "too large"),
        ("size: 4\nempty_cells: true", 2, "list fewer"),
        ("size: 4\ndouble_cells: true", 2, "digits: 0-4"),
        ("size: 4\nholes: r1c1\ngrid: |\n  1...\n" + BLANK_ROWS, 4, "r1c1 is a hole"),
        ("size: 4\nholes: r1c1\ngrid: |\n  1.\n" + BLANK_ROWS, 4, "write 3, or 4 with the holes"),
        ("size: 4x6\ngrid: |\n  1 2 3 4 56\n" + "  ......\n" * 3, 3, "has 5 cells"),
        ("size: 4x6\ngrid: |\n" + "  ......\n" * 3, 5, "has 3 rows; it needs 4"),
        ("size: 4x6\ngrid: |\n  1/2.....\n" + "  ......\n" * 3, 3, "double_cells: true"),
        ("size: 4\ndigits: 1 2 4 8\ngrid: |\n  3...\n" + BLANK_ROWS, 4, "1, 2, 4, 8"),
        ("size: 4\nsolution: {outside: {r0c1: 2}}", 2, "not listed under"),
        ("size: 4\nsolution: {parts: [r1c1 r1c3]}", 2, "is not connected"),
        ("size: 4\nsolution: {parts: [r1c1 r1c2, r1c2]}", 2, "r1c2 lies in two parts"),
    ],
)
def test_a_wrong_board_is_refused_at_its_line(text, line, words):
    (message,) = errors(dedent(text))
    assert message.startswith(f"p.yaml:{line}: ")
    assert words in message
