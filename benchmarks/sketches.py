"""The sets about unfinished puzzles. Both sides get one thread."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from benchmarks.answers import each_of, key_fault
from benchmarks.cases import Case, read_yaml
from benchmarks.racing import Job, Race
from benchmarks.sets import RaceSet, Setup, clues_of, snakeasp_command, solving

_ONE_THREAD = "--threads", "1"
_COMPLETE = each_of(partial(key_fault, {"complete": True}))


def _sketches(setup: Setup, pattern: str = "*") -> Iterator[Case]:
    for file in sorted(setup.folder("sketches").glob(f"{pattern}.yaml")):
        if "place" not in read_yaml(file):
            yield Case(file, "unique" if "finished" in file.stem else None, None)


def _solving(case: Case) -> Job:
    job = solving(case)
    return replace(job, command=job.command + _ONE_THREAD)


def _against_the_release(setup: Setup) -> Iterator[Race]:
    for case in _sketches(setup, "feeding-9x9*"):
        yield Race(case.name, _solving(case), setup.released(_solving(case)), must_agree=True)


def _against_cpsat(setup: Setup) -> Iterator[Race]:
    for case in _sketches(setup, "feeding-9x9*"):
        if "asp" not in read_yaml(case.file):
            ours, peer = _solving(case), setup.peers.get("cpsat")
            theirs = Job((*peer, str(case.file)), ours.check) if peer else None
            yield Race(case.name, ours, theirs, must_agree=True)


def _candidates(setup: Setup) -> Iterator[Race]:
    for case in _sketches(setup):
        job = Job(snakeasp_command("candidates", case.file, *_ONE_THREAD), _COMPLETE)
        yield Race(case.name, job, setup.released(job), must_agree=True)


def _minimizing(setup: Setup) -> Iterator[Race]:
    for case in _sketches(setup, "*finished*"):
        job = Job(snakeasp_command("redundant", case.file, "--minimize", *_ONE_THREAD), _COMPLETE)
        yield Race(case.name, job, _solving(case), clues_of(case))


SETS = {
    "sketches": RaceSet("Solving 9x9 feeding sketches", _against_the_release, "release", 1.1),
    "sketches-cpsat": RaceSet("Solving 9x9 feeding sketches", _against_cpsat, "CP-SAT", 0.1),
    "sketches-candidates": RaceSet("Candidates of sketches", _candidates, "release", 0.2, cap=120),
    "sketches-minimize": RaceSet(
        "Minimizing a finished sketch, by time per clue",
        _minimizing,
        "solve",
        1,
        "minimize",
        cap=300,
    ),
}
