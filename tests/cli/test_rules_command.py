"""`snakeasp rules`, and a user's rule from its file to its tests."""

from dataclasses import replace

import pytest

import snakeasp
from snakeasp.render.reports.examples import example_text
from snakeasp.rules.built_in import BUILT_IN
from snakeasp.rules.loading.catalogue import find_rule, list_rules
from snakeasp.rules.loading.new_rule import new_rule
from tests.referee import sudoku
from tests.support import RULE_FILES, run, run_json, write

TWINS = """
    %*
    format: 1
    summary: The two cells hold the same digit.
    clue: twin
    fields:
      cells: {type: cells, min: 2, max: 2, about: the twins}
    examples:
      - {size: 4, rules: {twins: r1c1 r1c2}, solution_count: 0}
      - {size: 4, rules: {twins: r1c1 r2c3}, solution_count: 144}
    *%
    broken(Clue) :-
        twin_cells(Clue,1,Cell), twin_cells(Clue,2,Other), value(Cell,D), not value(Other,D).
"""
GRIDS = list(sudoku.grids(4, regions=sudoku.boxes(4)))


def test_a_rule_in_a_folder_is_validated_solved_listed_and_tested(tmp_path):
    write(tmp_path / "twins.lp", TWINS)
    write(tmp_path / "bad.yaml", "size: 4\nrules:\n  twins: r1c1 r2c3 r3c2")
    done = run("solve", "bad.yaml", cwd=tmp_path)
    assert done.returncode == 2
    assert done.stderr.startswith("bad.yaml:3: cells: has 3 cells, and needs exactly 2")

    givens = sudoku.grid_of(["1234", "3...", "2...", "...."])
    fitting = [grid for grid in GRIDS if givens.items() <= grid.items()]
    (grid,) = [each for each in fitting if each[1, 1] == each[2, 4] == each[3, 2]]
    puzzle = "grid: 1234 3... 2... ....\nrules: {twins: [r1c1 r2c4, r2c4 r3c2]}"
    status, (result,) = run_json("solve", write(tmp_path / "good.yaml", puzzle))
    assert (status, result["status"]) == (0, "unique")
    assert result["solutions"][0]["grid"] == list(map(list, sudoku.rows_of(grid, 4)))

    listed = run("rules", cwd=tmp_path).stdout.split("\n\n")[0]
    assert " ".join(listed.split()) == (
        "Your rules in this folder twins The two cells hold the same digit."
    )

    assert sum(each[1, 1] == each[2, 3] for each in GRIDS) == 144
    assert run("test", "twins.lp", cwd=tmp_path).stdout.endswith("2 of 2 passed\n")


def test_the_list_has_every_built_in_rule_under_its_family(tmp_path):
    status, (data,) = run_json("rules", cwd=tmp_path)
    families = {each["name"]: each["family"] for each in data["rules"]}
    assert (status, families["diamonds"], families["sudoku_core"]) == (0, "chaos_snakes", "core")
    left_out = {path.stem for path in RULE_FILES} - set(families)
    assert {(find_rule(name).kind, bool(find_rule(name).needs)) for name in left_out} == {
        ("library", True)
    }
    assert "Chaos snakes\n  diamonds " in run("rules", cwd=tmp_path).stdout


def test_the_list_tells_of_replaced_and_unreadable_files(tmp_path):
    write(tmp_path / "mine" / "deep" / "stones.lp", TWINS)
    write(tmp_path / "scrap.lp", "a :- b.")
    status, (data,) = run_json("rules", "--encodings", "mine", cwd=tmp_path)
    (stones,) = [each for each in data["rules"] if each["name"] == "stones"]
    assert (status, stones["built_in"], stones["family"]) == (0, False, "mine/deep")
    assert data["notes"][0] == "mine/deep/stones.lp takes the place of the built-in stones"
    assert data["notes"][1].startswith("scrap is left out: scrap.lp:1: a rule file starts with")


