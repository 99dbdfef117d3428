"""Exit statuses."""

from collections.abc import Iterable
from enum import IntEnum

from snakeasp.model.results import CountResult, Result, SolveResult


class Exit(IntEnum):
    """With several puzzles, the first of these that occurred is returned."""

    INTERRUPTED = 130
    FAULT = 1
    BAD_INPUT = 2
    STOPPED = 5
    FAILED = 3
    MULTIPLE = 4
    DONE = 0


def gravest(statuses: Iterable[Exit]) -> Exit:
    return min(statuses, key=list(Exit).index, default=Exit.DONE)


def exit_for(result: Result) -> Exit:
    if result.stopped == "interrupt":
        return Exit.INTERRUPTED
    if isinstance(result, SolveResult):
        if result.status in ("none", "multiple"):
            return Exit.FAILED if result.status == "none" else Exit.MULTIPLE
    elif not isinstance(result, CountResult) and result.failures:
        return Exit.FAILED
    return Exit.STOPPED if result.stopped else Exit.DONE
