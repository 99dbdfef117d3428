"""Solving, counting and testing."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from snakeasp.model.differences import differences
from snakeasp.model.geometry import cell_names
from snakeasp.model.puzzle import Puzzle, clue_text
from snakeasp.model.results import CountResult, SolveResult, Verification
from snakeasp.model.solution import Solution
from snakeasp.solver import search
from snakeasp.solver.engine.session import Limits
from snakeasp.solver.search import Searched

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from snakeasp.api.options import SearchOptions
    from snakeasp.solver.series import Series

_MOST_NAMED = 5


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
    is_confirmed = puzzle.solution and any(
        each.known(puzzle.board) == puzzle.solution.known(puzzle.board) for each in result.solutions
    )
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
    return _verify(puzzle, Limits(**options), None)


class Solver:
    """`solve`, `count` and `verify` for many puzzles, as a context manager that threads may share.

    The results are the same. Classics that differ only in their givens are grounded once.
    """

    def __init__(self) -> None:
        from snakeasp.solver.series import Series

        self._series = Series()

    def __enter__(self) -> Solver:
        return self

    def __exit__(self, *_: object) -> None:
        self._series.close()

    def solve(
        self, puzzle: Puzzle, *, first: bool = False, **options: Unpack[SearchOptions]
    ) -> SolveResult:
        if _needs_audit(puzzle):
            return solve(puzzle, first=first, **options)
        return self._series.solve(puzzle, Limits(**options), first=first)

    def count(
        self, puzzle: Puzzle, *, limit: int | None = None, **options: Unpack[SearchOptions]
    ) -> CountResult:
        if _needs_audit(puzzle) or (limit is not None and limit < 1):
            return count(puzzle, limit=limit, **options)
        return self._series.count(puzzle, Limits(**options), limit=limit)

    def verify(self, puzzle: Puzzle, **options: Unpack[SearchOptions]) -> Verification:
        return _verify(puzzle, Limits(**options), self._series)


def _verify(puzzle: Puzzle, limits: Limits, series: Series | None) -> Verification:
    from snakeasp.solver import verification

    return verification.verify(puzzle, limits, series, _account)


def _account(puzzle: Puzzle, result: SolveResult, limits: Limits) -> Iterator[str]:
    """Whether a stored solution that failed is one of several, or what it breaks."""
    from snakeasp.workbench.checking import check

    assert puzzle.solution
    checked = check(puzzle, puzzle.solution, limits)
    if checked.valid is False and checked.broken:
        names = [clue_text(puzzle, breach.clue) for breach in checked.broken]
        more = f", and {len(names) - _MOST_NAMED} more" * (len(names) > _MOST_NAMED)
        verb = "cannot satisfy all of" if checked.jointly else "breaks"
        yield f"the stored solution {verb} {', '.join(names[:_MOST_NAMED])}{more}"
    elif checked.valid and result.status == "multiple":
        cells = differences(*result.solutions).digits
        place = f"at {cell_names(cells[:_MOST_NAMED])}" if cells else "in their hidden structure"
        more = f" and {len(cells) - _MOST_NAMED} more" * (len(cells) > _MOST_NAMED)
        yield f"the stored solution is one of several, two of which differ {place}{more}"


def _needs_audit(puzzle: Puzzle) -> bool:
    return bool((puzzle.is_imported or puzzle.caveats) and puzzle.solution and not puzzle.is_draft)


def _with_link_audited(puzzle: Puzzle, result: Searched, limits: Limits) -> Searched:
    """A link whose own solution breaks its clues probably means something else by them."""
    if not _needs_audit(puzzle) or result.stopped:
        return result

    from snakeasp.workbench.auditing import audit

    return replace(result, notes=result.notes + audit(puzzle, limits))
