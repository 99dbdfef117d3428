"""What the marks of a drawing are read as, and when that earns a verdict."""

import json

import pytest
import yaml

import snakeasp
from snakeasp.api.converting import convert
from tests.formats.links.samples import (
    SOLUTION,
    circle,
    fpuzzles_link,
    line,
    lines,
    through,
)
from tests.formats.links.samples import drawing_with as link
from tests.support import count, read, run, run_json, write

GREEN, PURPLE, ORANGE = "#67f067", "#f067f0", "#ffa600"

# In SOLUTION, 1234 3412 2143 4321, these cells hold 1 3, and 3 2 4.
APART = through("r1c1 r2c1", GREEN)
RUN = through("r1c3 r2c4 r3c3", GREEN)
BULB = circle(0.5, 0.5, 0.8, "#ccc")
THERMO = {"lines": [through("r1c1 r1c2 r1c3", "#ccc", 20)], "underlays": [BULB]}
CAGE = {"cages": [{"cells": [[0, 1], [1, 1], [1, 2]], "value": 7}]}
WHITE_DOT = circle(0.5, 1, 0.3, "#fff", borderColor="#000")
BLACK_DOT = circle(1.5, 3, 0.3, "#000")


def draft(*arguments, **keys):
    return yaml.safe_load(convert(link(*arguments, **keys)).text)


def text(down, right, words, **fields):
    return {"center": [down, right], "text": words, **fields}


@pytest.mark.parametrize(
    ("rules", "marks", "clues"),
    [
        ("", {"lines": [APART]}, {"whispers": "r1c1 r2c1"}),
        (
            "Neighbouring digits along a green line have a difference of at least three.",
            {"lines": [APART]},
            {"whispers": {"cells": "r1c1 r2c1", "difference": 3}},
        ),
        ("Green lines are palindromes.", {"lines": [RUN]}, {"palindromes": "r1c3 r2c4 r3c3"}),
        (
            "Green lines:\nA set of consecutive digits, in any order.",
            {"lines": [RUN]},
            {"renbans": "r1c3 r2c4 r3c3"},
        ),
        ("The green line is only decoration.", {"lines": [APART]}, None),
        (
            "Digits increase or stay the same along a thermometer.",
            THERMO,
            {"slow_thermos": "r1c1 r1c2 r1c3"},
        ),
        (
            "Digits in a cage cannot repeat. Cages show their sums.",
            CAGE,
            {"killer_cages": {"cells": "r1c2 r2c2 r2c3", "sum": 7}},
        ),
        ("Cages show their sums.", CAGE, {"sums": {"cells": "r1c2 r2c2 r2c3", "sum": 7}}),
        (
            "Black dots join consecutive digits, and white dots digits in a 1:2 ratio.",
            {"overlays": [WHITE_DOT, BLACK_DOT]},
            {"black_dots": "r1c1 r1c2", "white_dots": "r2c3 r2c4"},
        ),
        (
            "A white dot joins consecutive digits. All dots are given.",
            {"overlays": [WHITE_DOT]},
            {"white_dots": "r1c1 r1c2", "negative_white_dots": True},
        ),
        (
            "A white dot joins consecutive digits. Not all possible dots are given.",
            {"overlays": [WHITE_DOT]},
            {"white_dots": "r1c1 r1c2"},
        ),
        (
            "Digits separated by a V sum to 5.",
            {"overlays": [circle(0.5, 2, 0.3, "#fff"), text(0.5, 2, "V")]},
            {"v_pairs": "r1c2 r1c3"},
        ),
        (
            "An inequality sign points to the smaller digit.",
            {"overlays": [text(1, 0.5, ">", angle=270)]},
            {"inequalities": "r2c1 r1c1"},
        ),
        (
            "Sandwich: a clue outside is the sum of the digits between the 1 and the 4.",
            {"overlays": [text(0.5, -0.5, "5")]},
            {"sandwiches": {"cell": "r1c0", "sum": 5}},
        ),
        (
            "",
            {"overlays": [text(-0.5, -0.5, "10")], "arrows": [line([-0.3, -0.3], [0, 0])]},
            {"little_killers": {"cell": "r0c0", "direction": "down_right", "sum": 10}},
        ),
        ("Identical digits cannot be a knight's move apart.", {}, {"anti_knight": True}),
    ],
    ids=lambda value: value[:45] if isinstance(value, str) else "",
)
def test_the_text_gives_the_meaning_and_the_look_only_stands_in(rules, marks, clues):
    drafted = draft(f"Normal sudoku rules apply. {rules}", **marks)
    assert drafted.get("rules") == clues
    assert "notes" not in drafted


