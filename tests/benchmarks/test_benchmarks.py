"""The benchmark's harness: its checks, its puzzles and its arithmetic. No speed is judged here."""

import os
import signal
import subprocess
import sys
from functools import partial
from itertools import count
from types import SimpleNamespace

import pytest

import snakeasp
from benchmarks import generating, measuring, tables
from benchmarks.answers import conflict_fault, each_of, solve_fault
from benchmarks.cases import founding_case
from benchmarks.copies import copies
from benchmarks.invented import KINDS, invented
from benchmarks.measuring import run
from benchmarks.racing import Job, Outcome, Race, Score, Timing, outcome_of
from benchmarks.sets import SETS, Setup
from tests.support import ROOT, write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

GRID, OTHER = [[1, 2], [2, 1]], [[2, 1], [1, 2]]
LOOP = ["r1c1", "r1c2", "r2c2", "r2c1"]
STORED = {"grid": GRID, "regions": ["AA", "BB"], "routes": [{"cells": LOOP, "closed": True}]}
WAIT_TO_BE_KILLED = "import signal; signal.pause()"


def python(code):
    return sys.executable, "-c", code


def solved(case):
    puzzle = snakeasp.load(case.file)
    return snakeasp.to_json(puzzle, snakeasp.solve(puzzle))


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"regions": ["XX", "CC"], "routes": [{"cells": LOOP[::-1], "closed": True}]}, None),
        ({"grid": OTHER}, "wrong grid"),
        ({"grid": [[1, 2], [1, 2]]}, "a digit is repeated"),
        ({"regions": ["AB", "AB"]}, "wrong regions"),
        ({"routes": [{"cells": LOOP, "closed": False}]}, "wrong routes"),
    ],
)
def test_a_solution_is_held_to_the_stored_one(changes, fault):
    answer = {"status": "unique", "solutions": [STORED | changes]}
    assert solve_fault("unique", STORED, answer) == fault


def test_wrong_verdicts_are_faults():
    twice = {"status": "multiple", "solutions": [STORED, STORED]}
    assert solve_fault("unique", STORED, twice) == "multiple, not unique"
    assert solve_fault(None, STORED, twice) == "the same solution twice"
    assert solve_fault(None, STORED, {"status": "none", "solutions": []}) == "none, not solved"
    assert conflict_fault("r1c1", {"conflict": [], "minimal": True})


@pytest.mark.slow
@pytest.mark.parametrize(
    "file",
    ["puzzles/chaos_snakes/small-snakes", "tests/cases/puzzles/hungry_snakes/two-snakes-at-lunch"],
)
def test_copies_keep_their_solutions(tmp_path, file):
    # Only the first three mirrors keep the boxes of a 6x6 grid.
    made = list(copies(founding_case(ROOT / f"{file}.yaml"), 3, 2, tmp_path))
    assert len({case.file.read_text() for case in made}) == 5
    assert [solve_fault(case.status, case.solution, solved(case)) for case in made] == [None] * 5


@pytest.mark.parametrize("kind", KINDS)
def test_invented_puzzles_have_the_verdict_that_they_were_made_for(tmp_path, kind):
    case = invented(kind, 6, tmp_path)
    assert solve_fault(case.status, case.solution, solved(case)) is None


def test_the_memory_of_a_child_process_counts(monkeypatch):
    peak_of = measuring._peak_of

    def kill_once_measured(pid):
        if (kilobytes := peak_of(pid)) > 100 * 1024:
            os.kill(int(pid), signal.SIGKILL)
        return kilobytes

    monkeypatch.setattr(measuring, "_peak_of", kill_once_measured)
    child = python(f"ballast = b'x' * 100 * 2**20; {WAIT_TO_BE_KILLED}")
    assert 100 < run(python(f"import subprocess; subprocess.run({child})"), 60).megabytes < 200


