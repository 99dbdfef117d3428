"""What ISS strings and f-puzzles links mean. The counts are those that ISS itself gives."""

import json

import pytest

import snakeasp
from snakeasp.api.converting import convert
from tests.formats.links.samples import SOLUTION, cells, fpuzzles, fpuzzles_link, lines, names
from tests.support import count, run, run_json

PATH = "r1c2 r2c2 r2c3 r3c3"
ARGUMENTS = "R1C2~R2C2~R2C3~R3C3"
CHAOS = ".ChaosConstruction.NoBoxes.~R1C1_1~R1C2_2~R2C1_3~R4C4_1"
JIGSAW = "0001021122132333"

# An ISS string, the same puzzle in the keys of f-puzzles if it has them, and the count.
PUZZLES = [
    ("", {}, 288),
    (
        ".~R1C1_1~R2C3_2_4~R3C1_1_2_3",
        {
            "givens": "1",
            "even": [{"cell": "R2C3"}],
            "contents": {8: {"givenPencilMarks": [1, 2, 3]}},
        },
        15,
    ),
    (".~R1C1_1_3~R1C2_2_4", {"odd": [{"cell": "R1C1"}], "contents": {1: {"parity": "Even"}}}, 96),
    (".~R1C1_1~R1C1_2", None, 0),
    (".NoBoxes", {"contents": {at: {"region": None} for at in range(16)}}, 576),
    (
        f".Jigsaw~{JIGSAW}.NoBoxes",
        {"contents": {at: {"region": int(JIGSAW[at])} for at in range(16)}},
        24,
    ),
    (f".Jigsaw~{JIGSAW}", None, 0),
    (".Jigsaw~abbbaaabbbbbbbbb.NoBoxes.RegionSumLine~R1C2~R2C2~R2C3", None, 8),
    (
        ".Diagonal~1.Thermo~R1C4~R2C3~R3C3",
        {"diagonal+": True, "thermometer": lines("r1c4 r2c3 r3c3")},
        4,
    ),
    (
        ".Diagonal~-1.Thermo~R1C4~R2C3~R3C3",
        {"diagonal-": True, "thermometer": lines("r1c4 r2c3 r3c3")},
        4,
    ),
    (".Diagonal~1.Diagonal~-1", {"diagonal+": True, "diagonal-": True}, 48),
    (".AntiKnight", {"antiknight": True}, 24),
    (".LookAndSay~2103~R1C1~R2C3~R3C2", None, 24),
    (".Pair~UFE~_n~R1C1~R1C2~R2C3~~R4C1~R4C2", None, 11),
    (".Binary~-F_~~R1C1~R1C2", None, 192),
    (".Or.~R1C1_2.Thermo~R1C2~R1C3.End", None, 180),
    (".Or.Cage~3~R1C1~R1C2.XSum~R2~3~.End", None, 72),
    (".AntiKing", {"antiking": True}, 0),
    (".AntiConsecutive", {"nonconsecutive": True}, 0),
    (".AntiTaxicab.NoBoxes", None, 0),
    (".DisjointSets", {"disjointgroups": True}, 168),
    (".Windoku", {"extraregion": cells("r2c2 r2c3 r3c2 r3c3")}, 168),
    (".Cage~7~R1C2~R2C2~R2C3", {"killercage": cells("r1c2 r2c2 r2c3", value="7")}, 36),
    (".Cage~4~R1C2~R2C2~R2C3", {"killercage": cells("r1c2 r2c2 r2c3", value=4)}, 0),
    (f".Cage~0~{ARGUMENTS}", {"killercage": cells(PATH)}, 24),
    (".Cage~7~R1C2~R2C3~R2C3", None, 24),
    (".Sum~10~R1C1~R1C1~R1C2", None, 48),
    (".Sum~1_=_2_-1~R1C1~R2C3", None, 48),
    (".EqualSum~R1C1~R1C2~-~R3C3", None, 24),
    (".SameValues~2~R1C1~R1C2~R3C3~R3C4", None, 96),
    (
        ".SameValues~2~R1C1~R3C3.SameValues~2~R1C2~R3C4",
        {"clone": cells("r1c1 r1c2", cloneCells=names("r3c3 r3c4"))},
        48,
    ),
    (f".ContainAtLeast~1_2~{ARGUMENTS}", None, 148),
    (f".ContainExact~1_2~{ARGUMENTS}", None, 64),
    (f".CountDistinct~{ARGUMENTS}", None, 72),
    (".CountingCircles~R1C2~R2C2~R2C3", None, 12),
    (".Quad~R2C2~1~1", {"quadruple": cells("r2c2 r2c3 r3c2 r3c3", values=[1, "1"])}, 36),
    (".Quad~R1C1~1~1", {"quadruple": cells("r1c1 r1c2 r2c1 r2c2", values=[1, 1])}, 0),
    (".Quad~R2C2~1.Quad~R2C2~2", None, 252),
    (".Thermo~R1C1~R1C2~R1C3~R1C4", {"thermometer": lines("r1c1 r1c2 r1c3 r1c4")}, 12),
    (".Thermo~R1C1~R1C2.Thermo~R1C1~R2C1", {"thermometer": lines("r1c1 r1c2", "r1c1 r2c1")}, 96),
    (".Arrow~R1C2~R2C2~R3C3", {"arrow": lines("r1c2 r2c2 r3c3", cells=["R1C2"])}, 36),
    (
        ".PillArrow~2~R1C2~R1C1~R2C3~R3C2~R2C1~R1C2",
        {"arrow": lines("r1c2 r2c3 r3c2 r2c1 r1c2", cells=["R1C1", "R1C2"])},
        6,
    ),
    (f".DoubleArrow~{ARGUMENTS}", {"doublearrow": lines(PATH)}, 44),
    (".Between~R1C1~R1C2~R1C3", {"betweenline": lines("r1c1 r1c2 r1c3")}, 96),
    (".Lockout~2~R1C2~R2C2~R2C3", {"lockout": lines("r1c2 r2c2 r2c3")}, 24),
    (f".Whisper~2~{ARGUMENTS}", {"whispers": lines(PATH)}, 42),
    (".Whisper~3~R1C2~R2C2~R2C3", {"whispers": lines("r1c2 r2c2 r2c3", value="3")}, 24),
    (".Whisper~2~R1C2~R2C3", {"nabner": lines("r1c2 r2c3")}, 72),
    (".Renban~R1C2~R2C2~R2C3", {"renban": lines("r1c2 r2c2 r2c3")}, 72),
    (".Palindrome~R1C2~R2C2~R2C3", {"palindrome": lines("r1c2 r2c2 r2c3")}, 144),
    (f".Zipper~{ARGUMENTS}", {"zipperline": lines(PATH)}, 44),
    (f".Modular~3~{ARGUMENTS}", {"modularline": lines(PATH)}, 40),
    (".RegionSumLine~R1C1~R1C2~R2C2", {"regionsumline": lines("r1c1 r1c2 r2c2")}, 288),
    (".RegionSumLine~R2C1~R2C2~R2C3", {"regionsumline": lines("r2c1 r2c2 r2c3")}, 48),
    (".SumLine~5~R2C2~R2C3~R3C3~R3C2~LOOP", None, 120),
    (".WhiteDot~R1C1~R2C2~R1C2", {"difference": cells("r1c1 r1c2") + cells("r1c2 r2c2")}, 48),
    (".BlackDot~R1C2~R1C3", {"ratio": cells("r1c2 r1c3")}, 96),
    (".V~R1C2~R1C3", {"xv": cells("r1c2 r1c3", value="v")}, 96),
    (".StrictXV.V~R1C2~R1C3", {"xv": cells("r1c2 r1c3", value="V"), "negative": ["xv"]}, 0),
    (".GreaterThan~R1C1~R1C2~R2C1.~R1C1_3", {"maximum": [{"cell": "R1C1"}], "givens": "3"}, 24),
    (".GreaterThan~R1C2~R2C1~R1C1.~R1C1_1", {"minimum": [{"cell": "R1C1"}], "givens": "1"}, 72),
    (".Indexing~C~R1C2.~R1C2_1~R1C1_2", {"columnindexer": cells("r1c2"), "givens": "21"}, 24),
    (".Indexing~R~R1C2.~R1C2_1~R1C1_3", {"rowindexer": cells("r1c2"), "givens": "31"}, 24),
    (
        ".LittleKiller~6~R2C1",
        {"littlekillersum": [{"cell": "R1C0", "direction": "DR", "value": "6"}]},
        48,
    ),
    (".LittleKiller~3~R1C2.LittleKiller~5~R3C4.LittleKiller~4~R4C3", None, 1),
    (".Sandwich~0~R2", {"sandwichsum": [{"cell": "R2C0", "value": "0"}]}, 144),
    (
        ".XSum~C2~~6.~R4C2_3",
        {"xsum": [{"cell": "R5C2", "value": "6"}], "givens": "." * 13 + "3"},
        24,
    ),
    (
        ".Skyscraper~R1~~4.~R1C1_4",
        {"skyscraper": [{"cell": "R1C5", "value": 4}], "givens": "4"},
        12,
    ),
    (".NumberedRoom~R2~3~1", None, 24),
    (".ChaosConstruction.~R1C1_1~R1C2_2~R2C1_3~R4C4_1", None, 71),
    (f"{CHAOS}.ChaosArrow~R1C2~0", None, 16),
    (f"{CHAOS}.ChaosArrow~R1C2~1~CC2~CC3~CC4~-~CC2~CC1", None, 34),
    (f"{CHAOS}.ChaosArrow~R1C2~0~CC6~CC7~CC11", None, 39),
    (f"{CHAOS}.ChaosCount~R2C2", None, 39),
    (f"{CHAOS}.ChaosCount~R1C2~~CC6~CC7~CC11", None, 43),
]


