"""Holding the solution that a link stores against the clues that were read from it."""

from snakeasp.model.puzzle import Puzzle, clue_text
from snakeasp.solver.engine.session import Limits
from snakeasp.workbench.checking import check

_MOST_NAMED = 5


def audit(puzzle: Puzzle, limits: Limits) -> tuple[str, ...]:
    """A note that names the broken clues, if there are any."""
    if puzzle.solution is None:
        return ()
    result = check(puzzle, puzzle.solution, limits)
    if result.valid is not False:
        return ()
    names = [clue_text(puzzle, breach.clue) for breach in result.broken]
    more = f"; and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return (
        "the link's own solution breaks the clues as read, so they may mean something else: "
        f"{'; '.join(names[:_MOST_NAMED])}{more}",
    )
