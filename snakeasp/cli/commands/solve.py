"""snakeasp solve"""

from contextlib import ExitStack
from functools import partial
from string import ascii_uppercase, digits
from typing import Any

import click

from snakeasp.api import solving
from snakeasp.cli.batch import Batch
from snakeasp.cli.options import Shared, shared_options, split_values
from snakeasp.cli.picture_output import output_option, solving_into
from snakeasp.cli.status import gravest
from snakeasp.cli.tasks import counted
from snakeasp.formats.sources import split_place
from snakeasp.model.messages import printable
from snakeasp.model.puzzle import GIVEN, Puzzle
from snakeasp.model.results import SolveResult
from snakeasp.model.solution import Solution
from snakeasp.render.reports.prose import STOPS

_SYMBOLS = dict(enumerate(digits + ascii_uppercase))


@click.command()
@click.argument("puzzles", metavar="PUZZLE...", nargs=-1, required=True)
@click.option("--first", is_flag=True, help="Stop at the first solution, without a proof.")
@click.option("--save", is_flag=True, help="Write a unique solution into the puzzle's file.")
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
    save: bool,
    trace: bool,
    codes: tuple[str, ...],
    show: tuple[str, ...],
    file: str | None,
) -> int:
    """Solve puzzles, and prove each solution unique."""
    if save and (first or shared.given):
        raise click.UsageError("--save writes a proved solution; leave out --first and --given")
    loader = shared.loader(codes)
    count, tasks = counted((loader.collections if file is None else loader.puzzles)(puzzles))
    with ExitStack() as stack:
        ask: Any = partial(solving.solve, first=first, trace=trace, show=show)
        if file is not None:
            ask = solving_into(file, puzzles, ask)
        elif count > 1 and not (trace or show):
            ask = partial(stack.enter_context(solving.Solver()).solve, first=first)
        batch = shared.batch(count, codes=codes, spaced=True)
        if count > 1 and not (shared.as_json or codes or trace or show):
            batch.output_of = partial(_briefly, batch)
        if not save:
            return gravest(batch.run(tasks, ask))

        from snakeasp.cli.saving import Saver

        saver = Saver(batch.terminal)
        return gravest([*batch.run(tasks, saver.keeping(ask)), saver.write()])


def _briefly(batch: Batch, puzzle: Puzzle, result: SolveResult) -> str:
    """A line for each classic of a collection, with its solutions."""
    is_classic = (
        all(clue.rule == GIVEN for clue in puzzle.clues) and puzzle.board.digits[-1] in _SYMBOLS
    )
    is_whole = all(each == Solution(each.grid) for each in result.solutions)
    if not (is_classic and is_whole and split_place(puzzle.name)[1]) or puzzle.caveats:
        return batch.described(puzzle, result)
    words = [f"{result.status:8}", puzzle.name]
    for solution in result.solutions:
        words.append("".join(_SYMBOLS.get(digit, ".") for row in solution.grid for digit in row))
    return printable(" ".join([*words, STOPS[result.stopped]] if result.stopped else words))