@pytest.mark.parametrize(("string", "keys", "expected"), PUZZLES, ids=[row[0] for row in PUZZLES])
@pytest.mark.slow
def test_a_link_and_its_conversions_have_the_count(string, keys, expected):
    for link in [f".Shape~4x4{string}", *([fpuzzles_link(**keys)] if keys is not None else [])]:
        puzzle = snakeasp.load(link)
        assert count(puzzle) == expected
        assert all(clue.line is None for clue in puzzle.clues)
        converted = snakeasp.loads(convert(link).text)
        assert meaning(converted) == meaning(puzzle)
    if keys is not None:
        assert count(snakeasp.load(convert(fpuzzles_link(**keys), "fpuzzles").text)) == expected


def meaning(puzzle):
    clues = [(clue.term, clue.values) for clue in puzzle.clues]
    return puzzle.size, puzzle.regions, puzzle.layout, clues, puzzle.caveats


def test_sandwiches_at_both_ends_of_a_row_both_hold():
    clues = [{"cell": "R2C0", "value": "0"}, {"cell": "R2C5", "value": "5"}]
    assert count(snakeasp.load(fpuzzles_link(sandwichsum=clues))) == 0


def test_givens_that_break_a_constraint_are_kept():
    assert count(snakeasp.load(fpuzzles_link("1.....1", antiknight=True))) == 0