def test_one_rule_is_told_with_its_fields_a_solvable_example_and_its_file(tmp_path):
    write(tmp_path / "twins.lp", TWINS.replace("the twins", r'"the \e[2J twins"'))
    assert run("rules", "Twins", cwd=tmp_path).stdout == (
        "twins: The two cells hold the same digit.\n\n"
        "A clue may be written as its `cells` alone.\n\n"
        "Fields\n  cells  cells, exactly 2; required; the \\x1b[2J twins\n\n"
        "Example\n  size: 4\n  rules:\n    twins: r1c1 r2c3\n  solution_count: 144\n\n"
        "Facts\n  twin(Clue), twin_cells(Clue,Index,Cell)\n\n"
        "File\n  twins.lp\n"
    )


def meaning(puzzle):
    clues = [replace(clue, line=None) for clue in puzzle.clues]
    code = [rule.code.split() for rule in puzzle.rules]
    return puzzle.layout, puzzle.regions, clues, code, puzzle.solution, puzzle.solution_count


@pytest.mark.parametrize("rule", list_rules().rules, ids=lambda rule: rule.name)
def test_each_example_is_the_same_puzzle_when_it_is_printed(rule):
    assert rule.examples or rule.kind != "rule"
    for number, example in enumerate(rule.examples, 1):
        printed = snakeasp.loads(example_text(replace(rule, examples=(example,))))
        assert meaning(printed) == meaning(snakeasp.load_example(rule.file, number))


def test_a_new_rule_passes_its_examples_whose_counts_are_right(tmp_path):
    assert run("rules", "--new", "evens_in", cwd=tmp_path).returncode == 0
    file = tmp_path / "evens_in.lp"
    assert run("test", file).stdout.endswith("2 of 2 passed\n")
    assert [snakeasp.load_example(file, number).solution_count for number in (1, 2)] == [
        sum(grid[1, 1] % 2 == 0 for grid in GRIDS),
        sum(grid[1, 1] % 2 == grid[1, 2] % 2 == 0 for grid in GRIDS),
    ]


@pytest.mark.parametrize("name", ["cell", "value", "digit", "count", "true"])
def test_a_new_rule_may_be_named_like_a_predicate(tmp_path, name):
    assert snakeasp.verify(snakeasp.load_example(new_rule(name, tmp_path))).passed


def test_a_copy_takes_the_place_of_the_built_in_rule(tmp_path):
    status, (data,) = run_json("rules", "stones", "--copy", "--to", tmp_path)
    copy = tmp_path / "stones.lp"
    assert (status, data["file"]) == (0, str(copy))
    assert copy.read_bytes() == (BUILT_IN / "hungry_snakes" / "stones.lp").read_bytes()
    assert find_rule("stones", beside=tmp_path).file == str(copy)


@pytest.mark.parametrize("arguments", [("mine", "--new"), ("stones", "--copy")])
def test_no_file_is_written_over(tmp_path, arguments):
    file = write(tmp_path / f"{arguments[0]}.lp", "precious")
    done = run("rules", *arguments, "--to", tmp_path)
    assert (done.returncode, file.read_text()) == (2, "precious")
    assert "this file exists" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("diamnds", "did you mean 'diamonds'?"),
        ("--new", "name the rule"),
        ("mine --new --copy", "not both"),
        ("stones --to .", "--to goes with"),
        ("../mine --new", "cannot name a rule"),
        ("stones --new", "the rule stones exists"),
        ("mine --new --to nowhere", "its folder does not exist"),
        ("--encodings nowhere", "no such folder"),
    ],
)
def test_bad_usage_is_refused(tmp_path, arguments, message):
    done = run("rules", *arguments.split(), cwd=tmp_path)
    assert (done.returncode, done.stdout, list(tmp_path.iterdir())) == (2, "", [])
    assert message in done.stderr
