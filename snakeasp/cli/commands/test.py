"""snakeasp test"""

import click

from snakeasp.api import solving
from snakeasp.cli.options import Shared, shared_options
from snakeasp.cli.status import Exit, gravest


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@shared_options
def test(shared: Shared, paths: tuple[str, ...]) -> int:
    """Hold puzzles to their stored solutions and counts.

    A PATH is a puzzle, a rule file with examples in its header, or a folder of either.
    """
    tasks = shared.loader().tests(paths)
    batch = shared.batch(len(tasks))
    statuses = batch.run(tasks, solving.verify)
    if not shared.as_json:
        batch.terminal.result(f"{statuses[Exit.DONE]} of {len(tasks)} passed")
    return gravest(statuses)
