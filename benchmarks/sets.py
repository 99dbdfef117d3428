"""What a set of the benchmark is, and those about finished puzzles.

Any module of this folder adds sets by having a mapping `SETS` of its own.
"""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from random import Random

import snakeasp
from benchmarks.answers import conflict_fault, each_of, key_fault, solve_fault
from benchmarks.cases import Case, founding_case, iss_cases, published_case, read_yaml, write_yaml
from benchmarks.copies import copies
from benchmarks.grids import box_of, cell_name, cells_of, givens_of
from benchmarks.invented import KINDS, classic_collection, classics, invented
from benchmarks.measuring import ROOT
from benchmarks.racing import Job, Race

_SIZES = (6, 8, 9, 10, 12, 14, 16)
_ROUTES_IN_CPSAT = (
    "loopy-circles",
    "parity-loop",
    "snake-sandwich",
    "snake-sudoku-tsunami",
    "sum-snake",
    "whispering-loop-skyscrapers",
)

Command = tuple[str, ...]


class NoCases(Exception):
    """The set cannot run without the folder of cases, or something else that it names."""


@dataclass(frozen=True)
class Setup:
    """`peers` has the command of each peer that is there, less the puzzle's file.

    `paths` has the checkout of the "release", and whatever is given with --path. A report may keep
    to a `sample` of its runs, and to those with the text `only` in their names.
    """

    scratch: Path
    cases: Path | None
    peers: dict[str, Command]
    mirrored: int = 0
    thinned: int = 0
    paths: dict[str, Path] = field(default_factory=dict)
    sample: int | None = None
    only: str = ""

    def released(self, job: Job) -> Job | None:
        """A job of ours as the release does it: `python -m` takes the package of its folder."""
        return replace(job, folder=self.paths["release"]) if "release" in self.paths else None

    def folder(self, name: str) -> Path:
        if self.cases is None:
            raise NoCases("needs --cases")
        if not (self.cases / name).is_dir():
            raise NoCases(f"needs {self.cases / name}")
        return self.cases / name

    def founding(self, kind: str = "") -> Iterator[Case]:
        """The 9x9 puzzles whose names start so, each followed by its copies."""
        for file in sorted(self.folder("founding").glob(f"{kind}*.yaml")):
            if read_yaml(file)["size"] == 9:
                yield (case := founding_case(file))
                yield from copies(case, self.mirrored, self.thinned, self.scratch)

    def unique_founding(self) -> Iterator[Case]:
        return (case for case in self.founding() if case.status == "unique")


@dataclass(frozen=True)
class RaceSet:
    """`ours` and `theirs` head the columns, and `target` is the largest good ratio of times."""

    title: str
    races: Callable[[Setup], Iterator[Race]]
    theirs: str = ""
    target: float | None = None
    ours: str = "snakeasp"
    least_repeats: int = 1
    cap: float = 60


@dataclass(frozen=True)
class Report:
    """A set that is no race. It makes its own lines of Markdown."""

    title: str
    lines: Callable[[Setup], Iterator[str]]


def snakeasp_command(*arguments: object) -> Command:
    return sys.executable, "-m", "snakeasp", *map(str, arguments), "--json"


def solving(*cases: Case) -> Job:
    checks = (partial(solve_fault, case.status, case.solution) for case in cases)
    return Job(snakeasp_command("solve", *(case.file for case in cases)), each_of(*checks))


def _against(peer: str, setup: Setup, case: Case, our_file: Path | None = None) -> Race:
    check = solving(case).check
    ours = Job(snakeasp_command("solve", our_file or case.file), check)
    theirs = Job((*setup.peers[peer], str(case.file)), check) if peer in setup.peers else None
    return Race(case.name, ours, theirs, must_agree=True)


def _founding(kind: str, setup: Setup) -> Iterator[Race]:
    return (_against("baseline", setup, case) for case in setup.founding(kind))


def _published(setup: Setup, pattern: str = "*", peer: str = "") -> Iterator[Race]:
    for file in sorted(setup.folder("published").glob(f"{pattern}.yaml")):
        yield _against(peer, setup, published_case(file), ROOT / "puzzles/published" / file.name)


def _cpsat(setup: Setup) -> Iterator[Race]:
    yield from (_against("cpsat", setup, case) for case in setup.founding())
    for name in _ROUTES_IN_CPSAT:
        yield from _published(setup, name, "cpsat")


def _iss(group: str, setup: Setup) -> Iterator[Race]:
    cases = iss_cases(setup.folder("links") / "iss.jsonl", group, setup.scratch)
    return (_against("iss", setup, case) for case in cases)


def _start_up(setup: Setup) -> Iterator[Race]:
    imports = Job((sys.executable, "-c", "import clingo, click, yaml"), each_of())
    yield Race("classic 9x9", solving(*classics(1, setup.scratch)), imports)


def _growth(setup: Setup) -> Iterator[Race]:
    cases = (invented(kind, size, setup.scratch) for kind in KINDS for size in _SIZES)
    return (Race(case.name, solving(case)) for case in cases)


def _of_the_release(setup: Setup) -> Iterator[Race]:
    if "release" not in setup.paths:
        raise NoCases("needs --release")
    for file in sorted(setup.paths["release"].glob("puzzles/*/*.yaml")):
        ours = ROOT / file.relative_to(setup.paths["release"])
        yield Race(file.stem, _testing(ours), setup.released(_testing(file)))