def test_the_second_diagonal_of_a_small_grid():
    assert count(snakeasp.load(".Shape~6x6.Diagonal~1.Diagonal~-1.~R1C6_1~R6C1_1")) == 0


def test_chaos_digits_may_be_unique_when_the_regions_are_not():
    givens = "".join(f"~R{at // 4 + 1}C{at % 4 + 1}_{SOLUTION[at]}" for at in range(11))
    puzzle = snakeasp.load(f".Shape~4x4.ChaosConstruction.NoBoxes.{givens}")
    assert (count(puzzle), snakeasp.solve(puzzle).digits_unique) == (23, True)


def test_the_workbench_takes_links():
    link = fpuzzles_link(odd=[{"cell": "R4C4"}], killercage=cells("r1c2 r2c2 r2c3", value="4"))
    _, [report] = run_json("explain", link)
    assert [(clue["rule"], clue["line"]) for clue in report["conflict"]] == [("killer_cages", None)]
    _, [report] = run_json("candidates", ".Shape~4x4.Between~R1C1~R1C2~R1C3")
    assert report["candidates"][0][:3] == [[1, 2, 3, 4], [2, 3], [1, 2, 3, 4]]


def test_either_dot_exempts_its_edge_from_both_negative_rules():
    black = "11-12 12-22 14-24 23-24 31-32 31-41 33-43 43-44"
    white = "12-13 13-14 21-22 21-31 24-34 33-34 41-42 42-43"
    ratio, difference = (
        [{"cells": [f"R{row}C{column}" for row, column in dot.split("-")]} for dot in dots.split()]
        for dots in (black, white)
    )
    link = fpuzzles_link(
        ratio=ratio, difference=difference, nonconsecutive=True, negative=["ratio"]
    )
    for source in link, convert(link, "fpuzzles").text:
        result = snakeasp.solve(snakeasp.load(source))
        assert result.status == "unique"
        assert digits(result.solutions[0]) == SOLUTION


