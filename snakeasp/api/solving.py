"""Solving, counting and testing."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import TYPE_CHECKING

from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import CountResult, SolveResult, Verification
from snakeasp.model.solution import Solution
from snakeasp.solver import search
from snakeasp.solver.engine.session import SearchOptions
from snakeasp.solver.search import Searched

if TYPE_CHECKING:
    from typing_extensions import Unpack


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
    result = search.solve(puzzle, options, first=first, trace=trace, show=show)
    return audited(puzzle, result, options)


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
    result = search.count(puzzle, options, limit=limit, digits=digits, on_solution=on_solution)
    return audited(puzzle, result, options)


def verify(puzzle: Puzzle, **options: Unpack[SearchOptions]) -> Verification:
    """Hold a puzzle to its stored `solution` and `solution_count`."""
    with Solver() as solver:
        return solver.verify(puzzle, **options)


def verify_both_ways(puzzle: Puzzle, **options: Unpack[SearchOptions]) -> Verification:
    """`verify` with and without speed. It fails if their solutions differ."""
    from snakeasp.workbench import verification

    return verification.verify_both_ways(puzzle, options)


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
        return audited(puzzle, self._series.solve(puzzle, options, first=first), options)

    def count(
        self, puzzle: Puzzle, *, limit: int | None = None, **options: Unpack[SearchOptions]
    ) -> CountResult:
        return audited(puzzle, self._series.count(puzzle, options, limit=limit), options)

    def verify(self, puzzle: Puzzle, **options: Unpack[SearchOptions]) -> Verification:
        from snakeasp.workbench import verification

        return verification.verify(puzzle, options, self._series)


def audited(puzzle: Puzzle, result: Searched, options: SearchOptions) -> Searched:
    """Add a note if the puzzle came from a link whose own solution breaks the clues."""
    is_from_a_link = (puzzle.is_imported or puzzle.caveats) and not puzzle.is_draft
    if not (is_from_a_link and puzzle.solution) or result.stopped:
        return result
    found = result.solutions if isinstance(result, SolveResult) else ()
    if puzzle.solution.known(puzzle.board) in (each.known(puzzle.board) for each in found):
        return result

    from snakeasp.workbench.verification import audit

    return replace(result, notes=result.notes + audit(puzzle, options))
