"""The page on editing rules, followed from top to bottom."""

import re
import shlex

import pytest

from tests.support import ROOT, patch, run

PAGE = (ROOT / "docs" / "editing-rules.md").read_text("utf-8")


@pytest.mark.slow
def test_each_edit_gives_what_the_page_shows(tmp_path):
    commands = 0
    for before, kind, block in re.findall(r"(.*?)```(\w+)\n(.*?)```", PAGE, re.DOTALL):
        if name := re.search(r"Save this as `(.*?)`", before):
            (tmp_path / name[1]).write_text(block)
        elif kind == "diff":
            patch(tmp_path / block.split()[1], block)
        elif kind == "console":
            for line, shown in re.findall(r"\$ snakeasp (.*)\n([^$]*)", block):
                done = run(*shlex.split(line), cwd=tmp_path)
                assert done.returncode == 0, done.stderr
                assert shown in done.stdout
                commands += 1
    assert commands == PAGE.count("$ snakeasp")
    for puzzle in tmp_path.glob("*.yaml"):
        assert run("draw", puzzle, "-o", tmp_path / "page.html").returncode == 0
