"""What is kept of the built-in files between runs never outlives an edit, and never does harm."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import snakeasp
from snakeasp.rules.built_in import BUILT_IN
from snakeasp.rules.parsing import cache as remembering
from snakeasp.rules.parsing.cache import cached
from snakeasp.rules.parsing.header import read_rule
from snakeasp.rules.parsing.statements import read_statements

FILE = str(BUILT_IN / "standard" / "some.lp")


@pytest.fixture
def folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    monkeypatch.setattr(remembering, "_FOLDER", str(tmp_path))
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    return tmp_path


def readings(*texts: str, file: str = FILE) -> list[str]:
    """Those of the texts that had to be read."""
    done = []

    def read(text: str) -> str:
        done.append(text)
        return text.upper()

    assert [cached(file, read, text) for text in texts] == [text.upper() for text in texts]
    return done


def test_a_text_is_read_again_only_when_it_changes(folder: Path) -> None:
    assert readings("a", "a", "b", "b", "bb", "b") == ["a", "b", "bb", "b"]
    assert len(os.listdir(folder)) == 1


def test_nothing_is_kept_of_a_users_file(folder: Path) -> None:
    assert readings("a", "a", file="some.lp") == ["a", "a"]
    assert not os.listdir(folder)


def test_nothing_is_written_where_bytecode_is_not(
    folder: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    assert readings("a", "a") == ["a", "a"]


def test_an_entry_that_is_cut_short_is_replaced(folder: Path) -> None:
    readings("a")
    (entry,) = folder.iterdir()
    entry.write_bytes(entry.read_bytes()[:-3])
    assert readings("a", "a") == ["a"]


def test_an_entry_that_cannot_be_written_costs_only_time(folder: Path) -> None:
    readings("a")
    (entry,) = folder.iterdir()
    entry.unlink()
    entry.mkdir()
    assert readings("a", "a") == ["a", "a"]


def test_a_header_and_statements_come_back_as_they_were_read(folder: Path) -> None:
    path = next(BUILT_IN.rglob("diamonds.lp"))
    file, text = str(path), path.read_text("utf-8")
    rule, again = (cached(file, read_rule, path.stem, file, text) for _ in range(2))
    assert again is not rule
    assert (repr(again), again, again.key_lines) == (repr(rule), rule, rule.key_lines)
    first, second = (cached(file, read_statements, file, rule.code, 1) for _ in range(2))
    assert second is not first
    assert [repr(vars(each)) for each in second] == [repr(vars(each)) for each in first]


def test_edits_to_a_checkout_are_seen(tmp_path: Path) -> None:
    package = Path(snakeasp.__file__).parent
    shutil.copytree(package, tmp_path / "snakeasp", ignore=shutil.ignore_patterns("*.pickle"))
    shutil.copytree(BUILT_IN, tmp_path / "encodings")
    (tmp_path / "empty.yaml").write_text("size: 4")
    environment = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}

    def count() -> str:
        command = [sys.executable, "-m", "snakeasp", "count", "--json", "empty.yaml"]
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True)
        return done.stdout.decode()

    assert '"count": 288' in count()
    assert list(tmp_path.rglob("sudoku_core.lp.*.pickle"))
    with (tmp_path / "encodings/core/sudoku_core.lp").open("a") as core:
        core.write(":- not value(r1c1,1).\n")
    assert '"count": 72' in count()
    with (tmp_path / "snakeasp/rules/parsing/tokens.py").open("a") as code:
        code.write("_MAX_NESTING = 1\n")
    assert "brackets nest too deeply" in count()
