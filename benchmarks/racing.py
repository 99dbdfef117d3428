"""Timing a command of ours against another, in turns."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from benchmarks.answers import Check
from benchmarks.measuring import ROOT, Run, run

_WARM_UP_SECONDS = 1.5
_REPEAT_BELOW_SECONDS = 10.0


@dataclass(frozen=True)
class Job:
    command: tuple[str, ...]
    check: Check
    folder: Path = ROOT


@dataclass(frozen=True)
class Race:
    """Our job is held to `worth` runs of theirs. With `must_agree`, both must give one verdict."""

    name: str
    ours: Job
    theirs: Job | None = None
    worth: int = 1
    must_agree: bool = False


@dataclass(frozen=True)
class Score:
    """A job's median time and its largest memory. A capped run counts as the cap."""

    seconds: float
    megabytes: float
    is_capped: bool = False
    fault: str | None = None
    verdict: str | None = None


@dataclass(frozen=True)
class Outcome:
    race: Race
    ours: Score
    theirs: Score | None

    @property
    def fault(self) -> str | None:
        scores = [self.ours, self.theirs] if self.theirs else [self.ours]
        if self.race.must_agree and len({score.verdict for score in scores} - {None}) > 1:
            return "the verdicts differ"
        return next((score.fault for score in scores if score.fault), None)

    @property
    def time_ratio(self) -> float | None:
        if self.fault or not self.theirs:
            return None
        return self.ours.seconds / (self.theirs.seconds * self.race.worth)

    @property
    def memory_ratio(self) -> float | None:
        if self.fault or not (self.theirs and self.theirs.megabytes and self.ours.megabytes):
            return None
        return self.ours.megabytes / self.theirs.megabytes


@dataclass(frozen=True)
class Timing:
    """With `enough`, their run is stopped as soon as the ratio of times is surely that small."""

    cap: float
    repeats: int = 1
    clock: str = "wall"
    enough: float | None = None


def warm_up(race: Race, timing: Timing) -> None:
    """Fill the caches of bytecode and files. That happens early in a run, so it is cut short."""
    for job in filter(None, (race.ours, race.theirs)):
        run(job.command, min(timing.cap, _WARM_UP_SECONDS), job.folder)


def outcome_of(race: Race, timing: Timing) -> Outcome:
    jobs = list(filter(None, (race.ours, race.theirs)))
    scores: list[list[Score]] = [[] for _ in jobs]
    for _ in range(timing.repeats):
        for job, so_far in zip(jobs, scores, strict=True):
            cap = timing.cap
            if timing.enough and job is not race.ours:
                cap = min(cap, scores[0][0].seconds / race.worth / timing.enough)
            if not so_far or _is_worth_repeating(so_far[0], so_far[-1]):
                so_far.append(_score(job, run(job.command, cap, job.folder), cap, timing.clock))
    ours, *theirs = map(_summed_up, scores)
    return Outcome(race, ours, next(iter(theirs), None))


def _is_worth_repeating(first: Score, last: Score) -> bool:
    return not (last.fault or first.is_capped or first.seconds > _REPEAT_BELOW_SECONDS)


def _score(job: Job, done: Run, cap: float, clock: str) -> Score:
    if done.status is None:
        return Score(cap, done.megabytes, is_capped=True)
    seconds = done.cpu_seconds if clock == "cpu" else done.wall_seconds
    # 3 and 4 are how snakeasp says "none" and "multiple".
    if done.status not in (0, 3, 4):
        last_words = "".join(done.errors.strip().splitlines()[-1:])
        return Score(
            seconds, done.megabytes, fault=f"exit status {done.status} {last_words}".strip()
        )
    try:
        answers = list(map(json.loads, done.output.splitlines()))
        verdict = (
            repr([answers[0].get(key) for key in ("status", "candidates")]) if answers else None
        )
        return Score(seconds, done.megabytes, fault=job.check(answers), verdict=verdict)
    except (ValueError, LookupError) as error:
        return Score(seconds, done.megabytes, fault=f"unreadable output: {error!r}")


def _summed_up(scores: Sequence[Score]) -> Score:
    return Score(
        median(score.seconds for score in scores),
        max(score.megabytes for score in scores),
        2 * sum(score.is_capped for score in scores) >= len(scores),
        scores[-1].fault,
        scores[0].verdict,
    )
