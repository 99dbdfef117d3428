"""snakeasp suggest"""

from functools import partial

import click

from snakeasp.api import workbench
from snakeasp.cli.options import Shared, shared_options, split_values
from snakeasp.cli.status import Exit, gravest, outcome
from snakeasp.model.findings import Suggestions


@click.command()
@click.argument("puzzle")
@click.option(
    "--rule",
    "rules",
    metavar="NAME",
    multiple=True,
    callback=split_values,
    help="A kind of clue, 'givens' or 'all'.  [default: givens and the puzzle's own kinds]",
)
@click.option(
    "--limit",
    metavar="N",
    type=click.IntRange(1),
    default=10,
    show_default=True,
    help="List so many clues.",
)
@shared_options
def suggest(shared: Shared, puzzle: str, rules: tuple[str, ...], limit: int) -> int:
    """List further clues that keep the puzzle solvable, those that settle most first."""
    batch = shared.batch(1)
    batch.status_of = _status
    ask = partial(workbench.suggest, rules=rules, limit=limit, encodings=shared.encodings)
    return gravest(batch.run(shared.loader().puzzles([puzzle]), ask))


def _status(result: Suggestions) -> Exit:
    return outcome(result.stopped, Exit.FAILED if result.status == "none" else None)
