"""Rarer spellings of grids, their regions and their collections."""

import json
from random import Random

import pytest

import snakeasp
from tests.formats.yaml import forms
from tests.formats.yaml.test_bare_grids import SOLVED, TALL, P, rows_of, text_of
from tests.formats.yaml.test_collections import MANY, loaded
from tests.support import errors, read

NINE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
ROWS = [NINE[at : at + 9] for at in range(0, 81, 9)]
LAYOUT = ("AAAB", "ACCB", "DCCB", "DDDB")
LABELS = "".join(LAYOUT)
BAND = ("AAABBBCCC", "AAAABBCCC", "AABBBBCCC")
JIGSAW = tuple(
    row.translate(str.maketrans("ABC", names)) for names in ("ABC", "DEF", "GHI") for row in BAND
)


def block(rows, gap=""):
    return "\n".join(map(gap.join, rows))


def grouped(grid, box, between_cells, between_boxes, between_bands, pad=""):
    height, width = box
    rows = [
        between_boxes.join(
            between_cells.join(format(str(digit or "."), pad) for digit in row[at : at + width])
            for at in range(0, len(row), width)
        )
        for row in grid
    ]
    return between_bands.join(block(rows[at : at + height]) for at in range(0, len(rows), height))


@pytest.mark.parametrize(
    ("box", "gaps"),
    [
        ((3, 2), ("", " ", "\n")),
        ((3, 2), (" ", " ", "\n\n")),
        ((3, 2), (" ", "\t", "\n")),
        ((3, 2), (" ", " / ", "\n")),
        ((3, 2), (" ", " ", "\n~~~~~~~~~~~\n")),
        ((4, 2), (" ", "  ", "\n")),
        ((4, 3), (" ", "  ", "\n\n", ">2")),
        ((4, 3), (" ", "  ", "\n\n", "<2")),
        ((3, 4), (" ", " ", "\n", ">2")),
    ],
)
def test_gaps_show_the_boxes_wherever_the_grid_stands(box, gaps):
    for seed in range(3):
        chance = Random(seed)
        grid = forms.thinned(chance, forms.full_grid(chance, box))
        text = grouped(grid, box, *gaps)
        for each in text, json.dumps({"grid": text}), json.dumps({"puzzle": text}):
            puzzle = snakeasp.loads(each)
            assert (rows_of(puzzle), puzzle.board.boxes[0][-1]) == (grid, box), each


def test_cells_that_are_merely_grouped_show_no_boxes():
    grid = forms.thinned(Random(1), forms.full_grid(Random(1), (2, 4)))
    assert snakeasp.loads(grouped(grid, (8, 8), " ", " ", "\n")).board.is_plain
    pairs = ["1A" + " .." * 7, *[".." + " .." * 7] * 15]
    assert snakeasp.loads(block(pairs)).board.is_plain


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"grid": TALL}),
        json.dumps({"grid": TALL.splitlines()}),
        " ".join(row.replace(" ", "") for row in TALL.splitlines() if "-" not in row),
    ],
)
def test_boxes_that_are_drawn_within_one_line(text):
    assert snakeasp.solve(snakeasp.loads(text)).solutions[0].grid[0] == (3, 6, 4, 5, 2, 1)


@pytest.mark.parametrize("names", ["ABCDEFGHI", "abcdefghi", "123456789", "012345678"])
def test_labels_beside_or_below_the_digits_are_the_regions(names):
    labels = [row.translate(str.maketrans("ABCDEFGHI", names)) for row in JIGSAW]
    line = "".join(labels)
    for text in (
        f"{NINE} {line}",
        f"7,{line},{NINE}",
        f"{NINE}\n{line}",
        f"{block(ROWS)}\n\n{block(labels)}",
        f"{block(ROWS)}\nRegions\n{block(labels, ' ')}",
    ):
        puzzle = snakeasp.loads(text)
        assert (text_of(puzzle), puzzle.layout, puzzle.solution) == (NINE, JIGSAW, None), text
        assert "regions" in puzzle.notes[0]


def test_labels_are_never_taken_for_a_title():
    beside = block(f"{row}  {labels.lower()}" for row, labels in zip(ROWS, JIGSAW, strict=True))
    assert snakeasp.loads(beside).layout == JIGSAW
    assert "more than one line" in errors(f"https://example.org/?p={P}&r={LABELS}")[0]


