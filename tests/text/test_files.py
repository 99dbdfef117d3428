"""Files are written whole or not at all, and never over the input unless asked."""

import os

import pytest

from snakeasp import PuzzleError
from snakeasp.text.files import write_whole
from tests.support import write


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    path = write(tmp_path / "out.yaml", "old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(PuzzleError, match="No space left"):
        write_whole(path, "new")
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


def test_the_input_is_known_by_any_name_and_replaced_only_by_force(tmp_path):
    source = write(tmp_path / "p.yaml", "old")
    (alias := tmp_path / "alias.yaml").symlink_to(source)
    with pytest.raises(PuzzleError, match="this is the input"):
        write_whole(alias, "new", inputs=[source])
    assert source.read_text() == "old"
    write_whole(alias, "new", inputs=[source], force=True)
    assert (source.read_text(), alias.is_symlink()) == ("new", True)


@pytest.mark.parametrize(("name", "cause"), [(".", "is a folder"), ("a/b", "does not exist")])
def test_targets_that_cannot_be_files(tmp_path, name, cause):
    with pytest.raises(PuzzleError, match=cause):
        write_whole(tmp_path / name, "new")


def test_a_read_only_file_is_never_replaced(tmp_path):
    path = write(tmp_path / "p.yaml", "old")
    path.chmod(0o444)
    with pytest.raises(PuzzleError, match="read-only"):
        write_whole(path, "new", force=True)
    assert path.read_text() == "old"


def test_hard_links_hold(tmp_path):
    path, twin = write(tmp_path / "p.yaml", "the old text"), tmp_path / "twin.yaml"
    twin.hardlink_to(path)
    write_whole(path, "new")
    assert (twin.read_text(), len(list(tmp_path.iterdir()))) == ("new", 2)
