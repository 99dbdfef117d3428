"""The sets about steps, hints and ratings. Their classics come from qqwing, on the PATH."""

import shutil
import subprocess
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import correlation, median

import snakeasp
from benchmarks.answers import each_of, key_fault
from benchmarks.measuring import ROOT
from benchmarks.racing import Job, Race
from benchmarks.sets import NoCases, RaceSet, Report, Setup, snakeasp_command, solving

_GRADES = "simple", "easy", "intermediate", "expert"
_COMPLETE = each_of(partial(key_fault, {"complete": True}))
_PARTIAL = each_of(partial(key_fault, {"status": "partial"}))


def _classics(grade: str, number: int) -> list[str]:
    if not (qqwing := shutil.which("qqwing")):
        raise NoCases("needs qqwing on the PATH")
    command = [qqwing, "--generate", str(number), "--difficulty", grade, "--one-line"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()


def _against_demystify(setup: Setup) -> Iterator[Race]:
    """`--path demystify` names a virtual environment that has it."""
    for grade in _GRADES:
        (line,) = _classics(grade, 1)
        theirs = None
        if folder := setup.paths.get("demystify"):
            script = ROOT / "benchmarks/peers/demystified.py"
            theirs = Job((str(folder / "bin/python"), str(script), line), _COMPLETE)
        yield Race(grade, Job(snakeasp_command("steps", line), _COMPLETE), theirs)


def _against_solving(command: str, setup: Setup) -> Iterator[Race]:
    check = _COMPLETE if command == "steps" else _PARTIAL
    for case in setup.unique_founding():
        yield Race(case.name, Job(snakeasp_command(command, case.file), check), solving(case))


def _ratings(_: Setup) -> Iterator[str]:
    graded = [(rank, line) for rank, grade in enumerate(_GRADES) for line in _classics(grade, 25)]
    with ThreadPoolExecutor(2) as pool:
        paths = pool.map(lambda each: snakeasp.steps(snakeasp.loads(each[1]), timeout=120), graded)
        ratings = [path.rating for path in paths]
    yield from ("| qqwing's grade | lowest rating | median | highest |", "|---|--:|--:|--:|")
    for rank, grade in enumerate(_GRADES):
        some = [
            rating for (each, _line), rating in zip(graded, ratings, strict=True) if each == rank
        ]
        yield f"| {grade} | {min(some)} | {median(some)} | {max(some)} |"
    spearman = correlation(_ranks([rank for rank, _line in graded]), _ranks(ratings))
    yield f"\nRank correlation over {len(graded)} classics: {spearman:.2f}."


def _ranks(values: Sequence[float]) -> list[float]:
    """Equal values share the mean of their ranks."""
    ordered = sorted(values)
    return [ordered.index(value) + (ordered.count(value) - 1) / 2 for value in values]


SETS = {
    "steps-classic": RaceSet(
        "A classic's full path", _against_demystify, "Demystify", 0.2, cap=120
    ),
    "hint": RaceSet("The first hint", partial(_against_solving, "hint"), "solve", 10, "hint"),
    "steps": RaceSet(
        "The full path", partial(_against_solving, "steps"), "solve", 200, "steps", cap=600
    ),
    "ratings": Report("Ratings against qqwing's grades", _ratings),
}
