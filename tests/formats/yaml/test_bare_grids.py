"""One reader takes grids as people have them, and never misreads one in silence."""

from itertools import product
from random import Random
from textwrap import indent

import pytest

import snakeasp
from tests.formats.yaml import forms
from tests.referee import sudoku
from tests.support import CASES, errors, read, run, run_json, write

P = "1.....12.14.4..."
SOLVED = "1234341221434321"


def rows_of(puzzle, blank=0):
    givens = {clue.values["cell"]: clue.values["digit"] for clue in puzzle.clues_of("given")}
    span = range(1, puzzle.size + 1)
    return [[givens.get((row, column), blank) for column in span] for row in span]


def text_of(puzzle):
    return "".join(str(digit) for row in rows_of(puzzle, ".") for digit in row)


def places(chance, text):
    """The same grid in a file of its own, under a title, and under the key."""
    yield text + "\n"
    yield forms.titled(chance, text)
    yield "grid: |\n" + indent(text, "  ", lambda _: True) + "\ntitle: A"
    yield "title: A\ngrid:\n" + indent(text, "  ", lambda _: True)
    if "\n" not in text:
        yield f"grid: {text}"


def read_back(form, seeds):
    for seed in seeds:
        chance = Random(seed)
        box = chance.choice(list(forms.USUAL_BOXES.values()))
        grid = forms.thinned(chance, forms.full_grid(chance, box))
        for text in places(chance, form(chance, grid, box)):
            try:
                puzzle = snakeasp.loads(text)
            except snakeasp.PuzzleError as error:
                pytest.fail(f"seed {seed}: {error}\n{text}")
            assert (rows_of(puzzle), puzzle.board.is_plain) == (grid, True), f"seed {seed}\n{text}"
            assert puzzle.regions == "boxes", f"seed {seed}\n{text}"


@pytest.mark.parametrize("form", forms.FORMS)
def test_random_grids_are_read_back(form):
    read_back(form, range(8))


@pytest.mark.slow
@pytest.mark.parametrize("form", forms.FORMS)
def test_many_random_grids_are_read_back(form):
    read_back(form, range(8, 100))


@pytest.mark.parametrize("form", [forms.framed, forms.spaces_for_blanks, forms.bands])
@pytest.mark.parametrize("box", [(3, 2), (4, 2), (5, 2), (4, 3), (2, 6)])
def test_drawn_boxes_are_the_boxes(form, box):
    for seed in range(3):
        chance = Random(seed)
        grid = forms.thinned(chance, forms.full_grid(chance, box))
        puzzle = snakeasp.loads(text := form(chance, grid, box))
        assert rows_of(puzzle) == grid, text
        assert puzzle.board.boxes[0] == tuple(product(range(1, box[0] + 1), range(1, box[1] + 1)))


TALL = ". .|. 5|. 1\n. 2|. .|4 .\n4 .|. .|. .\n---+---+---\n. .|3 .|. .\n2 .|1 .|. .\n. .|. .|. 3"
JIGSAW = """\
+---+---+---+---+
| 1   .   . | . |
+   +---+---+   +
| . | .   . | 2 |
+---+   +   +   +
| . | .   . | . |
+   +---+---+   +
| .   .   . | 3 |
+---+---+---+---+
"""


def test_tall_boxes_decide_the_solution_and_survive_writing():
    puzzle = snakeasp.loads(TALL)
    for each in puzzle, snakeasp.loads(snakeasp.to_yaml(puzzle)):
        result = snakeasp.solve(each)
        assert (result.status, result.solutions[0].grid[0]) == ("unique", (3, 6, 4, 5, 2, 1))


def test_regions_overrule_the_drawing_and_say_so():
    puzzle = snakeasp.loads("regions: none\ngrid: |\n" + indent(TALL, "  "))
    assert puzzle.layout is None
    assert "were not read" in puzzle.notes[0]


def test_drawn_regions_of_any_shape():
    assert snakeasp.loads(JIGSAW).layout == ("AAAB", "ACCB", "DCCB", "DDDB")
    assert "do not enclose" in errors(JIGSAW.replace("| . | .   . | 2", "| .   .   . | 2"))[0]