@pytest.mark.parametrize(
    ("rules", "marks"),
    [
        ("The digits on a green line add up to a square.", {"lines": [APART]}),
        ("Adjacent digits on a green line differ by at most 2.", {"lines": [APART]}),
        ("Adjacent digits on a green line differ by exactly 2.", {"lines": [APART]}),
        ("Digits on a thermometer decrease from its bulb.", THERMO),
        ("Digits joined by a white dot are not consecutive.", {"overlays": [WHITE_DOT]}),
        ("Each line is a renban or a palindrome.", {"lines": [RUN]}),
        ("Equal digits may be a knight's move apart only in one box.", {}),
    ],
    ids=lambda value: value[:45] if isinstance(value, str) else "",
)
def test_a_reading_that_only_happens_to_fit_the_solution_is_not_taken(rules, marks):
    drafted = draft(rules, SOLUTION, **marks)
    assert "rules" not in drafted
    assert f"the sentence: {rules}" in drafted["notes"]


@pytest.mark.parametrize("further", ["Each green line has a 5.", "All green lines have one sum."])
def test_a_further_sentence_about_marks_that_are_read_is_not_passed_over(further):
    drafted = draft(f"Green lines are German whispers. {further}", lines=[APART])
    assert drafted["rules"] == {"whispers": "r1c1 r2c1"}
    assert drafted["notes"] == [f"the sentence: {further}"]


def test_the_solution_strikes_out_one_family_and_the_draft_says_why():
    marks = [through("r1c1 r1c2", GREEN), through("r1c3 r2c4 r3c3", PURPLE)]
    written = convert(link("Purple lines are renbans.", SOLUTION, lines=marks)).text
    assert "# - read the purple lines as renbans, from 'Purple lines are renbans.'" in written
    assert "# - the green lines as whispers: left out, as the stored solution breaks" in written
    drafted = yaml.safe_load(written)
    assert drafted["rules"] == {"renbans": "r1c3 r2c4 r3c3"}
    assert drafted["notes"] == ["green line along r1c1 r1c2"]


def test_a_name_goes_to_the_kind_of_mark_that_it_stands_with():
    rules = "Renban lines: a set of consecutive digits.\nDigits in a cage do not repeat."
    cages = [{"cells": [[0, 0], [0, 1]]}]
    drafted = draft(rules, lines=[RUN], cages=cages)
    assert drafted["rules"] == {"renbans": "r1c3 r2c4 r3c3", "killer_cages": "r1c1 r1c2"}


def test_shades_that_the_text_tells_apart_stay_apart():
    marks = [through("r1c1 r2c1", "#ff0000"), through("r1c3 r2c4 r3c3", ORANGE)]
    drafted = draft("Red lines are palindromes. Orange lines are renbans.", lines=marks)
    assert drafted["rules"] == {"palindromes": "r1c1 r2c1", "renbans": "r1c3 r2c4 r3c3"}


@pytest.mark.parametrize(
    "strokes",
    [
        [line([0.5, 0.8], [0.5, 1.5], [1.3, 2.3], color=PURPLE)],
        [line([0.5, 0.5], [0.5, 1.5], [1, 2], [1.5, 2.5], color=PURPLE)],
        [through("r1c1 r1c2", PURPLE), through("r2c3 r1c2", PURPLE)],
        [{"d": "M32 32L96 32L160 96", "color": PURPLE, "thickness": 10}],
    ],
    ids=["short of the centres", "through a corner", "split", "a path"],
)
def test_a_line_is_read_as_it_looks(strokes):
    assert draft("Lines are zippers.", lines=strokes)["rules"] == {"zippers": "r1c1 r1c2 r2c3"}


def test_a_branching_line_is_one_renban_and_has_a_sum_for_each_region():
    fork = [through("r2c1 r2c2 r2c3", PURPLE), through("r2c2 r1c2", PURPLE)]
    assert draft(lines=fork)["rules"] == {"renbans": "r2c1 r2c2 r2c3 r1c2"}
    fork = [through("r1c1 r1c2 r1c3 r1c4", PURPLE), through("r1c2 r2c2", PURPLE)]
    drafted = draft("Lines are region sum lines.", lines=fork)
    assert drafted["rules"] == {"equal_sums": [["r1c1 r1c2 r2c2", "r1c3 r1c4"]]}
    assert "whether the purple lines branch, or only share cells" in drafted["caveats"]


