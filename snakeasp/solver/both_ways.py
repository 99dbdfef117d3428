"""Testing a rule's example with its speed sections and without them."""

from dataclasses import replace

from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import Verification
from snakeasp.model.solution import Solution
from snakeasp.solver.engine.session import Limits
from snakeasp.solver.search import count
from snakeasp.solver.verification import verify

_MOST_LISTED = 1000
"""Beyond this, the two sides are held to the example's count alone."""


def verify_both_ways(puzzle: Puzzle, limits: Limits) -> Verification:
    fast = verify(puzzle, limits)
    if fast.stopped or limits.plain:
        return fast
    plain = verify(puzzle, replace(limits, plain=True))
    failures = fast.failures
    if fast.failures != plain.failures and not plain.stopped:
        failures = (
            *(f"with speed, {failure}" for failure in fast.failures),
            *(f"without speed, {failure}" for failure in plain.failures),
        )
    elif plain.passed and 0 < (puzzle.solution_count or 0) <= _MOST_LISTED:
        listed: list[set[Solution]] = [set(), set()]
        for solutions, is_plain in zip(listed, (False, True), strict=True):
            result = count(puzzle, replace(limits, plain=is_plain), on_solution=solutions.add)
            if result.stopped:
                return replace(fast, stopped=result.stopped)
        if listed[0] != listed[1]:
            failures = ("with and without speed there are as many solutions, but not the same",)
    return replace(fast, failures=failures, stopped=plain.stopped)
