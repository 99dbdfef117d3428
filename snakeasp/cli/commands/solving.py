"""The commands that take many puzzles: solve, count and test."""

import json
import re
from collections.abc import Iterable
from contextlib import ExitStack
from functools import partial
from string import ascii_uppercase, digits
from typing import Any

import click

from snakeasp.api import solving
from snakeasp.cli.batch import Ask, Batch
from snakeasp.cli.options import list_option, number_option, output_option, shared_options
from snakeasp.cli.status import Exit
from snakeasp.cli.tasks import MOST_COUNTED, Task, counted
from snakeasp.cli.writing import run_and_save, solving_into
from snakeasp.formats.results.results_data import solution_data
from snakeasp.formats.sources import split_place
from snakeasp.model.messages import printable
from snakeasp.model.puzzle import GIVEN, Puzzle
from snakeasp.model.results import CountResult, SolveResult, Verification
from snakeasp.model.solution import Solution
from snakeasp.render.reports.prose import STOPS

_SYMBOLS = dict(enumerate(digits + ascii_uppercase))


@click.command()
@click.argument("puzzles", metavar="PUZZLE...", nargs=-1, required=True)
@click.option("--first", is_flag=True, help="Stop at the first solution, without a proof.")
@click.option("--save", is_flag=True, help="Write a unique solution into the puzzle's file.")
@click.option("--trace", is_flag=True, help="Tell what happens, step by step.")
@list_option(
    "--code",
    "codes",
    metavar="LINE",
    help="Print the solution code of a row or column, such as r5 or c3.",
)
@list_option("--show", metavar="PREDICATE", help="Print these atoms of the answer set.")
@output_option(help="Draw what is found, as a .svg, .png or .html file.")
@shared_options
def solve(
    batch: Batch,
    puzzles: tuple[str, ...],
    first: bool,
    save: bool,
    trace: bool,
    show: tuple[str, ...],
    file: str | None,
) -> int:
    """Solve puzzles, and prove each solution unique."""
    if save and (first or batch.given):
        raise click.UsageError("--save writes a proved solution; leave out --first and --given")
    if file is not None and len(puzzles) > 1:
        raise click.UsageError("-o draws one puzzle; run the command once for each")
    loader = batch.loader
    count, tasks = counted(
        loader.collections(puzzles) if file is None else [loader.puzzle(*puzzles)]
    )
    is_series = count > 1 and not (trace or show)
    output = partial(_briefly, batch) if is_series and not (batch.as_json or batch.codes) else None
    run = partial(batch.run, tasks, output_of=output, most_jobs=count, spaced=True)
    with ExitStack() as stack:
        if is_series:
            ask = partial(stack.enter_context(solving.Solver()).solve, first=first)
        else:
            alone = solving.solve if file is None else solving_into(file, *puzzles)
            ask = partial(alone, first=first, trace=trace, show=show)
        return run_and_save(run, ask, batch.terminal) if save else run(ask)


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


@click.command()
@click.argument("puzzles", metavar="PUZZLE...", nargs=-1, required=True)
@number_option("--limit", help="Stop after N solutions.")
@click.option("--list", "listed", is_flag=True, help="Print each solution as it is found.")
@click.option("--digits", is_flag=True, help="Count grids of digits, whatever else is hidden.")
@shared_options
def count(
    batch: Batch, puzzles: tuple[str, ...], limit: int | None, listed: bool, digits: bool
) -> int:
    """Count the solutions of puzzles."""
    number, tasks = counted(batch.loader.collections(puzzles))
    ask = partial(solving.count, limit=limit, digits=digits)
    if listed:
        return _listing(batch, tasks, ask)
    if digits or number == 1:
        return batch.run(tasks, ask, most_jobs=number)
    with solving.Solver() as solver:
        return batch.run(tasks, partial(solver.count, limit=limit), most_jobs=number)


def _listing(batch: Batch, tasks: Iterable[Task], count: Ask) -> Exit:
    """Print solutions as they come. In JSON they stream into the puzzle's one object."""
    from snakeasp.render.reports.results_text import solution_text

    terminal, opening, is_open = batch.terminal, '{"solutions": [', False

    def tell(puzzle: Puzzle, solution: Solution) -> None:
        nonlocal is_open
        if batch.as_json:
            text = json.dumps(solution_data(puzzle, solution))
            terminal.result((", " if is_open else opening) + text, ends_line=False)
        else:
            terminal.result(solution_text(puzzle, solution, terminal.console) + "\n")
        is_open = True

    def ask(puzzle: Puzzle, **options: Any) -> Any:
        nonlocal is_open
        is_open = False
        return count(puzzle, on_solution=partial(tell, puzzle), **options)

    def closing(puzzle: Puzzle, result: CountResult) -> str:
        return f"{'' if is_open else opening}], {batch.described(puzzle, result)[1:]}"

    return batch.run(tasks, ask, closing if batch.as_json else None)


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@shared_options
def test(batch: Batch, paths: tuple[str, ...]) -> int:
    """Hold puzzles to their stored solutions and counts.

    A PATH is a puzzle, a collection, a rule file with examples in its header, or a folder. A
    rule's examples run with and without speed.
    """
    count, tasks = counted(batch.loader.tests(paths))
    with solving.Solver() as solver:
        status = batch.run(tasks, partial(run_test, solver), most_jobs=count)
    if not batch.as_json:
        total = count if count < MOST_COUNTED else batch.statuses.total()
        batch.terminal.result(f"{batch.statuses[Exit.DONE]} of {total} passed")
    return status


def run_test(solver: solving.Solver, puzzle: Puzzle, **options: Any) -> Verification:
    is_example = re.search(r"\.lp \(example \d+\)$", puzzle.name)
    return (solving.verify_both_ways if is_example else solver.verify)(puzzle, **options)
