"""The sets about edited rules, and what the release took for the same kinds of puzzle unedited."""

import subprocess
from collections.abc import Iterator
from functools import partial
from itertools import cycle

import snakeasp
from benchmarks.cases import Case, founding_case
from benchmarks.measuring import ROOT
from benchmarks.racing import Race
from benchmarks.sets import RaceSet, Setup, solving


def _unedited(setup: Setup) -> Iterator[Race]:
    for case in setup.founding():
        yield Race(case.name, solving(case), setup.released(solving(case)), must_agree=True)


def _edited(kind: str, setup: Setup) -> Iterator[Race]:
    """The release solves the founding puzzles of that kind in turn. It takes `patch`."""
    for case, unedited in zip(_edited_cases(kind, setup), cycle(list(setup.founding(kind)))):
        yield Race(case.name, solving(case), setup.released(solving(unedited)))


def _edited_cases(kind: str, setup: Setup) -> Iterator[Case]:
    for diff in sorted((ROOT / "examples" / "edits").glob("*.diff")):
        rule = snakeasp.find_rule(diff.read_text(encoding="utf-8").split()[1])
        if (rule.name == "hungry_snakes") == (kind == "feeding"):
            (folder := setup.scratch / diff.stem).mkdir()
            subprocess.run(["patch", "-s", snakeasp.copy_rule(rule, folder), diff], check=True)
            for puzzle in sorted(diff.parent.glob(f"{diff.stem}-*.yaml")):
                (folder / puzzle.name).write_bytes(puzzle.read_bytes())
                yield founding_case(folder / puzzle.name)


SETS = {
    "unedited": RaceSet("Finished 9x9 snake puzzles", _unedited, "release", 1.1),
    "edited-feeding": RaceSet("The feeding, edited", partial(_edited, "feeding"), "unedited", 3),
    "edited-chaos": RaceSet("Chaos snakes, edited", partial(_edited, "chaos"), "unedited", 3),
}