def _everyday(setup: Setup) -> Iterator[Race]:
    for case in iss_cases(setup.folder("links") / "iss.jsonl", "everyday", setup.scratch):
        yield Race(case.name, solving(case), setup.released(solving(case)))


def _census(setup: Setup) -> Iterator[Race]:
    """Ours is the project's own file, where it has one, and the release's has the ASP."""
    for file in sorted(setup.folder("census").glob("*.yaml")):
        ours = next(ROOT.glob(f"puzzles/*/{file.name}"), file)
        name = file.stem + " (with its ASP)" * (ours == file)
        yield Race(name, _testing(ours), setup.released(_testing(file)))


def _testing(file: Path) -> Job:
    return Job(snakeasp_command("test", file), each_of(partial(key_fault, {"passed": True})))


def _batch(setup: Setup) -> Iterator[Race]:
    """The release reads no collections, so it gets a file for each puzzle."""
    theirs = setup.released(solving(*classics(1000, setup.scratch)))
    yield Race("classics", _collection(10_000, setup), theirs, worth=10)


def _batch_memory(setup: Setup) -> Iterator[Race]:
    yield Race("classics", _collection(10_000, setup), _collection(100, setup), worth=100)


def _collection(number: int, setup: Setup) -> Job:
    cases = classic_collection(number, setup.scratch)
    return replace(solving(*cases), command=snakeasp_command("solve", cases[0].file))


def _counting(setup: Setup) -> Iterator[Race]:
    def job(limit: int) -> Job:
        wanted = {"count": limit, "complete": False}
        return Job(
            snakeasp_command("count", file, "--limit", limit), each_of(partial(key_fault, wanted))
        )

    file = write_yaml(setup.scratch / "empty.yaml", {"size": 9})
    yield Race("empty 9x9", job(1_000_000), job(1000), worth=1000)


def _candidates(setup: Setup) -> Iterator[Race]:
    for case in setup.unique_founding():
        assert case.solution
        singles = [[[digit] for digit in row] for row in case.solution["grid"]]
        check = each_of(partial(key_fault, {"candidates": singles, "complete": True}))
        yield Race(case.name, Job(snakeasp_command("candidates", case.file), check), solving(case))


def _explain(setup: Setup) -> Iterator[Race]:
    for case in setup.unique_founding():
        cell, digit = _wrong_given(case)
        command = snakeasp_command("explain", case.file, "--given", f"{cell}={digit}")
        ours = Job(command, each_of(partial(conflict_fault, cell)))
        yield Race(f"{case.name} {cell}={digit}", ours, solving(case), clues_of(case) + 1)


def _redundant(setup: Setup) -> Iterator[Race]:
    for case in setup.unique_founding():
        check = each_of(partial(key_fault, {"complete": True}))
        ours = Job(snakeasp_command("redundant", case.file), check)
        yield Race(case.name, ours, solving(case), clues_of(case))


def clues_of(case: Case) -> int:
    return len(snakeasp.load(case.file).clues)


def _wrong_given(case: Case) -> tuple[str, int]:
    """A digit that is not the solution's, and that no given rules out at a glance."""
    assert case.solution
    givens = givens_of(read_yaml(case.file).get("grid", ""))
    options = [
        (cell_name((row, column)), digit)
        for row, column in cells_of(9)
        for digit in range(1, 10)
        if (row, column) not in givens and digit != case.solution["grid"][row - 1][column - 1]
        if not any(
            given == digit
            and (y == row or x == column or box_of((y, x), 9) == box_of((row, column), 9))
            for (y, x), given in givens.items()
        )
    ]
    return Random(case.name).choice(options)


SETS = {
    "feeding": RaceSet("9x9 hungry snakes", partial(_founding, "feeding"), "baseline", 0.1),
    "chaos": RaceSet("9x9 chaos snakes", partial(_founding, "chaos"), "baseline", 0.25),
    "cpsat": RaceSet("Snake puzzles and published routes", _cpsat, "CP-SAT", 0.25),
    "published": RaceSet("All published puzzles", _published),
    "iss-chaos": RaceSet("ISS's chaos puzzles", partial(_iss, "chaos"), "ISS", 0.5),
    "iss-everyday": RaceSet("ISS's everyday puzzles", partial(_iss, "everyday"), "ISS", 0.8),
    "iss-hard": RaceSet("ISS's hard puzzles", partial(_iss, "hard"), "ISS", 0.8),
    "start-up": RaceSet("Start-up", _start_up, "imports", 2, least_repeats=15),
    "growth": RaceSet("From 6x6 to 16x16", _growth),
    "release": RaceSet("The release's own puzzles", _of_the_release, "release", 1),
    "release-everyday": RaceSet("ISS's everyday puzzles", _everyday, "release", 1),
    "census": RaceSet("Puzzles that the release needed ASP for", _census, "release"),
    "batch": RaceSet("Classics, by time per puzzle", _batch, "release, 1,000", 0.2, "10,000"),
    "batch-memory": RaceSet("Classics, by memory", _batch_memory, "100", ours="10,000"),
    "counting": RaceSet("Counting, by time per solution", _counting, "1,000", ours="1,000,000"),
    "candidates": RaceSet("Candidates", _candidates, "solve", 2, "candidates"),
    "explain": RaceSet("A wrong given, by time per clue", _explain, "solve", 1, "explain"),
    "redundant": RaceSet("Spare clues, by time per clue", _redundant, "solve", 1, "redundant"),
}
