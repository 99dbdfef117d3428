"""Exit statuses."""

from collections.abc import Iterable
from enum import IntEnum

from snakeasp.model.results import Result, SolveResult, StopReason, Verification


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
    if isinstance(result, SolveResult):
        proved = {"none": Exit.FAILED, "multiple": Exit.MULTIPLE}.get(result.status)
        return outcome(result.stopped, proved)
    has_failed = isinstance(result, Verification) and result.failures
    return outcome(result.stopped, Exit.FAILED if has_failed else None)


def outcome(stopped: StopReason | None, proved: Exit | None = None) -> Exit:
    """A limit matters only if the answer was not `proved` before it. Ctrl-C always does."""
    if stopped == "interrupt":
        return Exit.INTERRUPTED
    if proved is not None:
        return proved
    return Exit.STOPPED if stopped else Exit.DONE
