"""The sets about unfinished puzzles: those of the cases, and those in unfinished/."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import geometric_mean
from typing import Any

import snakeasp
from benchmarks.answers import each_of, key_fault
from benchmarks.cases import Case, read_yaml
from benchmarks.racing import Job, Race
from benchmarks.sets import RaceSet, Report, Setup, clues_of, snakeasp_command, solving
from snakeasp.solver.engine.session import Answer
from snakeasp.web.live.searches import LiveVerdict, follow

_COMPLETE = each_of(partial(key_fault, {"complete": True}))
_SECONDS_WHILE_SETTING = 20


def _sketches(setup: Setup, pattern: str = "*") -> Iterator[Case]:
    folders = [setup.folder("sketches")] if setup.cases else []
    for folder in *folders, Path(__file__).parent / "unfinished":
        for file in sorted(folder.glob(f"{pattern}.yaml")):
            if "place" not in (data := read_yaml(file)) and data["size"] == 9:
                yield Case(file, "unique" if "finished" in file.stem else None, None)


def _against_the_release(setup: Setup) -> Iterator[Race]:
    for case in _sketches(setup, "feeding*"):
        yield Race(case.name, solving(case), setup.released(solving(case)), must_agree=True)


def _against_cpsat(setup: Setup) -> Iterator[Race]:
    for case in _sketches(setup, "feeding*"):
        if "asp" not in read_yaml(case.file):
            ours, peer = solving(case), setup.peers.get("cpsat")
            theirs = Job((*peer, str(case.file)), ours.check) if peer else None
            yield Race(case.name, ours, theirs, must_agree=True)


def _candidates(setup: Setup) -> Iterator[Race]:
    for case in _sketches(setup):
        if not case.status:
            job = Job(snakeasp_command("candidates", case.file), _COMPLETE)
            yield Race(case.name, job, setup.released(job), must_agree=True)


def _minimizing(setup: Setup) -> Iterator[Race]:
    for case in _sketches(setup, "*finished*"):
        job = Job(snakeasp_command("redundant", case.file, "--minimize"), _COMPLETE)
        yield Race(case.name, job, solving(case), clues_of(case))


def _setting(setup: Setup) -> Iterator[str]:
    """Calls within this process. A sketch whose candidates take too long has no ratios."""
    yield "| Sketch | Candidates, s | Nine tenths, s | Five clues | `suggest` | Added | Deleted |"
    yield "| --- | ---: | ---: | ---: | ---: | ---: | ---: |"
    ratios = []
    for case in (case for case in _sketches(setup) if not case.status):
        puzzle, known = snakeasp.load(case.file), list[Answer]()
        updates = _timed(partial(_on_the_page, puzzle, known))
        seconds, last = updates[-1]
        most = next(at for at, live in updates if _digits(live) >= 0.9 * _digits(last))
        if last.stopped:
            yield f"| {case.name} | > {seconds:.0f} | {most:.1f}, of those found | | | | |"
            continue
        clues = _timed(partial(_suggesting, puzzle))
        five = next((at for at, found in clues if len(found.clues) == 5), clues[-1][0])
        added, deleted = _edits(puzzle, last, known)
        ratios.append((five / seconds, clues[-1][0] / seconds, added, deleted / seconds))
        yield f"| {case.name} | {seconds:.1f} | {most:.1f} | {_cells(ratios[-1])} |"
    yield f"| Geometric mean | | | {_cells(map(geometric_mean, zip(*ratios, strict=True)))} |"


def _edits(puzzle: snakeasp.Puzzle, live: LiveVerdict, known: list[Answer]) -> tuple[float, float]:
    """The page's time after a given is added, as a ratio, and its seconds after one is deleted."""
    assert live.verdict
    assert live.candidates
    cell = live.candidates.open_cells[len(live.candidates.open_cells) // 2]
    edited = puzzle.with_given(cell, live.verdict.solutions[0].digits(cell)[0])
    added, after = _timed(partial(_on_the_page, edited, known))[-1]
    fresh_seconds, fresh = _timed(partial(_on_the_page, edited, known := []))[-1]
    deleted, before = _timed(partial(_on_the_page, puzzle, known))[-1]
    for one, other in (after, fresh), (before, live):
        if not (one.stopped or other.stopped):
            assert other.candidates
            assert one.candidates.digits == other.candidates.digits
    return added / fresh_seconds, deleted


def _on_the_page(puzzle: snakeasp.Puzzle, known: list[Answer], report: Any) -> None:
    follow(puzzle, known, report, {"timeout": _SECONDS_WHILE_SETTING})


def _suggesting(puzzle: snakeasp.Puzzle, report: Any) -> None:
    report(snakeasp.suggest(puzzle, limit=5, on_update=report, timeout=3 * _SECONDS_WHILE_SETTING))


def _timed(search: Callable[[Any], None]) -> list[tuple[float, Any]]:
    """What a search reports, each with its time."""
    started, updates = time.perf_counter(), []
    search(lambda update: updates.append((time.perf_counter() - started, update)))
    return updates


def _digits(live: LiveVerdict) -> int:
    return (
        sum(len(cell) for row in live.candidates.digits for cell in row) if live.candidates else 0
    )


def _cells(ratios: Any) -> str:
    return " | ".join(f"{ratio:.2f}" for ratio in ratios)


SETS = {
    "sketches": RaceSet("Solving 9x9 feeding sketches", _against_the_release, "release", 1),
    "sketches-cpsat": RaceSet("Solving 9x9 feeding sketches", _against_cpsat, "CP-SAT", 0.05),
    "sketches-candidates": RaceSet("Candidates of 9x9 sketches", _candidates, "release", 0.4),
    "sketches-minimize": RaceSet(
        "Minimizing a finished sketch, by time per clue",
        _minimizing,
        "solve",
        1,
        "minimize",
        cap=300,
    ),
    "sketches-setting": Report("While setting, as ratios to a fresh `candidates`", _setting),
}