def test_a_maze_wall_is_listed_by_its_edges_even_on_a_box_border():
    walls = [line([0, 2], [2, 2], color="#000", thickness=12), line([3, 0], [3, 1], color=GREEN)]
    assert draft(lines=walls)["notes"] == [
        "black wall along r1c2|r1c3 r2c2|r2c3",
        "green wall along r3c1|r4c1",
    ]


def test_a_sign_between_two_cages_compares_their_sums():
    cages = [{"cells": [[0, 0], [0, 1]]}, {"cells": [[0, 2], [1, 2]]}]
    rules = "The signs between cages compare their sums."
    puzzle = snakeasp.loads(convert(link(rules, cages=cages, overlays=[text(0.5, 2, "<")])).text)
    grids = []
    snakeasp.count(read("size: 4"), on_solution=lambda solution: grids.append(solution.grid))
    assert count(puzzle) == sum(g[0][0] + g[0][1] < g[0][2] + g[1][2] for g in grids)


def test_other_digits_come_from_the_text_and_a_partial_solution_is_kept():
    drafted = draft("Place the digits 0-3 in each row, column and box.", "0123230110??32..", "0")
    assert drafted["digits"] == "0-3"
    assert drafted["grid"].split()[0] == "0..."
    assert drafted["solution"]["grid"].split() == ["0123", "2301", "10..", "32.."]
    assert "notes" not in drafted


def test_a_users_rule_is_recognised_by_its_own_header(tmp_path):
    rule = """
        %*
        format: 2
        summary: The ends of a twin line are equal.
        fields: {cells: {type: cells, min: 2}}
        looks: {mark: line, names: [twin line], says: [ends ... equal]}
        *%
        broken(Clue) :-
            twins_cells(Clue,1,First), twins_cells(Clue,Index,Last),
            not twins_cells(Clue,Index+1,Next) : cell(Next);
            value(First,Digit), not value(Last,Digit).
        """
    write(tmp_path / "twins.lp", rule)
    marks = [through("r1c1 r1c2 r2c3", GREEN)]
    source = link("The ends of a green line are equal.", SOLUTION, lines=marks)
    drafted = yaml.safe_load(convert(source, encodings=[tmp_path]).text)
    assert drafted["rules"] == {"twins": "r1c1 r1c2 r2c3"}
    unconfirmed = link("The ends of a green line are equal.", lines=marks)
    assert snakeasp.loads(unconfirmed, encodings=[tmp_path]).is_draft
    worded = rule.replace("equal]}", "equal], wordings: the ends of <mark> are equal}")
    write(tmp_path / "twins.lp", worded)
    assert not snakeasp.loads(unconfirmed, encodings=[tmp_path]).is_draft
    for wording, fault in ("the (ends", "do not pair up"), ("the <marks>", "'mark'"):
        write(tmp_path / "twins.lp", worded.replace("the ends of <mark>", wording))
        with pytest.raises(snakeasp.PuzzleError, match=f"twins.lp:.*{fault}"):
            snakeasp.loads("size: 4\nrules: {twins: r1c1 r1c2}", encodings=[tmp_path])


def test_the_cosmetics_of_an_f_puzzles_link_are_read_by_its_text():
    drawn = lines("r1c3 r2c4 r3c3", outlineC=GREEN, width=0.3)
    source = fpuzzles_link(ruleset="Green lines are renbans.", line=drawn)
    assert [clue.rule for clue in snakeasp.load(source).clues] == ["renbans"]
    doubtful = fpuzzles_link(ruleset="Green lines are renbans, on Sundays.", line=drawn)
    assert not snakeasp.load(doubtful).clues


# These givens leave two solutions, of which only SOLUTION has r1c1 < r1c2 < r1c3.
GIVENS = "..343412..434321"


def test_a_drawing_that_is_read_wholly_gets_a_verdict_that_states_its_reading():
    status, (result,) = run_json("solve", link(givens=GIVENS, **THERMO))
    assert (status, result["status"]) == (0, "unique")
    assert result["notes"] == ["read the grey thermometers as thermos, by their usual look"]
    assert result["caveats"] == [
        "whether the grey thermometers are thermos, which only their look says"
    ]


