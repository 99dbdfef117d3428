"""snakeasp explain"""

from typing import Any

import click

from snakeasp.api import workbench
from snakeasp.cli.options import Shared, parse_givens, shared_options
from snakeasp.cli.picture_output import drawing_into, output_option
from snakeasp.cli.status import Exit, gravest, outcome
from snakeasp.model.errors import Problem, PuzzleError
from snakeasp.model.findings import Explanation
from snakeasp.model.puzzle import Puzzle
from snakeasp.workbench.explaining import supposition


@click.command()
@click.argument("puzzle")
@click.argument("claims", metavar="[CLAIM]...", nargs=-1)
@output_option("Draw the answer, as a .svg, .png or .html file.")
@shared_options
def explain(shared: Shared, puzzle: str, claims: tuple[str, ...], file: str | None) -> int:
    """Name a minimal set of clues that clash, or that rule out a claim.

    A CLAIM is a digit (r4c5=7, r4c5!=7), a border (border:r1c1,r1c2 or joined:r1c1,r1c2), a cell of
    a route or a shade (loop:r5c5), or a move (red:r2c2,r2c3). `not:` before it denies it.
    """
    supposed = [claim for claim in claims if supposition(claim)]
    trial = parse_givens(None, None, tuple(claim for claim in claims if claim not in supposed))
    if len(dict(trial)) < len(set(trial)):
        raise click.UsageError("one cell cannot be tried with two digits at once")

    def ask(loaded: Puzzle, **options: Any) -> Explanation:
        try:
            for cell, digit in trial:
                loaded.with_given(cell, digit)
        except ValueError as error:
            raise PuzzleError([Problem(loaded.name, None, str(error))]) from None
        return workbench.explain(loaded, dict(trial), suppose=supposed, **options)

    batch = shared.batch(1)
    batch.status_of = _status
    return gravest(batch.run(shared.loader().puzzles([puzzle]), drawing_into(file, [puzzle], ask)))


def _status(result: Explanation) -> Exit:
    return outcome(result.stopped, Exit.FAILED if result.status == "solvable" else None)
