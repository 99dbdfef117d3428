"""The page on editing rules, followed from top to bottom."""

import re
import shlex

import pytest

from tests.support import ROOT, run

PAGE = (ROOT / "docs" / "editing-rules.md").read_text("utf-8")


@pytest.mark.slow
def test_each_edit_gives_what_the_page_shows(tmp_path):
    commands = 0
    for before, kind, block in re.findall(r"(.*?)```(\w+)\n(.*?)```", PAGE, re.DOTALL):
        if kind == "yaml" and (name := re.search(r"Save this as `(.*?)`", before)):
            (tmp_path / name[1]).write_text(block)
        elif kind == "diff":
            file = tmp_path / block.split()[1]
            for old, new in re.findall(r"^-(?!-)(.*)\n\+(.*)", block, re.MULTILINE):
                assert file.read_text().count(old) == 1
                file.write_text(file.read_text().replace(old, new))
        elif kind == "console":
            for line, shown in re.findall(r"\$ snakeasp (.*)\n([^$]*)", block):
                done = run(*shlex.split(line, comments=True), cwd=tmp_path)
                assert done.returncode == (3 if "# status 3" in line else 0), done.stderr
                assert shown in done.stdout
                commands += 1
    assert commands == PAGE.count("$ snakeasp")
