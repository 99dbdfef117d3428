"""A file that is changed for its owner keeps all that did not change."""

import json
from dataclasses import replace

import pytest

import snakeasp
from snakeasp.api.saving import save_solutions
from snakeasp.formats.yaml.editing import edited
from snakeasp.formats.yaml.puzzle_writer import rule_lines
from tests.formats.yaml.test_bare_grids import SOLVED, P
from tests.support import ROOT, run, write

FILE = """\
# Mine
Title:   First   # for now

rules:
    # the long ones
    thermos:
        - R1C1-R1C3   # top
        # still in doubt
        - [r4c4, r3c4]
    odd_cells: r2c1 r2c3
    anti_king: off
grid: |
  1 . | . .   # given
  . . | 1 2
  ----+----
  . 1 | 4 .
  4 . | . .
asp: |
  :- value(r1c1,2).
  #show value/2.
notes: {any: [thing]}
"""
STORED = "solution:\n  grid: |\n    1234\n    3412\n    2143\n    4321\n"
CHANGES = {
    "a given": ("4 . | . .", "4 . | 2 ."),
    "no given": ("1 . | . .", ". . | . ."),
    "a clue": ("[r4c4, r3c4]", "r4c4 r4c3"),
    "a clue with a comment": ("R1C1-R1C3", "r1c1 r1c2"),
    "a further clue": ("r3c4]\n", "r3c4]\n        - r2c1 r2c2\n"),
    "a clue less": ("        - [r4c4, r3c4]\n", ""),
    "single cells": ("r2c1 r2c3", "r2c1"),
    "a rule less": ("    odd_cells: r2c1 r2c3\n", ""),
    "a further rule": ("r2c3\n", "r2c3\n    even_cells: r1c2\n"),
    "a key": ("Title:   First", "title: Second"),
    "a further key": ("for now\n", "for now\nauthor: Me\n"),
    "the solution": ("[thing]}\n", "[thing]}\n" + STORED),
}


@pytest.mark.parametrize("change", CHANGES)
def test_only_what_changed_is_written_anew(change):
    wanted = FILE.replace(*CHANGES[change])
    assert wanted != FILE
    assert edited(snakeasp.loads(FILE), snakeasp.loads(wanted)) == wanted


@pytest.mark.parametrize(
    "text",
    [
        "size: 4  # small\nrules: {thermos: [r1c1 r1c2], anti_king: true}\n",
        "size: 4  # small\nrules:\n  renbans: &line r1c1 r1c2\n  thermos: *line\n",
        "{size: 4,  # small\n rules: {thermos: r1c1 r1c2}}\n",
    ],
)
def test_a_file_that_cannot_be_changed_in_lines_still_comes_out_right(text):
    new = snakeasp.loads("size: 4\nrules: {thermos: r1c1 r1c2, odd_cells: r3c3}")
    written = edited(snakeasp.loads(text), new)
    assert "# small" in written
    assert rule_lines(snakeasp.loads(written)) == rule_lines(new)


def test_every_shipped_file_takes_a_new_title_and_stays_as_it_is():
    for path in sorted((ROOT / "puzzles").rglob("*.yaml"))[::5]:
        old = snakeasp.load(path)
        text = edited(old, replace(old, title="Renamed"))
        assert set(text.split("\n")) - set(old.original.split("\n")) == {"title: Renamed"}, path


