"""The workbench from the command line, with users' own rules and hidden structure."""

import json

import pytest

import snakeasp
from tests.solver.test_limits import HARD_TO_PROVE, SLOW_TO_GROUND
from tests.support import ROOT, read, run, run_json, write

LINE = "1.....12.14.4..."
SOLUTION = "1234341221434321"
LUNCH = ROOT / "tests/cases/puzzles/hungry_snakes/two-snakes-at-lunch.yaml"
SNAKES = ROOT / "puzzles/chaos_snakes/small-snakes.yaml"
RAT_RUN = ROOT / "puzzles/published/rat-run-1.yaml"
BAD_CAGE = """\
size: 4
rules:
  thermos: r4c1 r4c2
  killer_cages: {cells: r1c2 r2c2 r2c3, sum: 4}
"""


def named(clues):
    return [(clue["rule"], clue["index"]) for clue in clues]


def test_explain_names_only_the_impossible_cage():
    status, (report,) = run_json("explain", "-", stdin=BAD_CAGE)
    cage = {"rule": "killer_cages", "index": 1, "cells": ["r1c2", "r2c2", "r2c3"], "line": 4}
    assert (status, report["conflict"], report["minimal"]) == (0, [cage], True)
    text = run("explain", "-", stdin=BAD_CAGE).stdout
    assert "│ .  [.]│[.]  . │" in text
    assert "line 4: killer_cages 1 (cells r1c2 r2c2 r2c3, sum 4)" in text
    assert "snakeasp explain" in run("solve", "-", stdin=BAD_CAGE).stdout


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["explain", LINE], 3),
        (["explain", LINE, "r1c2=2"], 3),
        (["explain", LINE, "r1c2=1"], 0),
        (["explain", LINE, "r1c2=9"], 2),
        (["check", LINE, SOLUTION], 0),
        (["check", LINE, SOLUTION[::-1].replace("1", "z")], 2),
        (["check", LINE, "2" + "." * 15], 3),
        (["check", LINE], 2),
        (["candidates", "11" + "." * 14], 0),
        (["redundant", LINE], 0),
        (["redundant", "1" + "." * 15], 3),
    ],
)
def test_exit_statuses(arguments, status):
    assert run(*arguments).returncode == status


def test_a_rule_and_an_asp_block_can_be_blamed(tmp_path):
    header = "%*\nformat: 1\nsummary: Ones.\nfields: {cell: cell}\n*%\n"
    write(tmp_path / "ones.lp", header + ":- ones_cell(_,Cell), not value(Cell,1).")
    text = "size: 4\nrules: {ones: r1c1 r4c4, anti_king: false}\nasp: ':- value(r1c1,1).'"
    _, (report,) = run_json("explain", write(tmp_path / "p.yaml", text))
    assert named(report["conflict"]) == [("ones", None), ("asp", 1)]


@pytest.mark.parametrize(
    "code",
    ["not value(r1c1,1).", "D = 2 :- value(r1c1,D).", "broken(me) :- value(r1c1,1).", "#false."],
)
def test_an_asp_block_is_blamed_however_it_forbids(code):
    puzzle = read(f"size: 4\nasp: '{code}'")
    assert [clue.rule for clue in snakeasp.explain(puzzle, {(1, 1): 1}).conflict] == ["asp"]
    assert [each.clue.rule for each in snakeasp.check(puzzle, SOLUTION).broken] == ["asp"]


def test_check_accepts_what_solve_finds_when_a_rule_names_chaos_regions():
    puzzle = read(f"regions: chaos\ngrid: '{SOLUTION}'\nasp: ':- not region(2,r1c4).'")
    assert snakeasp.check(puzzle, snakeasp.solve(puzzle, first=True).solutions[0]).valid


def test_check_tells_the_story_of_a_feeding():
    text = LUNCH.read_text().replace("size: 37", "size: 40")
    done = run("check", "-", stdin=text)
    assert done.returncode == 3
    assert "red reaches its door at step 8 with size 37, not 40" in done.stdout


def test_check_names_repeats_and_the_given_beside_them():
    _, (report,) = run_json("check", LINE, "2" + SOLUTION[1:])
    assert named(report["broken"]) == [("column", 1), ("box", 1), ("row", 1), ("given", 1)]
    assert report["broken"][0]["cells"] == ["r1c1", "r3c1"]


@pytest.mark.parametrize("path", [LUNCH, SNAKES, RAT_RUN], ids=lambda path: path.stem)
def test_check_takes_a_puzzle_file_or_the_output_of_solve(tmp_path, path):
    puzzle = snakeasp.load(path)
    output = write(
        tmp_path / "out.json",
        json.dumps(snakeasp.to_json(puzzle, snakeasp.solve(puzzle, trace=True), codes=["r1"])),
    )
    assert [snakeasp.check(puzzle, each).valid for each in (None, path, output)] == [True] * 3


@pytest.mark.parametrize(
    ("path", "attempt", "rules"),
    [
        (LUNCH, "snakes: {red: r4c4 r3c4 r3c5}", {"hungry_snakes"}),
        (RAT_RUN, "routes: [{cells: r1c3 r2c3}]", {"solution"}),
        (
            SNAKES,
            "regions: AAABBB AAABBB CCCCCC DDDDDD EEEEEE FFFFFF",
            {"snake_regions", "diamonds"},
        ),
        (SNAKES, "regions: AAAAAB ABBBBB CCCCCC DDDDDD EEEEEF FFFFFE", {"region"}),
    ],
)
def test_check_holds_hidden_structure_too(tmp_path, path, attempt, rules):
    result = snakeasp.check(snakeasp.load(path), write(tmp_path / "attempt.yaml", attempt))
    assert result.valid is False
    assert {breach.clue.rule for breach in result.broken} >= rules


