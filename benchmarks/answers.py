"""Checking what a solver printed. Each check returns what is wrong, or None."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import Any

from benchmarks.grids import lettered, symbols_of

Answer = Mapping[str, Any]
"""One line of a solver's JSON."""

Solution = Mapping[str, Any]
"""A solution in the shape of that JSON. Only the keys that it has are compared."""

Check = Callable[[Sequence[Answer]], str | None]


def each_of(*checks: Callable[[Answer], str | None]) -> Check:
    """One line of output for each check."""

    def check(answers: Sequence[Answer]) -> str | None:
        if len(answers) != len(checks):
            return f"{len(answers)} answers, not {len(checks)}"
        faults = (each(answer) for each, answer in zip(checks, answers, strict=True))
        return next(filter(None, faults), None)

    return check


def solve_fault(status: str | None, solution: Solution | None, answer: Answer) -> str | None:
    """Without a `status`, the puzzle has the `solution`, and perhaps others."""
    verdict, found = answer["status"], answer["solutions"]
    if verdict not in ((status,) if status else ("unique", "multiple")):
        return f"{verdict}, not {status or 'solved'}"
    if len(found) != ("none", "unique", "multiple").index(verdict):
        return f"{verdict}, with {len(found)} solutions"
    if not all(_is_latin(each["grid"]) for each in found):
        return "a digit is repeated"
    if verdict == "multiple" and _comparable(found[0]) == _comparable(found[1]):
        return "the same solution twice"
    if verdict == "unique" and solution:
        wanted, given = _comparable(solution), _comparable(found[0])
        return next((f"wrong {key}" for key in wanted if wanted[key] != given.get(key)), None)
    return None


def key_fault(wanted: Answer, answer: Answer) -> str | None:
    return next((f"wrong {key}" for key in wanted if answer[key] != wanted[key]), None)


def conflict_fault(cell: str, answer: Answer) -> str | None:
    """The puzzle can be solved without the given in this cell, so every conflict holds it."""
    if not any(clue["rule"] == "given" and clue["cells"] == [cell] for clue in answer["conflict"]):
        return "the wrong given is not in the conflict"
    return key_fault({"minimal": True}, answer)


def _is_latin(grid: Sequence[Sequence[int]]) -> bool:
    return all(len(set(line)) == len(grid) for line in (*grid, *zip(*grid, strict=True)))


def _comparable(solution: Solution) -> dict[str, Any]:
    """The lettering of regions, and the names, starts and directions of routes, do not count."""
    plain = dict(solution)
    if "regions" in plain:
        plain["regions"] = lettered(symbols_of(" ".join(plain["regions"])))
    if "routes" in plain:
        paths = (each["cells"] + each["cells"][: each["closed"]] for each in plain["routes"])
        plain["routes"] = {frozenset(step) for path in paths for step in pairwise(path)}
    return plain