@pytest.mark.parametrize(
    ("encoding", "end"),
    [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")],
)
def test_save_adds_the_solution_and_changes_no_other_byte(tmp_path, encoding, end):
    text = f"# Café\xa0noir\ngrid:\t{P}  # easy\n"
    path = tmp_path / "p.yaml"
    path.write_bytes(text.replace("\n", end).encode(encoding))
    for _ in range(2):
        assert run("solve", "--save", path).returncode == 0
        assert path.read_bytes() == (text + STORED).replace("\n", end).encode(encoding)
    assert run("test", path).returncode == 0


def test_save_replaces_a_wrong_solution_and_keeps_its_comment(tmp_path):
    path = write(tmp_path / "p.yaml", f"solution: {SOLVED[::-1][1:]}.  # old\ngrid: {P}")
    assert "replaces" in run("solve", "--save", path).stderr
    assert path.read_text() == STORED.replace(":", ":  # old", 1) + f"grid: {P}\n"


def test_save_in_a_collection_skips_what_is_not_unique(tmp_path):
    parts = [f"grid: {P}\n", "---\nsize: 4\n", f"---\ngrid: {P}\n"]
    path = write(tmp_path / "c.yaml", "".join(parts))
    done = run("solve", "--save", path)
    assert (done.returncode, "nothing is saved" in done.stderr) == (4, True)
    assert path.read_text() == parts[0] + STORED + parts[1] + parts[2] + STORED


def test_save_tells_alike_documents_apart(tmp_path):
    part = f"---\ngrid: {P}\n"
    path = write(tmp_path / "c.yaml", part * 2)
    assert run("solve", "--save", f"{path}:4").returncode == 0
    assert path.read_text() == part * 2 + STORED


def test_save_keeps_json_json(tmp_path):
    path = write(tmp_path / "p.json", json.dumps({"grid": P}))
    assert run("solve", "--save", path).returncode == run("test", path).returncode == 0
    assert "solution" in json.loads(path.read_text())


def test_save_stores_hidden_structure(tmp_path):
    shipped = snakeasp.load(ROOT / "puzzles" / "hungry_snakes" / "three-fights.yaml")
    path = write(tmp_path / "p.yaml", edited(shipped, replace(shipped, solution=None)))
    assert snakeasp.load(path).solution is None
    save_solutions([(snakeasp.load(path), shipped.solution)])
    assert snakeasp.load(path).solution == shipped.solution


def test_save_refuses_what_it_cannot_do_and_leaves_the_file(tmp_path):
    bare, path = write(tmp_path / "p.sdk", P), write(tmp_path / "p.yaml", f"grid: {P}\n")
    for arguments in [bare], [P], [path, "--first"], [path, "--given", "r1c2=2"]:
        assert run("solve", "--save", *arguments).returncode == 2
    puzzle = snakeasp.load(path)
    write(path, "size: 4\n")
    with pytest.raises(snakeasp.PuzzleError, match="has changed since it was read"):
        save_solutions([(puzzle, snakeasp.solve(puzzle).solutions[0])])
    assert (bare.read_text(), path.read_text()) == (P, "size: 4\n")


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("grid: 12" + "." * 14, "the stored solution is one of several, two of which differ at r"),
        ("size: 4\nrules: {thermos: r1c2 r1c1}", "the stored solution breaks line 2: thermos 1"),
        (
            f"grid: {P}\nrules: {{odd_cells: r1c2}}",
            "the stored solution breaks line 2: odd_cells 1",
        ),
        (f"grid: {P[::-1]}".replace("1", "2", 1), "the stored solution breaks line 1: given"),
    ],
)
def test_a_failed_test_says_why(keys, words):
    done = run("test", "-", stdin=f"{keys}\nsolution: {SOLVED}")
    assert (done.returncode, words in done.stdout) == (3, True), done.stdout


def test_save_leaves_a_link_under_grid(tmp_path):
    link = run("convert", P, "--to", "fpuzzles").stdout.strip()
    path = write(tmp_path / "p.yaml", text := f"# mine\ngrid: {link}\n")
    assert run("solve", "--save", path).returncode == run("test", path).returncode == 0
    assert path.read_text() == text + STORED


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (f'{{"notes": [1,   2],\n  "grid": "{P}"', "\n}\n"),
        (f"{{grid: '{P}', Rules: {{}}", ", } # flow\n"),
        (f'{{"grid": "{P}", "solution": ', ', "notes": 1.0}\n'),
        (f"notes: &g {P}\ngrid: *g\nrules: {{anti_king: no}}\n", ""),
        (f"size: 4\n{P}\n", ""),
        (f"grid: |\n  {P}", ""),
    ],
)
def test_save_changes_nothing_but_the_solution(tmp_path, before, after):
    old = '"1..............."' * before.endswith(": ")
    path = write(tmp_path / "p.yaml", before + old + after)
    assert run("solve", "--save", path).returncode == run("test", path).returncode == 0
    assert path.read_text().startswith(before)
    assert path.read_text().endswith(after)


def test_save_refuses_rather_than_change_more(tmp_path):
    path = write(tmp_path / "p.yaml", text := f"solution: &g {P}\ngrid: *g\n")
    done = run("solve", "--save", path)
    assert (done.returncode, "cannot be saved" in done.stderr, path.read_text()) == (2, True, text)
