"""snakeasp count"""

from functools import partial

import click

from snakeasp import api
from snakeasp.cli.options import Shared, shared_options
from snakeasp.cli.status import gravest


@click.command()
@click.argument("puzzles", metavar="PUZZLE...", nargs=-1, required=True)
@click.option("--limit", metavar="N", type=click.IntRange(1), help="Stop after N solutions.")
@shared_options
def count(shared: Shared, puzzles: tuple[str, ...], limit: int | None) -> int:
    """Count the solutions of puzzles."""
    tasks = shared.loader().puzzles(puzzles)
    return gravest(shared.batch(len(tasks)).run(tasks, partial(api.count, limit=limit)))
