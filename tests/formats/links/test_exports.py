"""A link that snakeasp writes is true: its solution, its text, and what is read back from it."""

import json
import re
from dataclasses import replace

import pytest

import snakeasp
from snakeasp.api import solving
from snakeasp.api.converting import convert
from snakeasp.formats.links import sudokupad
from snakeasp.model.rule import Field
from snakeasp.render.figures.palette import hue, mixed
from snakeasp.rules.loading.lookup import files_under, is_built_in, load_rule
from tests.formats.links.samples import SOLUTION, drawing_link, payload
from tests.support import ROOT, RULE_FILES, puzzle, read

FORMATS = ("sudokupad", "fpuzzles", "sudokumaker")
UNIQUE = "1... ..12 .14. 4..."
FILES = [
    *(file for file in RULE_FILES if load_rule(file).examples),
    *files_under(ROOT / "puzzles", (".yaml",)),
]


def exported(sudoku, to):
    return payload(convert(sudoku, to).text)


def solution_in(link):
    data = payload(link)
    if "puzzle" in data:
        entered = [cell.get("value") for cell in data["puzzle"]["cells"]]
        return "".join(map(str, entered)) if all(entered) else None
    return "".join(map(str, data.get("metadata", data).get("solution", ""))) or None


def text_in(data):
    return data.get("ruleset") or data["puzzle"]["comment"]


@pytest.mark.parametrize("to", FORMATS)
class TestTheStoredSolution:
    def test_goes_along_if_it_is_the_only_one(self, to):
        result = convert(puzzle(4, grid=UNIQUE, solution=SOLUTION), to)
        assert (solution_in(result.text), result.notes) == (SOLUTION, ())

    @pytest.mark.parametrize("caveats", [[], ["a line"]])
    def test_is_left_out_if_it_is_one_of_several(self, to, caveats):
        result = convert(puzzle(4, solution=SOLUTION, caveats=caveats), to)
        assert solution_in(result.text) is None
        assert "more than one" in result.notes[-1]

    def test_is_refused_if_it_breaks_a_clue(self, to):
        with pytest.raises(snakeasp.PuzzleError, match="stored solution breaks"):
            convert(puzzle(4, grid=UNIQUE, rules={"thermos": "r1c2 r1c1"}, solution=SOLUTION), to)

    def test_is_checked_in_spite_of_a_caveat(self, to):
        stale = puzzle(4, grid="2... ..21 .24. 4...", solution=SOLUTION, caveats=["a line"])
        result = convert(stale, to)
        assert solution_in(result.text) is None
        assert "stored solution breaks" in result.notes[-1]

    @pytest.mark.parametrize(("stops_check", "carried"), [(False, SOLUTION), (True, None)])
    def test_outlasts_a_stop_only_once_it_is_checked(self, to, stops_check, carried, monkeypatch):
        def stopping(sudoku, first=False):
            result = solve(sudoku, first=first)
            stopped = replace(result, status="unknown", solutions=(), stopped="timeout")
            return result if first and not stops_check else replace(stopped, digits_unique=None)

        solve = solving.solve
        monkeypatch.setattr(solving, "solve", stopping)
        result = convert(puzzle(4, grid=UNIQUE, solution=SOLUTION), to)
        assert (solution_in(result.text), result.stopped) == (carried, "timeout")
        assert "stopped" in result.notes[0]


