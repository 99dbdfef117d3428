"""python -m benchmarks"""

import os
import platform
import re
import shutil
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click

from benchmarks import tables
from benchmarks.copies import MIRRORS
from benchmarks.measuring import ROOT
from benchmarks.racing import Outcome, Race, Timing, outcome_of, warm_up
from benchmarks.sets import Command, NoCases, RaceSet, Report, Setup

_FOLDER = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)
_POSITIVE = click.FloatRange(0, min_open=True)


def _all_sets() -> dict[str, RaceSet | Report]:
    """A module without sets is not imported, since it may need what only its own users have."""
    sets: dict[str, RaceSet | Report] = {}
    for file in sorted(Path(__file__).parent.glob("*.py")):
        if re.search(r"^SETS\b", file.read_text(encoding="utf-8"), re.MULTILINE):
            sets |= import_module(f"benchmarks.{file.stem}").SETS
    return sets


_SETS = _all_sets()


@click.command(context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.argument("names", metavar="[SET]...", nargs=-1, type=click.Choice(list(_SETS)))
@click.option("--cases", type=_FOLDER, help="The folder with founding/, sketches/ and the others.")
@click.option("--baseline", type=_FOLDER, help="The folder with the baseline's solve.py.")
@click.option("--iss", type=_FOLDER, help="A checkout of the Interactive Sudoku Solver.")
@click.option(
    "--cpsat", type=click.Path(exists=True, dir_okay=False), help="A Python with OR-Tools."
)
@click.option("--release", type=_FOLDER, help="A checkout of an earlier snakeasp.")
@click.option(
    "--path",
    "paths",
    type=(str, click.Path(exists=True, resolve_path=True, path_type=Path)),
    metavar="NAME PATH",
    multiple=True,
    help="Something else that a set asks for.",
)
@click.option("--cap", type=_POSITIVE, help="Seconds for a run.  [default: 60, or the set's own]")
@click.option(
    "--enough", type=_POSITIVE, metavar="RATIO", help="Stop a peer once the ratio is this small."
)
@click.option("--repeats", type=click.IntRange(1), default=3, help="Runs to take the median of.")
@click.option("--sample", type=click.IntRange(1), help="Puzzles of each set, always the same ones.")
@click.option("--only", metavar="TEXT", default="", help="Puzzles with this text in their names.")
@click.option(
    "--mirrored",
    type=click.IntRange(0, len(MIRRORS)),
    default=0,
    help="Copies of a snake puzzle.",
)
@click.option("--thinned", type=click.IntRange(0), default=0, help="Copies of it that lack a clue.")
@click.option("--clock", type=click.Choice(["wall", "cpu"]), default="wall", help="What to time.")
def benchmark(
    names: tuple[str, ...],
    cases: Path | None,
    baseline: Path | None,
    iss: Path | None,
    cpsat: str | None,
    release: Path | None,
    paths: tuple[tuple[str, Path], ...],
    cap: float | None,
    enough: float | None,
    repeats: int,
    sample: int | None,
    only: str,
    mirrored: int,
    thinned: int,
    clock: str,
) -> None:
    """Time snakeasp beside its peers, and check every answer. A wrong one gives exit status 1.

    Without a SET, all are run. Without its peer, a set has snakeasp's figures alone.
    """
    peers = _peers(baseline, iss, cpsat)
    if release and not (release / "snakeasp/__main__.py").is_file():
        raise click.UsageError(f"{release} is no checkout of snakeasp")
    places = dict(paths) | ({"release": release} if release else {})
    click.echo(
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"Python {platform.python_version()}, clingo {version('clingo')}. "
        f"Median {clock} time of {repeats}."
    )
    results: dict[str, list[Outcome]] = {}
    with TemporaryDirectory() as scratch:
        setup = Setup(Path(scratch), cases, peers, mirrored, thinned, places, sample, only)
        for name in dict.fromkeys(names or _SETS):
            chosen = _SETS[name]
            try:
                if isinstance(chosen, Report):
                    for number, line in enumerate(chosen.lines(setup)):
                        click.echo(line if number else f"\n## {chosen.title}\n\n{line}")
                elif races := [race for race in chosen.races(setup) if only in race.name]:
                    times = max(repeats, chosen.least_repeats)
                    timing = Timing(cap or chosen.cap, times, clock, enough)
                    results[name] = _run(chosen, _sampled(races, sample), timing)
                else:
                    raise NoCases("has no such puzzle")
            except NoCases as reason:
                click.echo(f"\nThe set {name} is left out: it {reason}.")
    click.echo(tables.summary(results, {n: s for n, s in _SETS.items() if isinstance(s, RaceSet)}))
    sys.exit(any(outcome.fault for outcomes in results.values() for outcome in outcomes))


def _peers(baseline: Path | None, iss: Path | None, cpsat: str | None) -> dict[str, Command]:
    peers: dict[str, Command] = {}
    if baseline:
        peers["baseline"] = sys.executable, str(baseline / "solve.py"), "solve"
    if iss:
        if not (node := shutil.which("node")):
            raise click.UsageError("--iss needs node on the PATH")
        peers["iss"] = node, str(ROOT / "benchmarks/peers/iss.mjs"), str(iss)
    if cpsat:
        # The path is not resolved: a virtual environment's Python is a link out of it.
        peers["cpsat"] = os.path.abspath(cpsat), "-m", "benchmarks.peers.cpsat"
    return peers


def _sampled(races: Sequence[Race], sample: int | None) -> list[Race]:
    chosen = Random(0).sample(range(len(races)), len(races))[:sample]
    return [races[index] for index in sorted(chosen)]


def _run(chosen: RaceSet, races: Sequence[Race], timing: Timing) -> list[Outcome]:
    click.echo(tables.heading(chosen, races[0]))
    warm_up(races[0], timing)
    outcomes = []
    for race in races:
        outcomes.append(outcome_of(race, timing))
        click.echo(tables.row(outcomes[-1]))
    return outcomes


if __name__ == "__main__":
    benchmark()