def digits(solution):
    return "".join(str(digit) for row in solution.grid for digit in row)


def test_an_entered_digit_is_left_out_and_said_to_be():
    link = fpuzzles_link("1.....12.14.4...", contents={1: {"value": 3}})
    status, [report] = run_json("solve", link)
    assert (status, report["status"], report["puzzle"]) == (0, "unique", link)
    assert "r1c2" in report["notes"][0]
    assert count(snakeasp.load(link)) == 1


def test_a_replaced_iss_clue_is_noted_and_two_in_one_place_survive_export():
    assert "replaces" in snakeasp.load(".Shape~4x4.Quad~R2C2~1.Quad~R2C2~2").notes[0]
    square = "r2c2 r2c3 r3c2 r3c3"
    link = fpuzzles_link(quadruple=cells(square, values=[1]) + cells(square, values=[2]))
    assert count(snakeasp.load(convert(link, "fpuzzles").text)) == 220


def test_the_usual_whisper_differs_between_the_formats():
    [of_iss] = snakeasp.load(".Shape~6x6.Whisper~R1C1~R1C2").clues
    [of_fpuzzles] = snakeasp.load(fpuzzles_link(size=6, whispers=lines("r1c1 r1c2"))).clues
    assert (of_iss.values["difference"], of_fpuzzles.values.get("difference")) == (5, None)


def test_iss_counts_cells_in_letters_and_lines_in_numbers():
    puzzle = snakeasp.load(".Shape~16x16.~RaCg_12.XSum~R10~~30")
    assert [clue.cells for clue in puzzle.clues] == [((10, 16),), ((10, 17),)]


@pytest.mark.parametrize(
    ("keys", "caveat"),
    [
        ({"ruleset": "Diagonals sum to 10."}, "rules text"),
        ({"line": lines("r1c1 r1c2", outlineC="#00FF00")}, "1 line"),
        ({"line": lines("r1c1 r1c2", fromConstraint="Of Some Script")}, "1 line"),
        (
            {"killercage": cells("r1c1 r1c2"), "line": lines("r1c1 r1c2", fromConstraint="Renban")},
            "1 line",
        ),
        (
            {
                "renban": lines("r1c1 r1c2 r2c2"),
                "line": lines("r1c1 r2c2", fromConstraint="Renban"),
            },
            "1 line",
        ),
        (
            {"littlekillersum": cells("r1c2 r2c3", cell="R0C1", direction="DR", value="5")},
            "whole diagonal",
        ),
        ({"text": cells("r0c1", value="7")}, "1 text"),
        ({"contents": {0: {"c": "#A8A8A8"}}}, "1 coloured cell"),
        ({"killercage": cells("r1c1 r1c2", value="<5")}, "'<5' of killercage 1"),
        ({"contents": {0: {"region": None}}}, "regions"),
    ],
)
def test_what_may_carry_a_rule_is_a_caveat_even_after_converting(keys, caveat):
    link = fpuzzles_link(**keys)
    for puzzle in snakeasp.load(link), snakeasp.loads(convert(link).text):
        assert caveat in " ".join(puzzle.caveats)


def test_what_carries_no_rule_is_no_caveat():
    link = fpuzzles_link(
        ruleset="Normal sudoku rules apply.",
        renban=lines("r1c1 r1c2"),
        line=lines("r1c1 r1c2", fromConstraint="Renban"),
        cage=cells("r1c1", value="FOW") + cells("r1c1", value=f"solution: {SOLUTION}"),
        foglight=["R1C1"],
        odd=[],
    )
    puzzle = snakeasp.load(link)
    assert (puzzle.caveats, puzzle.is_imported, digits(puzzle.solution)) == ((), True, SOLUTION)


