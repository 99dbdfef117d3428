"""snakeasp check"""

from functools import partial

import click

from snakeasp.api import workbench
from snakeasp.cli.options import Shared, shared_options
from snakeasp.cli.picture_output import drawing_into, output_option
from snakeasp.cli.status import Exit, gravest, outcome
from snakeasp.model.findings import Check


@click.command()
@click.argument("puzzle")
@click.argument("solution", required=False)
@output_option("Draw the answer, as a .svg, .png or .html file.")
@shared_options
def check(shared: Shared, puzzle: str, solution: str | None, file: str | None) -> int:
    """Name the clues that a full or partial solution breaks.

    SOLUTION is a grid, in which blanks are allowed, or a file shaped like a puzzle's `solution:`.
    Without it, the puzzle's own is checked.
    """
    batch = shared.batch(1)
    batch.status_of = _status
    ask = partial(workbench.check, attempt=solution)
    tasks = shared.loader().puzzles([puzzle])
    return gravest(batch.run(tasks, drawing_into(file, [puzzle], ask)))


def _status(result: Check) -> Exit:
    return outcome(result.stopped, Exit.FAILED if result.valid is False else None)