def test_a_run_that_does_not_end_counts_as_the_cap(monkeypatch):
    # Each look at this clock finds it a second later.
    monkeypatch.setattr(measuring, "time", SimpleNamespace(perf_counter=count().__next__))
    endless = Job(python(WAIT_TO_BE_KILLED), each_of())
    outcome = outcome_of(Race("p", endless), Timing(cap=0.25))
    assert (outcome.ours.seconds, outcome.fault) == (0.25, None)
    assert tables.row(outcome).startswith("| p | > 0.25 |")


@pytest.mark.parametrize("code", ["print('{}')", "print('no')", "", "raise SystemExit(2)"])
def test_a_failed_run_is_shown_and_has_no_ratio(code):
    failing = Job(python(code), each_of(partial(solve_fault, "unique", STORED)))
    outcome = outcome_of(Race("p", failing, Job(python(""), each_of())), Timing(cap=60))
    assert outcome.time_ratio is None
    assert "FAILED" in tables.row(outcome)


def test_a_set_is_summed_up_by_the_geometric_mean():
    job = Job((), each_of())
    outcomes = [
        Outcome(Race("a", job, job), Score(1, 10), Score(8, 20, is_capped=True)),
        Outcome(Race("b", job, job, worth=2), Score(4, 30), Score(1, 60)),
        Outcome(
            Race("c", job, job, must_agree=True),
            Score(1, 1, verdict="unique"),
            Score(1, 1, verdict="multiple"),
        ),
    ]
    row = "| feeding | baseline | 3 | < 0.5 | 2 | 0.1 | 0.5 | 30 | 0 / 1 | 1 |"
    assert tables.summary({"feeding": outcomes}, SETS).endswith(row)
    assert tables.row(outcomes[0]) == "| a | 1.00 | 10 | > 8 | 20 | < 0.125 |"


@pytest.mark.slow
def test_a_peer_is_stopped_once_the_ratio_is_small_enough_and_not_run_again(tmp_path):
    log = tmp_path / "log"
    slow = python(f"open({str(log)!r}, 'a').write('x'); {WAIT_TO_BE_KILLED}")
    race = Race("p", Job(python(""), each_of()), Job(slow, each_of()))
    outcome = outcome_of(race, Timing(cap=600, repeats=1, enough=0.1))
    assert outcome.theirs.is_capped
    assert outcome.time_ratio == pytest.approx(0.1)
    log.write_text("")
    outcome_of(race, Timing(cap=600, repeats=2, enough=0.1))
    assert len(log.read_text()) <= 1


def test_the_release_is_run_from_its_own_checkout(tmp_path):
    write(tmp_path / "snakeasp/__init__.py", "")
    write(tmp_path / "snakeasp/__main__.py", "print('the old one')")
    setup = Setup(tmp_path, None, {}, paths={"release": tmp_path})
    job = setup.released(Job((sys.executable, "-m", "snakeasp"), each_of()))
    assert run(job.command, 60, job.folder).output == "the old one\n"


def test_generating_keeps_to_the_sample_and_gives_each_row_as_it_ends(tmp_path, monkeypatch):
    runs = []
    monkeypatch.setattr(generating, "_givens", lambda _, seed: runs.append(seed) or (13 + seed, 9))
    setup = Setup(tmp_path, None, {}, sample=2, only="hungry")
    lines = generating.SETS["generate-human"].lines(setup)
    assert next(line for line in lines if "hungry" in line).endswith("| 1 | 14 | 9 |")
    assert runs == [1]
    assert [*lines][-1].endswith("| 1 of 2 | 14.5 | 9 |")
    assert runs == [1, 2]


@pytest.mark.slow
def test_the_command_runs_without_peers_or_cases():
    arguments = "growth", "feeding", "sketches", "--only", "classic 6x6", "--repeats", "1"
    command = [sys.executable, "-m", "benchmarks", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, timeout=300)
    assert done.returncode == 0
    assert "\n| classic 6x6 | " in done.stdout
    assert "The set feeding is left out: it needs --cases." in done.stdout
    assert "The set sketches is left out" in done.stdout
