"""snakeasp redundant"""

from functools import partial

import click

from snakeasp.api import workbench
from snakeasp.cli.options import Shared, shared_options, split_values
from snakeasp.cli.puzzle_output import PuzzleOutput, puzzle_output_options
from snakeasp.cli.status import Exit, gravest, outcome
from snakeasp.model.findings import Redundancy


@click.command()
@click.argument("puzzle")
@click.option("--minimize", is_flag=True, help="Write a puzzle from which no clue can go.")
@click.option(
    "--keep",
    metavar="CLUES",
    multiple=True,
    callback=split_values,
    help="Clues that stay: a rule, a tag, a cell, or one clue such as diamonds:2.",
)
@puzzle_output_options
@shared_options
def redundant(
    shared: Shared,
    puzzle: str,
    minimize: bool,
    keep: tuple[str, ...],
    output: str | None,
    force: bool,
) -> int:
    """List the clues that could each go, with the solution staying unique."""
    if output and not minimize:
        raise click.UsageError("--output goes with --minimize")
    batch = shared.batch(1)
    batch.status_of = _status
    ask = partial(workbench.redundant, minimize=minimize, keep=keep)
    writer = PuzzleOutput(batch, output, [puzzle], force, lambda result: result.minimized)
    return gravest(batch.run(shared.loader().puzzles([puzzle]), writer.guarding(ask)))


def _status(result: Redundancy) -> Exit:
    return outcome(result.stopped, Exit.FAILED if result.status in ("none", "multiple") else None)
