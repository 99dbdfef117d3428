"""What the first release read still opens, and means the same. Its files come from git."""

import io
import json
import shutil
import subprocess
import tarfile

import pytest

import snakeasp
from snakeasp.asp.scopes import arrivals, public_signatures
from snakeasp.generator.samples import plain_data
from snakeasp.model.rule import CORE
from snakeasp.rulebook.lookup import Rulebook, load_rule
from snakeasp.rulebook.selection import files_of
from tests.referee import sudoku
from tests.support import ROOT, count, run, write

RELEASE = "94d9d75"


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    command = ["git", "archive", RELEASE, "encodings", "puzzles"]
    done = shutil.which("git") and subprocess.run(command, cwd=ROOT, capture_output=True)
    if not done or done.returncode:
        pytest.skip(f"needs a clone with the commit {RELEASE}")
    with tarfile.open(fileobj=io.BytesIO(done.stdout)) as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(folder)
    return folder


def released_files(release):
    return sorted((release / "encodings").rglob("*.lp"))


@pytest.mark.slow
def test_its_puzzles_pass(release):
    done = run("test", release / "puzzles", "--jobs", 1)
    assert done.returncode == 0, done.stdout


@pytest.mark.slow
@pytest.mark.parametrize("share", range(4))
def test_each_of_its_files_works_when_copied_alone(release, tmp_path, share):
    """A library is tried with the examples of the released rules that load it."""
    then = Rulebook(encodings=[release / "encodings"])
    rules = [rule for rule in map(load_rule, released_files(release)) if rule.examples]
    loads = {rule.name: {each.name for each in files_of(rule, then)} for rule in rules}
    for path in released_files(release)[share::4]:
        folder = tmp_path / path.stem
        folder.mkdir()
        shutil.copy(path, folder)
        file = load_rule(path)
        users = [rule for rule in rules if path.stem in loads[rule.name]]
        users += [rule for rule in rules if file.kind == "provider" and rule.regions]
        examples = [
            snakeasp.loads(example_file(example), encodings=[folder], name=path.stem)
            for rule in users
            for example in rule.examples[: None if rule.name == path.stem else 1]
        ]
        tried = [
            each for each in examples if any(r.file.startswith(str(folder)) for r in each.rules)
        ]
        assert tried, path.stem
        for puzzle in tried:
            assert snakeasp.verify(puzzle).failures == (), (path.stem, puzzle.original)


def example_file(node):
    return json.dumps(plain_data(node))


def test_every_predicate_is_still_there_and_every_new_one_says_since_when(release):
    today = Rulebook()
    for old in map(load_rule, released_files(release)):
        new = today.find(old.name, None)
        assert set(public_signatures(old)) <= set(public_signatures(new)), old.name
        added = set(public_signatures(new)) - set(public_signatures(old))
        generating = {each for each in added if each.name in ("proposing", "placing", "planned")}
        assert added - generating <= set(arrivals(new)), old.name


def test_every_new_file_says_since_when(release):
    old = {path.stem for path in released_files(release)}
    assert [r.name for r in Rulebook().readable if r.name not in old and r.since == 1] == []


def test_no_new_predicate_of_the_core_captures_a_helper():
    added = arrivals(Rulebook().find(CORE, None))
    assert added
    for name, arity in added:
        atom = f"{name}({','.join(['r1c1'] * arity)})" if arity else name
        block = f"{atom}. :- {atom}, not value(r1c1,1)."
        assert count(snakeasp.loads(json.dumps({"size": 4, "asp": block}))) == 72, name


def new_libraries():
    return [rule.name for rule in Rulebook().readable if rule.kind == "library" and rule.since > 1]


@pytest.mark.parametrize("text", ["% Notes, and no rule file.", None])
def test_an_older_file_never_takes_the_place_of_a_newer_library(tmp_path, text):
    for name in new_libraries():
        header = f"format: 1\nkind: library\nsummary: Mine.\nexports:\n  mine_{name}: Mine."
        write(tmp_path / f"{name}.lp", text or f"%*\n{header}\n*%\nmine_{name}.")
    block = (
        "%* uses: [worths] *% :- mine_worths, not value(r4c4,1)."
        if text is None
        else ":- not value(r4c4,1)."
    )
    puzzle = {
        "size": 4,
        "rules": {"killer_cages": {"cells": "r1c1 r1c2", "sum": "3 or 4"}},
        "asp": block,
    }
    expected = sum(
        grid[1, 1] + grid[1, 2] in (3, 4) and grid[4, 4] == 1
        for grid in sudoku.grids(4, regions=sudoku.boxes(4))
    )
    assert count(snakeasp.load(write(tmp_path / "p.yaml", json.dumps(puzzle)))) == expected


def test_a_guess_keeps_its_name_beside_new_vocabulary():
    puzzle = snakeasp.loads("{size: 4, asp: '{ hole(r1c1) }. :- not hole(r1c1).'}")
    assert snakeasp.solve(puzzle, first=True).solutions[0].marks == {"hole": ((1, 1),)}
