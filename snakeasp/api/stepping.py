"""Steps and hints in the Python API."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from snakeasp.formats.attempts import read_attempt
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.solution import Solution
from snakeasp.model.steps import Steps
from snakeasp.solver.engine.session import Limits
from snakeasp.workbench.steps import walk
from snakeasp.workbench.steps.answer_key import facts_of

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from snakeasp.api.options import SearchOptions


def steps(
    puzzle: Puzzle,
    *,
    on_step: Callable[[Steps], object] | None = None,
    **options: Unpack[SearchOptions],
) -> Steps:
    """From the givens to the solution, always by the easiest deduction that is found.

    `on_step` is called with the path so far, after each step. A stopped search keeps its steps.
    """
    return walk.steps(puzzle, Limits(**options), on_step=on_step)


def hint(
    puzzle: Puzzle,
    attempt: Solution | str | os.PathLike[str] | None = None,
    *,
    to_digit: bool = False,
    **options: Unpack[SearchOptions],
) -> Steps:
    """The next step after an attempt, or its mistakes. `to_digit` goes on to a digit."""
    if attempt is not None and not isinstance(attempt, Solution):
        attempt = read_attempt(attempt, puzzle.board)
    return walk.steps(
        puzzle,
        Limits(**options),
        attempt=list(facts_of(attempt, puzzle)) if attempt else (),
        enough=lambda step: not to_digit or any(fact.is_placement for fact in step.settled),
    )
