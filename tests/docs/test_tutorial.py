"""The tutorial's files and commands, run in the order of the page."""

import re
import shlex
from fnmatch import fnmatchcase

from tests.referee import sudoku
from tests.support import ROOT, run, run_json, write

PAGE = (ROOT / "docs/guides/tutorial.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"(?:Save this as `(\S+)`:\n\n)?```(\w+)\n(.*?)```", PAGE, re.DOTALL)
FILES = {name: text for name, _, text in BLOCKS if name}


def test_each_command_prints_what_the_page_shows(tmp_path):
    assert len(BLOCKS) == PAGE.count("```") / 2 > 0
    for name, language, text in BLOCKS:
        assert bool(name) != (language == "console"), f"nothing runs this block:\n{text}"
        if name:
            write(tmp_path / name, text)
        for command, shown in re.findall(r"^\$ snakeasp (.*)\n((?:[^$].*\n)*)", text, re.MULTILINE):
            done = run(*shlex.split(command), cwd=tmp_path)
            printed = done.stdout + done.stderr
            assert fnmatchcase(printed, shown.replace("...", "*")), f"{command}\n{printed}"


def test_the_puzzle_has_the_solution_that_a_brute_force_finds():
    def smaller(grid, cell):
        return sum(grid.get(other, 5) < grid[cell] for other in sudoku.beside(cell))

    (rows,) = [
        sudoku.rows_of(grid, 4)
        for grid in sudoku.grids(4, regions=sudoku.boxes(4))
        if smaller(grid, (1, 2)) == 2 and smaller(grid, (3, 2)) == 3
    ]
    assert " ".join("".join(map(str, row)) for row in rows) in FILES["two-lookouts.yaml"]


def test_only_the_puzzle_catches_a_reversed_comparison(tmp_path):
    write(tmp_path / "lookouts.lp", FILES["lookouts.lp"].replace("Other < Digit", "Other > Digit"))
    write(tmp_path / "puzzle.yaml", FILES["two-lookouts.yaml"])
    _, results = run_json("test", "lookouts.lp", "puzzle.yaml", cwd=tmp_path)
    assert [each["passed"] for each in results] == [True, True, False]