def test_a_sumocue_jigsaw_has_givens():
    cells = zip(NINE.replace(".", "0"), "".join(JIGSAW), strict=True)
    puzzle = snakeasp.loads("SumoCueV1" + "".join(f"={d}J{ord(r) - ord('A')}" for d, r in cells))
    assert (text_of(puzzle), puzzle.layout, len(puzzle.clues)) == (NINE, JIGSAW, 30)


def test_a_sumocue_killer_needs_no_regions():
    cages = "".join(f"={10 + at}+{3 * at}+{3 * at}" for at in range(27))
    found = snakeasp.loads(f"SumoCueV1{cages}").clues_of("killer_cages")
    assert [clue.values["sum"] for clue in found] == list(range(10, 37))
    assert found[4].cells == ((2, 4), (2, 5), (2, 6))


@pytest.mark.parametrize(
    "text",
    [
        block(ROWS).replace(".", "#"),
        block(ROWS, " ").replace(".", "#"),
        "grid: |\n" + block(f"  {row}" for row in ROWS).replace(".", "#"),
        NINE.replace(".", " "),
        block(ROWS, ",").replace(".", "-1"),
        "A = [" + block(ROWS, " ").replace("\n", ";\n") + "];",
        f"[code]{block(ROWS)}\n[/code]",
        block(f"Row {number}: {row}" for number, row in enumerate(ROWS, 1)),
        block(["012345678", *ROWS], ","),
        f"https://example.org/daily\n{block(ROWS)}",
        f"## 1 ##\n#########\n{block(ROWS)}",
        f'<?xml version="1.0"?>\n<games>\n<game data="{NINE}"/>\n</games>',
    ],
)
def test_further_forms(text):
    assert text_of(snakeasp.loads(text)) == NINE


@pytest.mark.parametrize(
    "text",
    [
        f"Puzzle: {P}\nSolution: {SOLVED}",
        f"https://example.org/?solution={SOLVED}&puzzle={P}",
        json.dumps({"id": 3, "puzzle": P, "solution": SOLVED, "rating": 1.2}, indent=2),
        json.dumps({"board": P, "solution": [[1, 2, 3, 4], [3, 4, 1, 2], "2143", "4321"]}),
    ],
)
def test_a_solution_that_comes_along_is_the_stored_one(text):
    puzzle = snakeasp.loads(text)
    assert text_of(puzzle) == P
    assert puzzle.solution == read(f"grid: {P}\nsolution: '{SOLVED}'").solution


@pytest.mark.parametrize(
    "text",
    [
        json.dumps([P, MANY], indent=1),
        json.dumps([{"puzzle": P, "clues": 6}, {"puzzle": MANY}], indent=1),
        json.dumps([{"size": 4, "grid": P}, {"grid": MANY}], indent=1),
        json.dumps({"count": 2, "puzzles": [{"question": P}, {"question": MANY}]}, indent=1),
        f"level,task,result\neasy,{P},{SOLVED}\nhard,{MANY},\n",
    ],
)
def test_further_collections(tmp_path, text):
    assert list(map(text_of, loaded(tmp_path, text))) == [P, MANY]


def test_no_field_of_a_record_is_lost_in_silence():
    assert "'variant'" in snakeasp.loads(json.dumps({"puzzle": P, "variant": "x"})).notes[0]
    for value in True, [[1, 2]]:
        assert "unknown key 'extra'" in errors(json.dumps({"puzzle": P, "extra": value}))[0]


def test_a_faulty_grid_gets_no_yaml_error():
    assert "of the grid" in errors("1 . # . .\n. . # 1 2\n#########\n. 1 # 4 .\n4 . # . .")[0]


@pytest.mark.parametrize("cell", ["r2 c3", "R2, C3", "row 2 column 3"])
def test_a_cell_with_a_gap_is_not_read_as_a_row_and_a_column(cell):
    assert "write r2c3 for the cell" in errors(f"size: 4\nrules:\n  odd_cells: {cell}")[0]


def test_a_list_has_both_a_row_and_a_column():
    clues = read("size: 4\nrules:\n  odd_cells: [r2, c3]").clues
    assert len({clue.cells for clue in clues}) == 7