def test_a_drawing_that_is_read_in_part_needs_its_solution_to_be_the_only_one():
    rules = "Digits increase along thermometers. Wombats dislike primes."
    status, (result,) = run_json("solve", link(rules, SOLUTION, GIVENS, **THERMO))
    assert (status, result["caveats"]) == (0, ["the sentence 'Wombats dislike primes.'"])
    for command in ("solve",), ("solve", "--first"), ("count",):
        for source in link(rules, None, GIVENS, **THERMO), link(rules, SOLUTION, GIVENS):
            done = run(*command, source)
            assert (done.returncode, done.stdout) == (2, "")
            assert "snakeasp convert" in done.stderr


@pytest.mark.parametrize(
    ("rules", "status"),
    [
        ("Digits increase along a thermometer from the bulb towards the tip.", 0),
        ("Digits increase along a thermometer towards the bulb.", 2),
        ("Digits increase along a thermometer from the tip.", 2),
        ("Digits increase or stay the same along a thermometer, starting at the tip.", 2),
        ("Digits increase along some thermometers.", 2),
        ("Along some of the grey thermometers, digits increase.", 2),
    ],
)
def test_small_words_that_change_a_rule_are_not_passed_over(rules, status):
    assert run("solve", link(rules, None, GIVENS, **THERMO)).returncode == status


@pytest.mark.parametrize(
    "command",
    [
        ["candidates"],
        ["check"],
        ["test"],
        ["steps"],
        ["redundant"],
        ["suggest"],
        ["explain", "r1c1=2"],
    ],
    ids=str,
)
def test_the_workbench_answers_on_such_a_drawing_only_where_solve_does(command, tmp_path):
    name, *more = command
    rules = "Digits increase along thermometers. Wombats dislike primes."
    file = write(tmp_path / "link.json", link(rules, SOLUTION, GIVENS, **THERMO))
    assert run(name, file, *more).returncode == 0
    for solution in SOLUTION, None:
        done = run(name, write(file, link(rules, solution, GIVENS)), *more)
        assert done.returncode == 2
        assert "snakeasp convert" in done.stderr or (name in ("check", "test") and not solution)
        assert name == "test" or not done.stdout


@pytest.mark.parametrize(
    ("rules", "marks"),
    [
        ("Digits on a thermometer increase to the bulb.", THERMO),
        ("The digit in row 1 column 1 is 4.", {}),
        ("Any two digits on a green line differ by at least 2.", {"lines": [RUN]}),
        (
            "Every pair of consecutive digits is separated by a white dot.",
            {"overlays": [WHITE_DOT]},
        ),
        ("Purple lines and white dots join consecutive digits.", {"overlays": [WHITE_DOT]}),
        ("Digits increase along thermometers, for example r1c1 is 2.", THERMO),
        ("Digits in a cage sum to -7.", CAGE),
        ("Lines are renbans.", {"lines": [APART, through("r3c1 r4c1", PURPLE)]}),
        ("Cages show their sums.", {"lines": [APART], **CAGE}),
        ("", {"lines": [through("r1c3 r2c4 r3c3", "#40e0d0")]}),
    ],
    ids=lambda value: value[:45] if isinstance(value, str) else "",
)
def test_a_guess_gets_no_verdict_without_a_stored_solution(rules, marks):
    done = run("solve", link(rules, **marks))
    assert (done.returncode, done.stdout) == (2, "")


def test_a_guess_that_the_stored_solution_confirms_has_no_caveat():
    rules = "Starting at the bulb, the digits along each thermometer are increasing."
    assert run("solve", link(rules, None, GIVENS, **THERMO)).returncode == 2
    status, (result,) = run_json("solve", link(rules, SOLUTION, GIVENS, **THERMO))
    assert (status, result["status"], result.get("caveats")) == (0, "unique", None)
    assert "# - only guessed, so check the sentence" in convert(link(rules, **THERMO)).text


def test_a_drawing_that_is_matched_is_drafted_without_a_caveat():
    assert "caveats" not in draft("Normal sudoku rules apply.")
    assert "caveats" not in draft("Digits increase along a thermometer.", **THERMO)


def test_a_sentence_about_one_cell_is_not_taken_for_the_usual_rules():
    rules = "The digit in row 1 column 1 is 4."
    assert draft(rules, SOLUTION)["notes"] == [f"the sentence: {rules}"]


