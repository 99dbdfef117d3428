"""The examples of the README, the first pages and the reference, and the names that they use."""

import re
import shlex
from fnmatch import fnmatchcase

import pytest

import snakeasp
from tests.referee import sudoku
from tests.support import ROOT, count, run, write

GRIDS = list(sudoku.grids(4, regions=sudoku.boxes(4)))


def text_of(page):
    return (ROOT / page).read_text("utf-8")


def blocks(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", text_of(page), re.DOTALL)
    assert found
    return found


def save_files(page, folder):
    pattern = r"Save this as `(\S+)`:\n\n```\w+\n(.*?)```"
    return [write(folder / name, text) for name, text in re.findall(pattern, text_of(page), re.S)]


@pytest.mark.parametrize("page", ["docs/solving.md", "docs/testing.md"])
def test_each_command_prints_what_the_page_shows(page, tmp_path):
    save_files(page, tmp_path)
    for block in blocks(page, "console"):
        for command, shown in re.findall(r"(?m)^\$ snakeasp (.*)\n((?:[^$].*\n)*)", block):
            done = run(*shlex.split(command), cwd=tmp_path)
            assert done.returncode == 0, done.stderr
            assert fnmatchcase(done.stdout + done.stderr, shown.replace("...\n", "*"))


@pytest.mark.slow
def test_the_commands_of_the_readme_succeed(tmp_path):
    save_files("README.md", tmp_path)
    (tmp_path / "templates").symlink_to(ROOT / "templates")
    for line in blocks("README.md", "sh")[-1].splitlines():
        done = run(*shlex.split(line, comments=True)[1:], cwd=tmp_path)
        assert done.returncode == 0, f"{line}\n{done.stderr}"


@pytest.mark.slow
def test_the_puzzle_of_the_readme_needs_no_search():
    assert snakeasp.steps(snakeasp.loads(blocks("README.md", "yaml")[0]), timeout=300).is_human


@pytest.mark.parametrize("page", ["README.md", "docs/reference/python-api.md"])
def test_the_python_example_proves_its_puzzle(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    (code,), names = blocks(page, "python"), {}
    exec(code, names)
    assert names["result"].status == "unique"


def test_the_rule_about_a_route_means_what_it_says():
    puzzle = snakeasp.loads(blocks("docs/guides/hidden-geometry.md", "yaml")[-1])
    expected = sum(min(grid[1, 1], grid[1, 3]) + grid[1, 2] >= 6 for grid in GRIDS)
    assert count(puzzle) == puzzle.solution_count == expected


def test_the_rule_with_offers_is_placed(tmp_path):
    save_files("docs/reference/rule-files.md", tmp_path)
    template = write(tmp_path / "t.yaml", "{size: 4, place: {lows: true, givens: true}}")
    assert run("generate", template, "--seed", 1, "-o", tmp_path / "p.yaml").returncode == 0
    puzzle = snakeasp.load(tmp_path / "p.yaml")
    cells = [clue.values["cell"] for clue in puzzle.clues_of("lows")]
    assert cells
    assert {puzzle.solution.digit(cell) for cell in cells} <= {1, 2}


def test_the_command_line_has_every_option_that_the_reference_names():
    commands = re.findall(r"(?m)^  (\w+)  ", run("--help").stdout)
    helps = "".join(run(command, "--help").stdout for command in commands)
    pages = text_of("docs/reference/command-line.md") + text_of("docs/reference/workbench.md")
    option = r"--[a-z][a-z-]+"
    assert set(re.findall(option, pages)) <= set(re.findall(option, helps))
    assert [command for command in commands if f"`{command}" not in pages] == []


def test_the_api_page_has_every_public_function():
    functions = {name for name in dir(snakeasp) if re.fullmatch("[a-z][a-z_]*", name)}
    page = text_of("docs/reference/python-api.md")
    assert set(re.findall(r"`([a-z_]+)\(", page.split("A `Solution` has")[0])) == functions
