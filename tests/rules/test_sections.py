"""The sections of a user's own rule file."""

import pytest

import snakeasp
from tests.support import errors, run, run_json, write

LOW = """
    %*
    format: 2
    summary: The cell holds 1 or 2.
    fields: {cell: cell}
    examples:
      - {size: 4, rules: {low: r1c1}, solution_count: 144}
    *%
    fine(Clue) :- low_cell(Clue,Cell), value(Cell,Digit), Digit <= 2, not hopeless(Digit).
    broken(Clue) :- low(Clue), not fine(Clue).

    %% speed
    hopeless(3..4).
"""
PUZZLE = "{size: 4, rules: {low: r1c1}}"
EACH = 288 // 4


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.fixture
def copy(tmp_path):
    write(tmp_path / "p.yaml", PUZZLE)
    return write(tmp_path / "low.lp", LOW)


def counted(copy, **options):
    result = snakeasp.count(snakeasp.load(copy.with_name("p.yaml")), **options)
    return result.count, any("speed section" in note for note in result.notes)


def test_plain_leaves_speed_out(copy):
    edit(copy, "hopeless(3..4)", "hopeless(2..4)")
    assert counted(copy) == (EACH, False)
    assert counted(copy, plain=True) == (2 * EACH, False)
    assert run_json("count", copy.with_name("p.yaml"), "--plain")[1][0]["count"] == 2 * EACH


def test_in_format_1_a_section_line_is_a_comment(copy):
    edit(copy, "hopeless(3..4)", "hopeless(2..4)")
    edit(copy, "format: 2", "format: 1")
    assert counted(copy, plain=True) == (EACH, False)


def test_a_section_line_in_a_block_comment_opens_nothing(copy):
    edit(copy, "hopeless(3..4)", "hopeless(2..4)")
    edit(copy, "%% speed", "%*\n%% speed\n*%")
    assert counted(copy, plain=True) == (EACH, False)


def test_a_speed_section_with_a_fingerprint_is_left_out_with_a_note(copy):
    edit(copy, "Digit <= 2", "Digit <= 3")
    edit(copy, "%% speed", "%% speed\n% Written for the rules with the fingerprint 637e3f26.")
    assert counted(copy) == (3 * EACH, True)


@pytest.mark.parametrize(
    "comment",
    [
        "%% helpers",
        "%%%% Notes %%%%",
        "%* A licence, or the like. *%",
        "%*\nformat: see below\n*%",
        "%*\ndraw: {shape: circle, at: nothing}\n*%",
        "%* outer %* inner *% outer *%",
        "%* 50% of the digits *%",
        "% a *% or a %* in a line",
    ],
)
@pytest.mark.parametrize("place", ["%*\nformat", "broken(Clue) :-", "hopeless(3..4)."])
def test_any_comment_may_stand_anywhere(copy, comment, place):
    edit(copy, place, f"{comment}\n{place}")
    assert counted(copy) == counted(copy, plain=True) == (2 * EACH, False)


def test_the_header_may_go_on_below_the_logic_and_the_logic_below_that(copy):
    edit(copy, "examples:\n  - {size: 4, rules: {low: r1c1}, solution_count: 144}\n", "")
    rest = "%* header, continued\nexamples: {size: 4, rules: {low: r1c1}, solution_count: 72}\n*%"
    edit(copy, "%% speed", f"{rest}\n:- value(r1c1,1).\n%% speed")
    assert run("test", copy).returncode == 0
    edit(copy, "examples", "summary: Again.\nexamples")
    (message,) = errors(copy.with_name("p.yaml"))
    assert "low.lp:10: 'summary' is repeated (first on line 3)" in message


def test_since_means_nothing(copy):
    edit(copy, "fields: {cell: cell}", "since: 2\nfields: {cell: {type: cell, since: 2}}")
    edit(copy, "examples:", "exports:\n  fine(Clue): {since: 2, about: It holds.}\nexamples:")
    assert counted(copy) == (2 * EACH, False)


def test_an_example_runs_with_and_without_speed(copy):
    assert run("test", copy).returncode == 0
    edit(copy, "hopeless(3..4)", "hopeless(2..4)")
    done = run("test", copy)
    assert done.returncode == 3
    assert "with speed, expected 144 solutions, found 72" in done.stdout


def test_a_rule_that_is_not_whole_without_speed_fails(tmp_path):
    text = LOW.replace("Digit <= 2, ", "")
    done = run("test", write(tmp_path / "low.lp", text))
    assert done.returncode == 3
    assert "without speed, expected 144 solutions, found 288" in done.stdout


def test_as_many_solutions_are_not_yet_the_same(tmp_path):
    other = "hopeless(1..2). fine(Clue) :- low_cell(Clue,Cell), at_least(Cell,3)."
    done = run("test", write(tmp_path / "low.lp", LOW.replace("hopeless(3..4).", other)))
    assert (done.returncode, "but not the same" in done.stdout) == (3, True)
