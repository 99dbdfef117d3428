"""The sets about `generate`: how often it makes a good snake puzzle, and how soon."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import inf
from statistics import median
from typing import NamedTuple

import snakeasp
from benchmarks.measuring import ROOT
from benchmarks.sets import NoCases, Report, Setup

_SEEDS = range(1, 11)


class Target(NamedTuple):
    """A shipped template, and the most givens that a puzzle from it may have."""

    template: str
    givens: int
    seconds: int
    human: bool = False

    @property
    def name(self) -> str:
        return self.template + " --human" * self.human


def _givens(target: Target, seed: int) -> tuple[int | None, float]:
    """The number of givens, if a puzzle was made in time, and the seconds that it took."""
    template = snakeasp.load_template(ROOT / "templates" / f"{target.template}.yaml")
    if not target.givens:
        place = {kind: most for kind, most in template.place.items() if kind != "given"}
        template = replace(template, place=place)
    started = time.perf_counter()
    puzzle = snakeasp.generate(
        template, seed=seed, human=target.human, timeout=target.seconds
    ).puzzle
    seconds = time.perf_counter() - started
    if not puzzle:
        return None, seconds
    solved = snakeasp.solve(puzzle, trace=True, timeout=600)
    fights = sum(event.kind == "loses" for each in solved.solutions for event in each.events)
    if solved.status != "unique" or fights < template.want.get("fights", 0):
        raise AssertionError(f"{target.template}, seed {seed}: {solved.status}, {fights} fights")
    if target.human and not snakeasp.steps(puzzle, timeout=600).is_human:
        raise AssertionError(f"{target.template}, seed {seed}: a step needs a search")
    return len(puzzle.clues_of("given")), seconds


def _table(targets: Sequence[Target], setup: Setup) -> Iterator[str]:
    """A row for each seed as it ends, and then one for each target."""
    if not (targets := [target for target in targets if setup.only in target.name]):
        raise NoCases("has no such template")
    yield "| Template | Seed | Givens | Seconds |"
    yield "|---|--:|--:|--:|"
    summaries = []
    for target in targets:
        counts, times = list[float](), list[float]()
        for seed in _SEEDS[: setup.sample]:
            givens, seconds = _givens(target, seed)
            shown = "-" if givens is None else givens
            yield f"| {target.name} | {seed} | {shown} | {seconds:.0f} |"
            counts.append(inf if givens is None else givens)
            times.append(seconds)
        summaries.append(
            f"| {target.name} | at most {target.givens} givens in {target.seconds} s "
            f"| {sum(each <= target.givens for each in counts)} of {len(counts)} "
            f"| {median(counts):g} | {median(times):.0f} |"
        )
    yield "\n| Template | Aim | Seeds that meet it | Median givens | Median seconds |"
    yield "|---|---|--:|--:|--:|"
    yield from summaries


_QUICK = (
    Target("chaos-snakes", 0, 60),
    Target("hungry-snakes", 10, 60),
    Target("chaos-snakes-6", 4, 60, human=True),
    Target("hungry-snakes-6", 4, 60, human=True),
)
_LONG = Target("chaos-snakes", 3, 600, human=True), Target("hungry-snakes", 14, 600, human=True)

SETS = {
    "generate": Report("Generated snake puzzles", partial(_table, _QUICK)),
    "generate-human": Report("Generated 9x9 that need no search", partial(_table, _LONG)),
}
