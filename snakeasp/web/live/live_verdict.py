"""The answers that need no asking: the verdict, and then the candidates or the conflict."""

from __future__ import annotations

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from snakeasp.api import solving, workbench
from snakeasp.model.errors import EngineError, Problem, PuzzleError
from snakeasp.model.findings import Candidates, Explanation
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import Progress, SolveResult, StopReason
from snakeasp.model.unknowns import open_clues
from snakeasp.solver.engine import process

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from snakeasp.solver.engine.session import SearchOptions


@dataclass(frozen=True)
class LiveVerdict:
    """All that is proved about a puzzle so far. `problems` are those that only a search finds."""

    verdict: SolveResult | None = None
    candidates: Candidates | None = None
    conflict: Explanation | None = None
    problems: tuple[Problem, ...] = ()
    progress: Progress | None = None
    is_running: bool = True

    @property
    def stopped(self) -> StopReason | None:
        latest = self.conflict or self.candidates or self.verdict
        return latest.stopped if latest else None


def follow(
    puzzle: Puzzle, on_update: Callable[[LiveVerdict], object], **options: Unpack[SearchOptions]
) -> LiveVerdict:
    """`on_update` is given each further piece of the answer. Each search has the whole timeout."""
    outlook = LiveVerdict()

    def report(latest: LiveVerdict) -> None:
        nonlocal outlook
        outlook = latest
        on_update(latest)

    def show_progress(progress: Progress) -> None:
        process.warm_up()  # cancelling kills this search's solver, so the next needs another
        report(replace(outlook, progress=progress))

    options["progress"] = show_progress
    try:
        verdict = solving.solve(puzzle, **options)
        outlook = LiveVerdict(verdict)
        if verdict.stopped:
            pass
        elif verdict.status == "none":
            report(outlook)
            outlook = LiveVerdict(verdict, conflict=workbench.explain(puzzle, **options))
        elif verdict.status == "multiple" or open_clues(puzzle):

            def report_part(part: Candidates) -> None:
                report(replace(outlook, candidates=_with_digits_of(verdict, part)))

            report_part(Candidates((((),) * puzzle.board.columns,) * puzzle.board.rows))
            found = workbench.candidates(puzzle, on_update=report_part, **options)
            outlook = LiveVerdict(verdict, _with_digits_of(verdict, found))
    except Exception as error:
        outlook = replace(outlook, problems=problems_of(error, puzzle))
    report(replace(outlook, progress=None, is_running=False))
    return outlook


def _with_digits_of(verdict: SolveResult, found: Candidates) -> Candidates:
    """The verdict's solutions give the first pencil marks, while their own search gets going."""
    digits = tuple(
        tuple(
            tuple(sorted(set(known).union(*(s.digits((row, column)) for s in verdict.solutions))))
            for column, known in enumerate(cells, 1)
        )
        for row, cells in enumerate(found.digits, 1)
    )
    return replace(found, digits=digits)


def problems_of(error: Exception, puzzle: Puzzle) -> tuple[Problem, ...]:
    """However a search ends, whoever waits for it must hear of that."""
    if isinstance(error, PuzzleError):
        return error.problems
    if isinstance(error, EngineError | ValueError):
        return (Problem(puzzle.name, None, str(error)),)
    logging.getLogger(__name__).error("a search failed", exc_info=error)
    return (Problem(puzzle.name, None, f"a fault in snakeasp: {error!r}"),)