def test_sudokupad_gets_its_solution_in_lower_case():
    rows = [[(at + 5 * row + row // 2) % 10 + 1 for at in range(10)] for row in range(10)]
    givens = {(r + 1, c + 1): rows[r][c] for r in range(10) for c in range(10) if r != c}
    link = convert(puzzle(10, givens), "sudokupad").text
    assert solution_in(link) == "".join(f"{digit:x}" for row in rows for digit in row)
    assert snakeasp.load(link).solution.grid == tuple(map(tuple, rows))


CHECKED = """
    size: 4
    rules:
      killer_cages: {cells: r1c2 r1c3 r2c3, sum: 6}
      sums: {cells: r4c1 r4c2, sum: 3}
      diagonals: {direction: down_right}
      anti_knight: true
      anti_king: true
    """


def checked_in(data):
    groups = [cage["cells"] for cage in data["cages"] if cage.get("unique")]
    return groups, [key for key in ("antiknight", "antiking") if data["metadata"].get(key)]


def test_sudokupad_is_told_where_digits_cannot_repeat():
    cage, diagonal = [[0, 1], [0, 2], [1, 2]], [[at, at] for at in range(4)]
    expected = [cage, diagonal], ["antiknight", "antiking"]
    assert checked_in(exported(read(CHECKED), "sudokupad")) == expected


@pytest.mark.parametrize(
    "more",
    [
        "  true_clues: {of: killer_cages anti_king diagonals anti_knight, count: 1}",
        "publish: {hide: [killer_cages, diagonals, anti_king, anti_knight]}",
    ],
)
def test_sudokupad_checks_no_clue_that_may_lie_or_is_hidden(more):
    assert checked_in(exported(read(CHECKED + more), "sudokupad")) == ([], [])


def test_outside_clues_have_the_colours_that_the_text_names():
    sudoku = read("""
        size: 4
        rules:
          x_sums: {cell: r0c1, sum: 3}
          skyscrapers: {cell: r2c0, count: 3}
          sandwiches: {cell: r0c3, sum: 3}
        """)
    data, made = exported(sudoku, "fpuzzles"), exported(sudoku, "sudokumaker")
    assert [each["fontC"] for each in data["text"]] == [hue("blue"), hue("green")]
    styles = (block["style"] for block in made["puzzle"]["constraints"][2:])
    assert [style["color"] for style in styles] == [hue("blue"), hue("green"), hue("black")]
    for text in text_in(data), text_in(made):
        assert re.search("blue number.*X-sum(?s:.*)green number(?s:.*)plain number", text)


@pytest.mark.parametrize("to", FORMATS[1:])
@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("thermos: r1c1 r1c2, slow_thermos: r3c1 r3c2", r"thermometer \(r3c1\) is slow"),
        (
            "whispers: [r1c1 r1c2, {cells: r3c1 r3c2, difference: 3}]",
            "orange line differ .* least 3",
        ),
        ("lockout_lines: {cells: r1c1 r1c2 r1c3, difference: 2}", "differ by at least 2"),
        ("white_dots: {cells: r1c1 r1c2, difference: 1}", "are consecutive"),
        ("killer_cages: {cells: r1c1 r3c3, sum: 4}", "cage of r1c1 and r3c3"),
        ("extra_regions: [r1c1 r2c3, r3c1 r4c3]", "repeats in r3c1 and r4c3"),
    ],
)
def test_what_a_format_does_not_draw_is_put_into_words(rules, words, to):
    assert re.search(words, text_in(exported(read(f"size: 4\nrules: {{{rules}}}"), to)))


def puzzles_in(file):
    if file.suffix == ".yaml":
        return [snakeasp.load(file)]
    return [snakeasp.load_example(file, at + 1) for at in range(len(load_rule(file).examples))]


def links_of(file, to):
    """Without a solution, which could otherwise strike a wrong reading out."""
    for sudoku in puzzles_in(file):
        try:
            link = convert(replace(sudoku, solution=None), to, timeout=0.001).text
        except snakeasp.PuzzleError as error:
            assert "cannot hold" in str(error)  # noqa: PT017
        else:
            yield sudoku, link


def clues(sudoku):
    return sorted(str((clue.rule, sorted(clue.values.items()))) for clue in sudoku.clues)


@pytest.mark.slow
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_our_drawing_is_read_back_as_it_was_or_as_unread_marks(file):
    for sudoku, link in links_of(file, "sudokupad"):
        again = snakeasp.load(link)
        if sudoku.asp or sudoku.publishing.hide or not all(map(is_built_in, sudoku.rules)):
            assert again.is_draft
            assert {clue.rule for clue in again.clues} <= {"given"}
        else:
            assert (again.board, again.layout) == (sudoku.board, sudoku.layout)
            assert (again.regions, again.is_draft) == (sudoku.regions, bool(sudoku.caveats))
            assert clues(again) == clues(sudoku)


# What a format has no name for, and says with another rule.
STANDS_IN = {
    "windoku": "extra_regions",
    "boxes": "extra_regions",
    "disjoint_groups": "extra_regions",
    "negative_white_dots": "non_consecutive",
    "allowed_digits": "odd_cells even_cells",
    "modular_lines": "parity_lines",
}
HUES = "red|orange|yellow|green|teal|cyan|blue|purple|pink|brown"


@pytest.mark.slow
@pytest.mark.parametrize("to", FORMATS[1:])
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_declared_rules_come_back_and_the_text_names_only_what_is_drawn(file, to):
    for sudoku, link in links_of(file, to):
        rules = {clue.rule for clue in sudoku.clues}
        rules |= {other for rule in rules for other in STANDS_IN.get(rule, "").split()}
        assert {clue.rule for clue in snakeasp.load(link).clues} <= rules
        data = payload(link)
        text = text_in(data).removeprefix(sudoku.description).lower()
        if not sudoku.publishing.rules:
            assert not re.search(r"dashed|letter|its (small )?number|the number n", text)
            paints = set(re.findall("#[0-9a-f]{6}", json.dumps(data)))
            for name in re.findall(rf"\b({HUES})\b", text):
                assert {hue(name), mixed(name, 0.65)} & paints, name


def test_a_drawing_that_was_edited_is_not_read_from_the_file_in_it():
    data = exported(puzzle(4, grid=UNIQUE), "sudokupad")
    data["cells"][0][0] = {}
    assert len(snakeasp.load(drawing_link(data)).clues) == 5


def test_snakes_without_their_file_are_unread_marks():
    data = exported(
        ROOT / "tests/cases/puzzles/hungry_snakes/two-snakes-at-lunch.yaml", "sudokupad"
    )
    del data["metadata"][sudokupad.FILE], data["metadata"]["solution"]
    again = snakeasp.load(drawing_link(data))
    assert again.is_draft
    assert {clue.rule for clue in again.clues} <= {"given"}


def test_caveats_come_back_and_earn_no_verdict():
    again = snakeasp.load(convert(puzzle(4, caveats=["a line"]), "sudokupad").text)
    assert again.caveats == ("a line",)
    with pytest.raises(snakeasp.PuzzleError, match="convert"):
        snakeasp.solve(again)


def test_a_link_gives_no_hidden_clue_away():
    data = exported(
        read("size: 4\nrules: {thermos: r1c1 r1c2}\npublish: {hide: thermos}"), "sudokupad"
    )
    assert "thermo" not in json.dumps(data).lower()


def test_code_in_a_link_is_not_run():
    data = exported(puzzle(4), "sudokupad")
    data["metadata"][sudokupad.FILE] += "ASP: ':- value(r1c1,1).'\n"
    with pytest.raises(snakeasp.PuzzleError, match="never run"):
        snakeasp.load(drawing_link(data | {"id": sudokupad.id_of(data)}))


def test_givens_that_clash_are_still_drawn():
    result = convert(puzzle(4, grid=UNIQUE), "sudokupad", givens=[((1, 1), 2)])
    assert "has none" in result.notes[-1]


@pytest.mark.parametrize("to", FORMATS[1:])
def test_a_field_that_an_exporter_does_not_name_is_refused_if_it_is_set(to):
    def with_step(step):
        sudoku = puzzle(4, rules={"thermos": "r1c1 r1c2"})
        field = Field("step", "number", 0, required=False, default=1)
        rules = (
            replace(rule, fields=(*rule.fields, field)) if rule.name == "thermos" else rule
            for rule in sudoku.rules
        )
        clue = replace(sudoku.clues[0], values={**sudoku.clues[0].values, "step": step})
        return replace(sudoku, rules=tuple(rules), clues=(clue,))

    assert convert(with_step(1), to).text
    with pytest.raises(snakeasp.PuzzleError, match="cannot hold thermos with 'step'"):
        convert(with_step(2), to)
