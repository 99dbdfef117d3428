"""How many published SudokuPad links are proved as they are drafted, with no editing."""

import json
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from statistics import median
from typing import Any, NamedTuple

import snakeasp
from benchmarks.sets import Report, Setup
from snakeasp.formats.links.unpacking import unpack
from snakeasp.model.publishing import Publishing

_SECONDS = 20.0


class Draft(NamedTuple):
    puzzle: snakeasp.Puzzle
    seconds: float


class Solved(NamedTuple):
    result: snakeasp.SolveResult
    seconds: float


def without_solution(link: str) -> str:
    """The link's JSON, as the setter would have published it without an answer check."""
    data: dict[str, Any] = unpack(link).data
    for part in data, data.get("metadata") or {}, data.get("metaData") or {}:
        part.pop("solution", None)
    for key in data.keys() & {"cages", "cage"}:
        data[key] = [
            x for x in data[key] if not str((x or {}).get("value")).startswith("solution:")
        ]
    for cell in (cell for row in data.get("grid", ()) for cell in row if not cell.get("given")):
        cell.pop("value", None)
    return json.dumps(data)


def _drafted(link: str) -> Draft | None:
    started = time.perf_counter()
    with suppress(snakeasp.PuzzleError):
        text = snakeasp.convert(link).text
        return Draft(snakeasp.loads(text), time.perf_counter() - started)
    return None


def _solved(puzzle: snakeasp.Puzzle) -> Solved:
    """Drafts with the same clues are solved once."""
    bare = replace(puzzle, original="", caveats=(), solution=None, publishing=Publishing())
    return _solved_text(snakeasp.convert(bare).text)


@cache
def _solved_text(text: str) -> Solved:
    started = time.perf_counter()
    result = snakeasp.solve(snakeasp.loads(text), timeout=_SECONDS, threads=1)
    return Solved(result, time.perf_counter() - started)


def _outcome(result: snakeasp.SolveResult, stored: snakeasp.Puzzle) -> str:
    if result.status != "unique" or not stored.solution:
        return "undecided" if result.stopped else "open"
    known = stored.solution.known(stored.board)
    return "proved" if all(result.solutions[0].digits(at) == known[at] for at in known) else "wrong"


def _contradicts(puzzle: snakeasp.Puzzle) -> bool:
    filled = replace(puzzle, caveats=(), solution=None)
    for cell, (digit, *_) in puzzle.solution.known(puzzle.board).items() if puzzle.solution else ():
        filled = filled.with_given(cell, digit)
    return snakeasp.solve(filled, first=True, timeout=_SECONDS, threads=1).status == "none"


def _is_read_wholly(link: str) -> bool:
    """Whether `solve` gives a drawing a verdict with no solution to confirm it."""
    return unpack(link).format == "sudokupad" and not snakeasp.loads(link).is_draft


def _lines(setup: Setup) -> Iterator[str]:
    with (setup.folder("links") / "archive.jsonl").open(encoding="utf-8") as file:
        links = [json.loads(line)["link"] for line in file]
    tally: Counter[str] = Counter()
    times = []
    for link in links:
        if not (draft := _drafted(link)):
            tally["refused"] += 1
            continue
        solved = _solved(draft.puzzle)
        tally[outcome := _outcome(solved.result, draft.puzzle)] += 1
        tally["contradicts"] += outcome != "proved" and _contradicts(draft.puzzle)
        times.append((draft.seconds, solved.seconds))
        if blind := _drafted(hidden := without_solution(link)):
            outcome = _outcome(_solved(blind.puzzle).result, draft.puzzle)
            tally[f"blind {outcome}"] += 1
            if _is_read_wholly(hidden):
                tally["verdicts"] += 1
                tally["misleading"] += outcome in ("wrong", "open")
    rows = {
        "Proved unique, with the stored solution": tally["proved"],
        "Drafts that contradict the stored solution": tally["contradicts"],
        f"Not decided in {_SECONDS:g} s": tally["undecided"],
        "Refused": tally["refused"],
        "Solutions hidden: proved unique, with the right grid": tally["blind proved"],
        "Solutions hidden: unique, with a wrong grid": tally["blind wrong"],
        "Solutions hidden: drawings that `solve` gives a verdict": tally["verdicts"],
        "Of those, verdicts other than unique with the right grid": tally["misleading"],
    }
    yield f"| Of {len(links)} links | Number | Share |\n| --- | ---: | ---: |"
    yield from (f"| {name} | {count} | {count / len(links):.1%} |" for name, count in rows.items())
    drafting, solving = (median(column) for column in zip(*times, strict=True))
    ratio = median(draft / solve for draft, solve in times)
    yield (
        f"\nAt the median, drafting takes {drafting:.2f} s and solving the draft {solving:.2f} s; "
        f"the median ratio is {ratio:.2f}."
    )


SETS = {"archive": Report("Published links, drafted and solved", _lines)}
