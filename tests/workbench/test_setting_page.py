"""The page on setting a puzzle: its files and commands, run in order, and the puzzles they make."""

import re
import shlex
from dataclasses import replace
from fnmatch import fnmatchcase

import pytest

import snakeasp
from tests.referee import sudoku
from tests.support import ROOT, run, write
from tests.workbench.generator.test_generate import chaos_holds, digits_of, feeding_of

PAGE = (ROOT / "docs/guides/setting.md").read_text(encoding="utf-8")
BLOCK = re.compile(r"(?:`(\S+\.yaml)`[^`\n]*:\n\n)?```(\w+)\n(.*?)```", re.DOTALL)


def followed(heading, folder):
    """A diff's lines that start with - or + are taken out of the file or put into it."""
    section = PAGE.split(f"## {heading}\n")[1].split("\n## ")[0]
    blocks = BLOCK.findall(section)
    assert len(blocks) == section.count("```") / 2 > 0
    for name, language, text in blocks:
        assert bool(name) != (language == "console"), f"nothing runs this block:\n{text}"
        if language == "yaml":
            write(folder / name, text)
        elif language == "diff":
            old, new = ("".join(re.findall(rf"(?m)^[ {sign}](.*\n)", text)) for sign in "-+")
            before = (folder / name).read_text()
            assert before.count(old) == 1
            (folder / name).write_text(before.replace(old, new))
        for command, shown in re.findall(r"(?m)^\$ snakeasp (.*)\n((?:(?!\$ ).*\n)*)", text):
            # What a short search proves, and so what is printed, may vary with a second thread.
            done = run(*shlex.split(command), "--threads", 1, cwd=folder)
            printed = done.stdout + done.stderr
            pattern = shown.replace("[", "[[]").replace("...\n", "*").replace("…", "*")
            assert fnmatchcase(printed, pattern), f"{command}\n{printed}"


@pytest.mark.slow
def test_chaos_snakes(tmp_path):
    followed("Chaos snakes", tmp_path)
    puzzle = snakeasp.load(tmp_path / "coils-done.yaml")
    regions = sudoku.regions_of(puzzle.solution.regions)
    assert [clue.values["sum"] for clue in puzzle.clues_of("diamonds")] == [17, 8]
    assert chaos_holds(puzzle, digits_of(puzzle), regions)


@pytest.mark.slow
def test_hungry_snakes(tmp_path):
    followed("Hungry snakes", tmp_path)
    puzzle = snakeasp.load(tmp_path / "supper-lean.yaml")
    puzzle = replace(puzzle, solution=snakeasp.solve(puzzle).solutions[0])
    feeding = feeding_of(puzzle, digits_of(puzzle))
    assert (feeding.fault, list(map(len, feeding.bodies.values()))) == (None, [8, 10])
