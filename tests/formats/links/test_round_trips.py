"""What a setter adds for publication goes into a link and comes back, or is said to be missing."""

import pytest

import snakeasp
from snakeasp.api.converting import convert
from tests.support import read

FORMATS = ("sudokupad", "fpuzzles", "sudokumaker")
PUBLISHED = """
    title: A &amp; <b>B</b>
    grid: 1... ..12 .14. 4...
    rules: {thermos: r1c1 r1c2}
    publish:
      rules: Warmth rises, as the kettle knows.
      fog: {lit: r1c1 r1c2, triggers: {solved: r1c2, lights: r4c3 r4c4}}
      cosmetics:
        - {shape: line, at: r1c1 r2c1, color: "#67f067", thickness: 0.25}
        - {shape: circle, at: r2.5c2, fill: "#000000", width: 0.25}
        - {shape: text, at: r0c1, text: tea, color: "#ff0000", size: 0.5}
        - {shape: cage, at: r3c3 r3c4, text: "7"}
    """


def essence(publishing):
    marks = publishing.cosmetics
    return {(x.shape, x.at, x.color, x.fill, x.width, x.text) for x in marks}, publishing.fog


@pytest.mark.parametrize("to", FORMATS)
def test_text_cosmetics_and_fog_come_back_and_no_cosmetic_becomes_a_clue(to):
    original = read(PUBLISHED)
    again = snakeasp.loads(convert(convert(original, to).text).text)
    assert (again.title, again.description) == (original.title, original.publishing.rules)
    assert essence(again.publishing) == essence(original.publishing)
    assert {clue.rule for clue in again.clues} == {"given", "thermos"}


@pytest.mark.parametrize("to", FORMATS[1:])
def test_a_cosmetic_that_a_format_cannot_draw_is_said_to_be_left_out(to):
    puzzle = read("size: 4\npublish: {cosmetics: {shape: line, at: r1c1 r1c2, dashed: true}}")
    assert "left out the cosmetic line at r1c1" in convert(puzzle, to).notes[0]


@pytest.mark.parametrize(
    ("to", "keys", "words"),
    [
        ("fpuzzles", "digits: 0-3", "digits other than 1 to size"),
        ("sudokumaker", "digits: 1 2 4 8", "digits with a gap"),
        ("sudokumaker", "rules: {doublers: true}", "worth other than their digits"),
        ("sudokumaker", "rules: {zippers: r1c1 r1c2 r1c3}", "cannot hold zippers"),
        ("sudokupad", "grids: r1c1 r3c3", "several grids"),
        ("fpuzzles", "rules: {killer_cages: {cells: r1c1 r1c2, sum: any}}", "an open sum"),
        ("fpuzzles", "rules: {sandwiches: {cell: r0c1, sum: 2, crusts: 1 3}}", "with 'crusts'"),
        ("sudokumaker", "rules: {thermos: r1c1 r1c2}\npublish: {hide: thermos}", "'hide'"),
    ],
)
def test_what_a_format_cannot_hold_is_refused_by_name(to, keys, words):
    with pytest.raises(snakeasp.PuzzleError, match=words):
        convert(read(f"size: 4\n{keys}"), to)


def test_a_sudokupad_link_holds_other_digits():
    original = read("digits: 0-3\ngrid: 0... ..01 .03. 3...")
    again = snakeasp.load(convert(original, "sudokupad").text)
    assert (again.board, again.solution.grid[0]) == (original.board, (0, 1, 2, 3))
    assert snakeasp.solve(again).status == "unique"
