"""snakeasp candidates"""

import click

from snakeasp.api import workbench
from snakeasp.cli.options import Shared, shared_options
from snakeasp.cli.picture_output import drawing_into, output_option
from snakeasp.cli.status import gravest, outcome


@click.command()
@click.argument("puzzle")
@output_option("Draw the answer, as a .svg, .png or .html file.")
@shared_options
def candidates(shared: Shared, puzzle: str, file: str | None) -> int:
    """Show the digits that each cell can take, and the givens that would decide the puzzle."""
    batch = shared.batch(1)
    batch.status_of = lambda result: outcome(result.stopped)
    tasks = shared.loader().puzzles([puzzle])
    return gravest(batch.run(tasks, drawing_into(file, [puzzle], workbench.candidates)))
