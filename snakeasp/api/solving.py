"""Solving, counting and testing."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import TYPE_CHECKING

from snakeasp.engine.session import Limits
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import CountResult, SolveResult, Verification
from snakeasp.model.solution import Solution
from snakeasp.solving import search
from snakeasp.solving.search import Searched

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from snakeasp.api.options import SearchOptions


def solve(
    puzzle: Puzzle,
    *,
    first: bool = False,
    trace: bool = False,
    show: Collection[str] = (),
    **options: Unpack[SearchOptions],
) -> SolveResult:
    """Find a solution and prove that it is the only one, or find a second.

    `first` skips the proof. `trace` fills each solution's `events`, and `show` its `shown`.
    """
    show = [show] if isinstance(show, str) else show
    limits = Limits(**options)
    result = search.solve(puzzle, limits, first=first, trace=trace, show=show)
    is_confirmed = puzzle.solution and puzzle.solution.grid in (s.grid for s in result.solutions)
    return result if is_confirmed else _with_link_audited(puzzle, result, limits)


def count(
    puzzle: Puzzle,
    *,
    limit: int | None = None,
    digits: bool = False,
    on_solution: Callable[[Solution], object] | None = None,
    **options: Unpack[SearchOptions],
) -> CountResult:
    """Count the solutions, up to `limit`; with `digits`, the different grids of digits.

    `on_solution` is given each one as it is found.
    """
    limits = Limits(**options)
    result = search.count(puzzle, limits, limit=limit, digits=digits, on_solution=on_solution)
    return _with_link_audited(puzzle, result, limits)


def verify(puzzle: Puzzle, **options: Unpack[SearchOptions]) -> Verification:
    """Hold a puzzle to its stored `solution` and `solution_count`."""
    from snakeasp.solving import verification

    return verification.verify(puzzle, Limits(**options))


def _with_link_audited(puzzle: Puzzle, result: Searched, limits: Limits) -> Searched:
    """A link whose own solution breaks its clues probably means something else by them."""
    if not ((puzzle.is_imported or puzzle.caveats) and puzzle.solution) or result.stopped:
        return result

    from snakeasp.workbench.auditing import audit

    return replace(result, notes=result.notes + audit(puzzle, limits))