@pytest.mark.parametrize("form", [forms.line, forms.block, forms.framed])
def test_a_lost_or_doubled_cell_is_never_read_as_another_grid(form):
    for seed in range(8):
        chance = Random(seed)
        grid = forms.thinned(chance, forms.full_grid(chance, (3, 3)))
        text = form(chance, grid, (3, 3))
        at = chance.choice([at for at, letter in enumerate(text) if letter in "123456789"])
        if set(text) & set("\t,;"):
            continue  # there, an empty field is a blank
        for faulty in text[:at] + text[at + 1 :], text[:at] + text[at] * 2 + text[at + 1 :]:
            with pytest.raises(snakeasp.PuzzleError, match=r"row|cell|digit"):
                snakeasp.loads(faulty)


@pytest.mark.parametrize(
    ("names", "blank", "first"),
    [
        ("0123456789ABCDEF", ".", 0),
        ("0123456789abcdef", "-", 0),
        ("123456789ABCDEFG", "0", 1),
        ("123456789ABCDEFG", ".", 1),
        ("ABCDEFGHIJKLMNOP", ".", 1),
        ("ABCDEFGHIJKLMNOP", "0", 1),
        ("012345678", ".", 0),
        ("abcdefghi", ".", 1),
        ("ABCD", "_", 1),
    ],
)
def test_the_whole_grid_settles_its_symbols(names, blank, first):
    chance = Random(1)
    grid = forms.thinned(chance, forms.full_grid(chance, forms.USUAL_BOXES[len(names)]), 0.7)
    wanted = [[digit - 1 + first if digit else None for digit in row] for row in grid]
    for gap, end in ("", "\n"), (" ", "\n"), ("", ""):
        text = end.join(gap.join((blank + names)[digit] for digit in row) for row in grid)
        assert rows_of(snakeasp.loads(text), None) == wanted, text


def test_a_zero_that_may_be_either_is_an_error_until_the_file_says():
    rows = "grid: |\n  0.A" + "." * 13 + ("\n  " + "." * 16) * 15
    assert "0 may be a digit here or a blank" in errors(rows)[0]
    assert len(read("digits: 0-15\n" + rows).clues) == 2
    assert len(read("digits: 1-16\n" + rows).clues) == 1


def test_pencil_marks_keep_just_the_solutions_that_fit_them():
    chance = Random(3)
    marks = [
        ["".join(sorted({digit, *chance.sample("1234", 2)})) for digit in SOLVED[at : at + 4]]
        for at in (0, 4, 8, 12)
    ]
    fitting = sum(
        all(str(digit) in marks[row - 1][column - 1] for (row, column), digit in grid.items())
        for grid in sudoku.grids(4, regions=sudoku.boxes(4))
    )
    by_place = "".join(d if d in cell else "." for row in marks for cell in row for d in "1234")
    for text in (
        "\n".join(map(" ".join, marks)),
        forms.framed(chance, None, (2, 2), marks),
        by_place,
    ):
        assert snakeasp.count(snakeasp.loads(text)).count == fitting, text


def test_a_killer_string():
    cages = {(0, 1): 3, (2, 3): 7, (4, 8): 5}
    firsts = {at: 256 * total + cells[0] for cells, total in cages.items() for at in cells}
    text = "2x2::k:" + "".join(f"{firsts.get(at, at)}:" for at in range(16))
    wanted = sum(
        (g[1, 1] + g[1, 2], g[1, 3] + g[1, 4], g[2, 1] + g[3, 1]) == (3, 7, 5)
        for g in sudoku.grids(4, regions=sudoku.boxes(4))
    )
    assert snakeasp.count(snakeasp.load(text)).count == wanted > 0


def test_a_hodoku_line_with_placed_digits_and_deleted_candidates():
    puzzle = snakeasp.load(":0000:x:1+2" + "." * 79 + ":313 413::")
    assert text_of(puzzle) == "12" + "." * 79
    (marks,) = puzzle.clues_of("allowed_digits")
    assert marks.values == {"cells": ((1, 3),), "digits": (1, 2, 5, 6, 7, 8, 9)}


