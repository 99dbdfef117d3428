"""snakeasp hint"""

from functools import partial

import click

from snakeasp.api import workbench
from snakeasp.cli.options import Shared, shared_options
from snakeasp.cli.picture_output import drawing_into, page_option
from snakeasp.cli.status import exit_for_steps, gravest


@click.command()
@click.argument("puzzle")
@click.argument("attempt", required=False)
@click.option("--to-digit", is_flag=True, help="Give all steps up to the next digit.")
@page_option
@shared_options
def hint(shared: Shared, puzzle: str, attempt: str | None, to_digit: bool, file: str | None) -> int:
    """Give the next step, or the mistake in an attempt.

    ATTEMPT is a grid with blanks, or a file shaped like a puzzle's `solution:`.
    """
    batch = shared.batch(1)
    batch.status_of = exit_for_steps
    ask = partial(workbench.hint, attempt=attempt, to_digit=to_digit)
    return gravest(batch.run(shared.loader().puzzles([puzzle]), drawing_into(file, [puzzle], ask)))