def test_candidates_as_pencil_marks_with_the_deciding_givens():
    done = run("candidates", ".2.4.4.221434321")
    assert "│ 13   2  │ 13   4  │" in done.stdout
    assert "would make it unique: r1c1=1 r1c1=3 r1c3=1" in done.stdout
    _, (report,) = run_json("candidates", ".2.4.4.221434321")
    assert (report["candidates"][0], report["complete"]) == ([[1, 3], [2], [1, 3], [4]], True)


def test_candidates_show_the_cells_that_are_surely_marked():
    code = "{ lit((1,Column)) } :- column(Column). :- not lit(r1c2)."
    assert snakeasp.candidates(read(f"grid: {LINE}\nasp: '{code}'")).certain == {"lit": ((1, 2),)}


def test_a_rule_that_is_not_needed_is_listed_apart():
    _, (report,) = run_json("redundant", "-", stdin=f"grid: {LINE}\nrules: {{boxes: true}}")
    assert named(report["redundant_rules"]) == [("boxes", 1)]


def test_minimize_writes_a_puzzle_and_never_over_its_input(tmp_path):
    path = write(tmp_path / "p.yaml", f"# mine\ngrid: '{SOLUTION}'\nnotes: keep me")
    smaller = snakeasp.loads(run("redundant", path, "--minimize").stdout)
    assert len(smaller.clues) <= 6
    assert snakeasp.solve(smaller) == snakeasp.solve(snakeasp.load(path))
    assert run("redundant", path, "--minimize", "-o", path).returncode == 2
    assert len(snakeasp.load(path).clues) == 16
    assert run("redundant", path, "--minimize", "-o", path, "--force").returncode == 0
    assert snakeasp.load(path).clues == smaller.clues
    assert {"# mine", "notes: keep me"} <= set(path.read_text().split("\n"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "text", "expected"),
    [
        ("explain", SLOW_TO_GROUND, {"status": "unknown", "minimal": False}),
        ("redundant", SLOW_TO_GROUND, {"redundant": [], "complete": False}),
        ("check", SLOW_TO_GROUND + f"\nsolution: '{SOLUTION}'", {"valid": None}),
        ("candidates", HARD_TO_PROVE, {"complete": False, "deciders_complete": False}),
    ],
    ids=["explain", "redundant", "check", "candidates"],
)
def test_a_stopped_run_claims_nothing_unproved(command, text, expected):
    status, (report,) = run_json(command, "-", "--timeout", 0.5, stdin=text)
    assert (status, report["stopped"]) == (5, "timeout")
    assert {key: report[key] for key in expected} == expected


@pytest.mark.parametrize(
    "arguments",
    [
        ["candidates", ".2.4.4.221434321"],
        ["explain", LINE, "r1c2=1"],
        ["check", LINE, "2" + "." * 15],
    ],
    ids=lambda arguments: arguments[0],
)
def test_answers_can_be_drawn(tmp_path, arguments):
    run(*arguments, "-o", tmp_path / "answer.svg")
    assert "</svg>" in (tmp_path / "answer.svg").read_text()


def test_count_lists_its_solutions_in_one_object_for_each_puzzle():
    _, reports = run_json("count", "--list", "1" + "." * 15, "11" + "." * 14)
    assert [(report["count"], len(report["solutions"])) for report in reports] == [(72, 72), (0, 0)]
    assert len({str(each) for each in reports[0]["solutions"]}) == 72
    assert run("count", "--list", "--limit", 3, "1" + "." * 15).stdout.count("┌") == 3


def test_count_digits_ignores_hidden_structure():
    text = "regions: chaos\ngrid: 1234 3412 214. ...."
    counts = [
        run_json("count", "-", *flag, stdin=text)[1][0]["count"] for flag in ([], ["--digits"])
    ]
    assert counts == [23, 1]


@pytest.mark.parametrize("command", ["solve", "count"])
def test_a_link_whose_own_solution_breaks_a_clue_says_which(command):
    link = {
        "size": 4,
        "grid": [[{}] * 4] * 4,
        "killercage": [{"cells": ["R1C1", "R1C2"], "value": "7"}],
        "solution": list(SOLUTION),
    }
    remarks = run(command, "-", stdin=json.dumps(link)).stderr
    assert "own solution breaks the clues as read" in remarks
    assert "killer_cages 1 (cells r1c1 r1c2, sum 7)" in remarks


def test_keep_names_clues_by_cell_and_refuses_what_is_none():
    done = run("redundant", SOLUTION, "--minimize", "--keep", "r1c1,R1C2", "--keep", "givens:3")
    assert [clue.cells[0] for clue in snakeasp.loads(done.stdout).clues[:3]] == [
        (1, 1),
        (1, 2),
        (1, 3),
    ]
    assert "not to be kept" in run("redundant", SOLUTION, "--keep", "givens").stdout
    for word in "thermos", "givens:17", "r5c5":
        done = run("redundant", SOLUTION, "--minimize", "--keep", word)
        assert (done.returncode, f"no clue here is '{word}'" in done.stderr) == (2, True)
