"""snakeasp solve"""

from functools import partial

import click

from snakeasp.api import solving
from snakeasp.cli.options import Shared, shared_options, split_values
from snakeasp.cli.picture_output import output_option, solving_into
from snakeasp.cli.status import gravest


@click.command()
@click.argument("puzzles", metavar="PUZZLE...", nargs=-1, required=True)
@click.option("--first", is_flag=True, help="Stop at the first solution, without a proof.")
@click.option("--trace", is_flag=True, help="Tell what happens, step by step.")
@click.option(
    "--code",
    "codes",
    metavar="LINE",
    multiple=True,
    callback=split_values,
    help="Print the solution code of a row or column, such as r5 or c3.",
)
@click.option(
    "--show",
    metavar="PREDICATE",
    multiple=True,
    callback=split_values,
    help="Print these atoms of the answer set.",
)
@output_option("Draw what is found, as a .svg, .png or .html file.")
@shared_options
def solve(
    shared: Shared,
    puzzles: tuple[str, ...],
    first: bool,
    trace: bool,
    codes: tuple[str, ...],
    show: tuple[str, ...],
    file: str | None,
) -> int:
    """Solve puzzles, and prove each solution unique."""
    ask = partial(solving.solve, first=first, trace=trace, show=show)
    asked = solving_into(file, puzzles, ask) if file is not None else ask
    tasks = shared.loader(codes).puzzles(puzzles)
    batch = shared.batch(len(tasks), codes=codes, spaced=True)
    return gravest(batch.run(tasks, asked))
