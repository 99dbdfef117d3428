"""Sections, and the guard that keeps a speed section from an edited rule."""

import pytest

import snakeasp
from tests.support import count, errors, run, run_json, write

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
    """A copy of the rule, which knows what its speed section was written for."""
    write(tmp_path / "own" / "low.lp", LOW)
    write(tmp_path / "p.yaml", PUZZLE)
    return snakeasp.copy_rule(snakeasp.find_rule("low", beside=tmp_path / "own"), tmp_path)


def counted(copy, **options):
    result = snakeasp.count(snakeasp.load(copy.with_name("p.yaml")), **options)
    return result.count, any("without the speed" in note for note in result.notes)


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


def test_a_misspelt_section_is_refused(copy):
    edit(copy, "%% speed", "%% sped")
    (message,) = errors(copy.with_name("p.yaml"))
    assert message.endswith("low.lp:11: there is no section 'sped'; did you mean 'speed'?")


def test_an_edited_rule_runs_without_its_speed_section_and_says_so(copy):
    edit(copy, "Digit <= 2", "Digit <= 3")
    assert counted(copy) == (3 * EACH, True)


def test_a_rule_that_is_added_to_in_a_later_section_counts_as_edited(copy):
    addition = "fine(Clue) :- low_cell(Clue,Cell), value(Cell,3), not hopeless(3)."
    copy.write_text(f"{copy.read_text()}%% story\n{addition}\n")
    assert counted(copy) == (3 * EACH, True)


def test_a_constraint_at_the_end_of_the_file_counts_as_an_edit(copy):
    copy.write_text(f"{copy.read_text()}%% story\n:- value((1,1),2), not hopeless(3).\n")
    assert counted(copy) == (EACH, True)


def test_comments_and_layout_are_no_edit(copy):
    edit(copy, "Digit <= 2,", "Digit<=2, % two at most\n   ")
    edit(copy, "The cell holds", "This cell has")
    assert counted(copy) == (2 * EACH, False)


def test_a_speed_section_that_no_longer_fits_is_no_error(copy):
    edit(copy, "hopeless(3..4).", "hopeless(3..4). :- low(Clue), not fine(Clue).")
    copy.write_text(copy.read_text().replace("fine(", "good(", 2))
    assert counted(copy) == (2 * EACH, True)


def test_an_edit_to_the_core_takes_the_speed_from_the_rules_on_it(copy):
    core = snakeasp.copy_rule(snakeasp.find_rule("sudoku_core"), copy.parent)
    assert counted(copy) == (2 * EACH, False)
    edit(core, "*%", "*%\n:- value((1,1),1).")
    assert counted(copy) == (EACH, True)


def test_a_copy_brings_the_provider_that_holds_the_logic(tmp_path):
    assert run("rules", "snake_regions", "--copy", cwd=tmp_path).returncode == 0
    assert {"snake_regions", "snake_chaos"} <= {path.stem for path in tmp_path.iterdir()}


def test_a_library_that_was_copied_before_stays_as_it_is(tmp_path):
    snakeasp.copy_rule(snakeasp.find_rule("white_dots"), tmp_path)
    library = tmp_path / "digit_pairs.lp"
    library.write_text(edited := library.read_text() + "% mine\n")
    snakeasp.copy_rule(snakeasp.find_rule("black_dots"), tmp_path)
    assert library.read_text() == edited
    puzzle = write(tmp_path / "p.yaml", "{size: 4, rules: {black_dots: r1c1 r1c2}}")
    assert count(snakeasp.load(puzzle)) == 288 * 4 // 12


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


def test_speed_that_fits_an_edit_is_taken_back(copy):
    edit(copy, "Digit <= 2", "Digit <= 1")
    assert counted(copy) == (EACH, True)
    assert snakeasp.accept_speed(copy, puzzles=4).passed
    assert counted(copy) == (EACH, False)


def test_speed_that_does_not_fit_stays_out_and_the_puzzle_that_shows_it_is_given(copy):
    edit(copy, "Digit <= 2", "Digit <= 3")
    before = copy.read_text()
    done = run("test", "--accept", copy)
    assert (done.returncode, copy.read_text()) == (3, before)
    text, _, givens = done.stdout.strip().partition("of the puzzle ")[2].partition(" --given ")
    puzzle = write(copy.with_name("found.yaml"), text)
    trusting = write(copy.parent / "trusting" / "found.yaml", text)
    write(trusting.with_name("low.lp"), LOW.replace("Digit <= 2", "Digit <= 3"))
    plain, fast = (
        run_json("count", each, "--given", givens)[1][0]["count"] for each in (puzzle, trusting)
    )
    assert fast < plain