def test_a_saved_game_gives_its_puzzle_and_not_the_players_digits():
    puzzle = snakeasp.loads("[Puzzle]\n1...\n..12\n.14.\n4...\n[State]\n13..\n..12\n.14.\n4...\n")
    assert text_of(puzzle) == P
    assert "progress" in puzzle.notes[0]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("*-----*\n|1.|..|\n|..|12|\n|.1|4|\n|4.|..|\n*-----*", "p.yaml:4: row 3 of the grid"),
        (
            "grid:\n  | 1 . | . . |\n  | . . | 1 |\n  | . 1 | 4 . |\n  | 4 . | . . |",
            "p.yaml:3: row 2",
        ),
        ("size: 4\nsolution: |\n1234\n3412\n2143\n4321", "p.yaml:3: this row belongs to no key"),
        ("1...\n..12\n.14.\n4...\nthermos: r1c1 r1c2", "no part of a grid"),
        (f"https://example.org/killer?bd={P}", "do not say what 'killer' adds"),
        (f"{P} {P}", "two puzzles"),
        ("3x3::k:256:513:", "2 entries"),
    ],
)
def test_a_faulty_grid_gets_its_cause(text, words):
    assert words in errors(text)[0]


ROWS = ["1...", "..12", ".14.", "4..."]


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(f"> {' '.join(row)}" for row in ROWS),
        "\n".join(f"{name} | {row}" for name, row in zip("ABCD", ROWS, strict=True)),
        "\n".join(f"r{number}: {row}" for number, row in enumerate(ROWS, 1)),
        "sep=;\n1;;;\n;;1;2\n;1;4;\n4;;;",
        "\n".join(["4 4", *ROWS]),
        "\n".join(["Grid: 01", *ROWS]),
        "\n".join(["Size: 4x4", *ROWS, "rules:", "  odd_cells: r1c1"]),
        "\n".join(["grid: |", *ROWS, "title: Not indented"]),
        "\n".join(["[code]", *ROWS, "[/code]"]),
        "array([[1, 0, 0, 0],\n [0, 0, 1, 2],\n [0, 1, 4, 0],\n [4, 0, 0, 0]], dtype=int8)",
        f"[play](https://example.org/?p={P})",
        f"https://example.org/?p={P} easy",
        f'{{"puzzle": "{P}", "difficulty": "easy"}}',
    ],
)
def test_what_a_copy_brings_along(text):
    assert text_of(snakeasp.loads(text)) == P


def test_a_title_that_names_a_variant_is_pointed_out():
    assert "classic" in snakeasp.loads(f"Anti-knight sudoku\n{P}").notes[0]


def test_a_link_under_the_key_brings_its_clues():
    linked = read(f"grid: {P}\nrules: {{thermos: r1c1 r1c2}}")
    link = snakeasp.convert(linked, "fpuzzles").text
    puzzle = read(f"title: Mine\ngrid: {link}\nrules: {{odd_cells: r1c3}}")
    assert (puzzle.title, text_of(puzzle)) == ("Mine", P)
    assert {clue.rule for clue in puzzle.clues} == {"given", "thermos", "odd_cells"}


def test_every_way_in_takes_the_same_grids(tmp_path):
    text = "| 1 . | . . |\n| . . | 1 2 |\n| . 1 | 4 . |\n| 4 . | . . |"
    for argument in "-", text, write(tmp_path / "g.txt", text):
        assert run_json("solve", argument, stdin=text)[1][0]["status"] == "unique"
    assert run("check", P, "-", stdin="[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]").returncode == 0


def test_the_collected_grids():
    for path in (CASES / "inputs" / "grids").iterdir():
        status, results = run_json("solve", path)
        assert (status, len(results)) == (0, 3 if "per-line" in path.name else 1), path
        rows = ["".join(map(str, row)) for row in results[0]["solutions"][0]["grid"]]
        if len(rows) == 4 and "per-line" not in path.name:
            assert "".join(row[:: -1 if "first-cell" in path.name else 1] for row in rows) == SOLVED