@pytest.mark.parametrize("fog", [{"foglight": ["R1C1"]}, {"cage": cells("r1c1", value="FOW")}])
def test_fog_is_left_out_with_a_note(fog):
    assert "fog is left out" in convert(fpuzzles_link(**fog), "fpuzzles").notes[0]


def test_a_verdict_says_what_it_covers():
    done = run("solve", "-", stdin=json.dumps(fpuzzles("1.....12.14.4...", ruleset="And more.")))
    assert "covers only the clues listed: given (6)" in done.stdout


@pytest.mark.parametrize("stored", [SOLUTION, list(SOLUTION), ",".join(SOLUTION), int(SOLUTION)])
def test_a_stored_solution_is_read_in_any_form(stored):
    assert digits(snakeasp.load(fpuzzles_link(solution=stored)).solution) == SOLUTION


@pytest.mark.parametrize(
    ("link", "words"),
    [
        (".Lunchbox~3~R1C1~R1C2.Or.And.~R1C1_1.End.End", "ISS constraint 'Lunchbox', 'And'"),
        (".Shape~6x8~7", "'.Shape~6x8~7': only sudokus"),
        (".Shape~9x9~0-8~Raw", "only sudokus"),
        (".Shape~6x6.RegionSize~7", "'.RegionSize~7'"),
        (".Shape~4x4.GlobalMod", "digits 1 to 9 only"),
        (".Shape~4x4~6.Sandwich~3~R1", "one size"),
        (".Shape~4x4~0-3.Skyscraper~R1~2~", "where 0 is a digit"),
        (".Or.~R1C1_1", "no '.End'"),
        (".Or.WhiteDot~R1C1~R1C2~R1C3.End", "only what is a single clue"),
        (".Shape~4x4.Thermo~R1C1~R1C5", "'.Thermo~R1C1~R1C5': 'R1C5' is not a cell"),
        (".Thermo~R1C1~R1C2~R1C1", "'.Thermo~R1C1~R1C2~R1C1': cells: r1c1 is listed twice"),
        (".Thermo~R1C1~R1C2.Ther", "cut short"),
        (".Thermo~R1C1~R1", "cut short"),
        (".X~R1C1~R2C2", "share an edge"),
        (".ChaosCount~R1C1", "needs '.ChaosConstruction'"),
        (fpuzzles_link(prime=[{"cell": "R1C1"}]), "key 'prime'"),
        (fpuzzles_link(negative=["renban"]), "negative constraint 'renban'"),
        (fpuzzles_link(contents={0: {"doubler": True}}), "cell key 'doubler'"),
        (
            fpuzzles_link(renban=lines("r1c1 r1c2", gap=2)),
            "renban 1: cannot read the f-puzzles field",
        ),
        (
            fpuzzles_link(ratio=cells("r1c1 r1c2") + cells("r1c1 r3c3")),
            "ratio 2: cells: not a path",
        ),
        (fpuzzles_link("5"), "given '5' at r1c1"),
        (fpuzzles_link(size=3), "sizes are 4 to 16"),
    ],
    ids=lambda text: text[-30:],
)
def test_what_is_not_understood_is_refused_by_name(link, words):
    with pytest.raises(snakeasp.PuzzleError) as caught:
        snakeasp.load(link)
    [problem] = caught.value.problems
    assert words in problem.message
    assert problem.line is None


@pytest.mark.parametrize(
    ("link", "solutions"),
    [
        (".Shape~4x4~0-3.Pair~UFE~_n~R1C1~R1C2~R2C3~~R4C1~R4C2", 11),
        (".Shape~4x4~5.~R4C4_2~R4C3_1~R3C3_3~R3C4_4~R4C1_5.AntiKnight", 9),
        (
            ".Shape~6x4.~R5C1_3~R5C2_4~R5C3_5~R5C4_6~R6C1_5~R6C2_6~R6C3_1~R6C4_2~R4C4_3~R4C3_4"
            ".Pair~UFE~_n~R1C1~R1C2~R2C3~~R4C1~R4C2",
            8,
        ),
    ],
    ids=["from 0", "more digits", "oblong"],
)
def test_iss_on_other_boards(link, solutions):
    assert count(snakeasp.load(link)) == solutions
