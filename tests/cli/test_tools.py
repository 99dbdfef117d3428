"""snakeasp in users' other tools: an editor's schema, and pytest."""

import json
import shutil
import subprocess
import sys

import pytest
import yaml
from jsonschema import Draft7Validator

from snakeasp import pytest_plugin
from snakeasp.api.editing_rules import schema
from snakeasp.formats.yaml import puzzle_file, stored_solution
from snakeasp.rules.loading.catalogue import list_rules
from tests.support import ROOT, environment, header_of, run, write

RULE = """
    %*
    format: 1
    summary: The cell holds the digit.
    clue: pin
    fields:
      cell: {type: cell}
      digit: {type: digit, about: what it holds}
    examples:
      - {size: 4, rules: {pins: {cell: r1c1, digit: 2}}, solution_count: 72}
      - {size: 4, rules: {pins: {cell: r1c1, digit: 2}}, solution_count: 71}
    *%
    broken(Clue) :- pin_cell(Clue,Cell), pin_digit(Clue,Digit), not value(Cell,Digit).
"""


@pytest.fixture(scope="module")
def validator():
    Draft7Validator.check_schema(made := schema())
    return Draft7Validator(made)


def test_every_shipped_file_and_example_fits_the_schema(validator):
    paths = [path for each in ("puzzles", "templates") for path in (ROOT / each).rglob("*.yaml")]
    beside = {
        folder: schema(beside=folder)
        for folder in {p.parent for p in paths}
        if any(folder.glob("*.lp"))
    }
    for path in paths:
        own = Draft7Validator(beside[path.parent]) if path.parent in beside else validator
        assert own.is_valid(yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)), path
    puzzles = []
    for rule in list_rules().rules:
        puzzles += [(rule.name, each) for each in header_of(ROOT / rule.file).get("examples", ())]
    assert min(len(puzzles), len(paths)) > 10
    assert [(name, puzzle) for name, puzzle in puzzles if not validator.is_valid(puzzle)] == []


def test_the_schema_has_every_key_that_is_read(validator):
    keys = validator.schema["properties"]
    assert set(keys) == {*puzzle_file._KEYS, "place", "want"}
    assert set(keys["solution"]["anyOf"][0]["properties"]) == set(stored_solution._KEYS)


@pytest.mark.parametrize(
    ("text", "is_valid"),
    [
        ("rules: {killer_cages: {cells: r1c1-r1c3, sum: 9 or 11, tag: a}}", True),
        ("rules: {killer_cages: [{cells: [r1c1, r1c2], sum: any}], anti_king: no}", True),
        ("{size: 4x6, digits: 0-5, holes: r1c1, empty_cells: any}", True),
        ("sise: 9", False),
        ("size: 17", False),
        ("rules: {killer_cage: {cells: r1c1, sum: 3}}", False),
        ("rules: {killer_cages: {cells: r1c1, summ: 3}}", False),
        ("rules: {killer_cages: {cells: r1c1, sum: many}}", False),
        ("rules: {killer_cages: {sum: 3}}", False),
        ("rules: {thermos: true}", False),
        ("rules: {diagonals: sideways}", False),
    ],
)
def test_the_schema_tells_right_from_wrong(validator, text, is_valid):
    assert validator.is_valid(yaml.safe_load(text)) == is_valid


def test_the_schema_knows_a_users_own_rules(tmp_path):
    write(tmp_path / "mine" / "pins.lp", RULE)
    puzzle = {"size": 4, "rules": {"pins": {"cell": "r1c1", "digit": 2}}}
    for folder, options, is_known in [
        (tmp_path, [], False),
        (tmp_path, ["--encodings", "mine"], True),
        (tmp_path / "mine", [], True),
    ]:
        printed = run("schema", *options, cwd=folder).stdout
        assert Draft7Validator(json.loads(printed)).is_valid(puzzle) == is_known
    assert "what it holds" in printed


def pytest_in(folder):
    # By the name of its entry point, an installed plugin would be loaded twice.
    command = [sys.executable, "-m", "pytest", "-p", "snakeasp.pytest_plugin", "-v"]
    variables = environment(PYTEST_DISABLE_PLUGIN_AUTOLOAD="1", COLUMNS="200")
    return subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True).stdout


def test_the_plugin_collects_nothing_until_it_is_asked(tmp_path):
    write(
        tmp_path / "test_own.py", "import sys\ndef test(): assert 'snakeasp.cli' not in sys.modules"
    )
    write(tmp_path / "other.yaml", "not: a puzzle")
    write(tmp_path / "puzzles" / "pins.lp", RULE)
    write(tmp_path / "puzzles" / "good.yaml", "size: 4\nsolution_count: 288")
    write(tmp_path / "puzzles" / "typo.yaml", "size: 4\nsolution_cont: 288")
    write(tmp_path / "set.csv", "puzzle,solution\n" + "1.....12.14.4...,1234341221434321\n" * 2)
    assert " 1 passed in " in pytest_in(tmp_path)
    (tmp_path / "test_own.py").unlink()
    write(tmp_path / "pytest.ini", "[pytest]\nsnakeasp_paths = puzzles set.csv")
    report = pytest_in(tmp_path)
    assert " 2 failed, 4 passed in " in report
    for words in "pins.lp::example2 FAILED", "set.csv::line3 PASSED", "expected 71", "typo.yaml:2:":
        assert words in report


def test_the_plugin_has_no_hook_that_an_old_pytest_would_refuse():
    hooks = [name for name in vars(pytest_plugin) if name.startswith("pytest_")]
    assert hooks == ["pytest_addoption", "pytest_configure"]


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
def test_make_leaves_nothing_behind_after_too_old_a_python(tmp_path):
    write(tmp_path / "pyproject.toml", "")
    write(tmp_path / "sitecustomize.py", "import sys; sys.version_info = (3, 9, 6)")
    command = ["make", "-f", ROOT / "Makefile", "solve", f"PYTHON={sys.executable}"]
    variables = environment(PYTHONPATH=str(tmp_path))
    done = subprocess.run(command, cwd=tmp_path, env=variables, capture_output=True, text=True)
    assert (done.returncode, "needs Python 3.10" in done.stdout) == (2, True)
    assert not (tmp_path / ".venv").exists()