def test_a_declared_link_takes_no_guess_that_nothing_confirms():
    drawn = lines("r1c3 r2c4 r3c3", outlineC=GREEN, width=0.3)
    rules = "Any two digits on a green line differ by at least 2."
    puzzle = snakeasp.load(fpuzzles_link(ruleset=rules, line=drawn))
    assert not puzzle.clues
    assert "any rule that is only in the rules text" in puzzle.caveats


@pytest.mark.parametrize("rules", ["Each line has a distinct colour.", "Lines increase in width."])
def test_no_rule_is_taken_from_a_sentence_about_something_else(rules):
    assert "rules" not in draft(rules, SOLUTION, **THERMO)


def test_a_thermometer_may_have_two_tones_and_is_never_a_line_by_its_look():
    stem = [through("r1c1 r1c2 r1c3", "#83dca9", 19)]
    rules = "Digits increase along a thermometer from the bulb."
    drafted = draft(rules, SOLUTION, lines=stem, underlays=[circle(0.5, 0.5, 0.8, "#07b953")])
    assert drafted["rules"] == {"thermos": "r1c1 r1c2 r1c3"}
    assert "rules" not in draft(rules, SOLUTION, lines=stem, underlays=[BULB])


def test_all_lines_are_those_of_every_colour():
    marks = [through("r1c1 r1c2", PURPLE), through("r2c1 r2c2", ORANGE), APART]
    drafted = draft("All lines are renban lines.", lines=marks)
    assert drafted["rules"] == {"renbans": ["r1c1 r1c2", "r2c1 r2c2", "r1c1 r2c1"]}


def test_colours_have_names_that_tell_them_apart():
    paints = {
        "green": "#a3e048",
        "orange": "#eb7532",
        "dark brown": "#5c3317",
        "medium brown": "#8b5a2b",
        "light brown": "#c4a484",
        "#3060e0 blue": "#3060e0",
        "#3070d0 blue": "#3070d0",
    }
    marks = [through("r1c1 r1c2", paint) for paint in paints.values()]
    notes = draft("Lines are a secret.", lines=marks)["notes"]
    assert notes[:-1] == [f"{name} line along r1c1 r1c2" for name in paints]


def test_a_white_spot_is_a_mark_on_a_colour_and_is_named_even_on_white():
    spot, ground = circle(0.5, 0.5, 0.46, "#fff"), circle(2, 2, 4, "#d5f1ff", rounded=False)
    drafted = draft(underlays=[ground, spot])
    assert "white circle at r1c1" in drafted["notes"]
    assert drafted["publish"]["cosmetics"][1]["fill"] == "#ffffff"
    assert "left out 1 white circle" in snakeasp.loads(link(underlays=[spot])).notes[0]


@pytest.mark.parametrize("more", [{}, CAGE], ids=["alone", "beside another rule"])
def test_a_clue_that_the_solution_strikes_out_is_kept_as_a_comment(more):
    marks = {**THERMO, "underlays": [circle(0.5, 2.5, 0.8, "#ccc")], **more}
    written = convert(link("Digits increase along a thermometer.", SOLUTION, **marks)).text
    assert "thermos" not in yaml.safe_load(written).get("rules", ())
    restored = written.replace("# rules:", "rules:").replace("#   thermos:", "  thermos:")
    assert yaml.safe_load(restored)["rules"]["thermos"] == "r1c3 r1c2 r1c1"


def test_a_refusal_keeps_the_givens():
    done = run("convert", link("Place 1 and 2 twice in each row.", "1122221111222211", "1....2"))
    assert yaml.safe_load(done.stdout)["grid"].split() == ["1...", ".2..", "....", "...."]


def test_a_chain_of_inequalities_in_the_text_is_no_markup():
    assert draft("<i>Here</i> A<B>C.")["description"] == "Here A<B>C."


def test_unread_marks_are_drawn_as_the_link_draws_them(tmp_path):
    source = link("A secret.", lines=[through("r1c1 r1c2", "#111213")])
    assert run("draw", source, "-o", tmp_path / "draft.svg").returncode == 0
    assert "#111213" in (tmp_path / "draft.svg").read_text()


def test_a_refused_drawing_still_gives_what_it_holds():
    data = {"cells": [[{}] * 3] * 2, "lines": [APART], "metadata": {"title": "T", "rules": "R"}}
    done = run("convert", json.dumps(data))
    assert done.returncode == 2
    assert "6 cells in 2 rows of 3" in done.stderr
    held = {"title": "T", "description": "R", "notes": ["green line along r1c1 r2c1"]}
    assert yaml.safe_load(done.stdout) == held
