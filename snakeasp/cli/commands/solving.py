"""The commands that take many puzzles: solve, count and test."""

import json
import re
from contextlib import ExitStack
from functools import partial
from string import ascii_uppercase, digits
from typing import Any

import click

from snakeasp.api import solving
from snakeasp.cli.batch import Batch
from snakeasp.cli.options import Shared, list_option, number_option, shared_options
from snakeasp.cli.picture_output import output_option, solving_into
from snakeasp.cli.status import Exit, gravest
from snakeasp.cli.tasks import MOST_COUNTED, counted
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
    count, tasks = counted(
        loader.collections(puzzles) if file is None else map(loader.puzzle, puzzles)
    )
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


@click.command()
@click.argument("puzzles", metavar="PUZZLE...", nargs=-1, required=True)
@number_option("--limit", help="Stop after N solutions.")
@click.option("--list", "listed", is_flag=True, help="Print each solution as it is found.")
@click.option("--digits", is_flag=True, help="Count grids of digits, whatever else is hidden.")
@shared_options
def count(
    shared: Shared, puzzles: tuple[str, ...], limit: int | None, listed: bool, digits: bool
) -> int:
    """Count the solutions of puzzles."""
    number, tasks = counted(shared.loader().collections(puzzles))
    batch = shared.batch(1 if listed else number)
    if listed or digits or number == 1:
        ask = _Lister(batch).count if listed else solving.count
        return gravest(batch.run(tasks, partial(ask, limit=limit, digits=digits)))
    with solving.Solver() as solver:
        return gravest(batch.run(tasks, partial(solver.count, limit=limit)))


class _Lister:
    """Prints solutions as they come. In JSON they stream into the puzzle's one object."""

    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self._listed = 0
        batch.output_of = self._ending

    def count(self, puzzle: Puzzle, **options: Any) -> CountResult:
        self._listed = 0
        return solving.count(puzzle, on_solution=partial(self._print, puzzle), **options)

    def _print(self, puzzle: Puzzle, solution: Solution) -> None:
        terminal = self._batch.terminal
        if self._batch.as_json:
            lead = ", " if self._listed else '{"solutions": ['
            terminal.result(lead + json.dumps(solution_data(puzzle, solution)), ends_line=False)
        else:
            from snakeasp.render.reports.results_text import solution_text

            terminal.result(solution_text(puzzle, solution, terminal.console) + "\n")
        self._listed += 1

    def _ending(self, puzzle: Puzzle, result: CountResult) -> str:
        text = self._batch.described(puzzle, result)
        if not self._batch.as_json:
            return text
        return ("" if self._listed else '{"solutions": [') + "], " + text.removeprefix("{")


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@shared_options
def test(shared: Shared, paths: tuple[str, ...]) -> int:
    """Hold puzzles to their stored solutions and counts.

    A PATH is a puzzle, a collection, a rule file with examples in its header, or a folder. A
    rule's examples run with and without speed.
    """
    count, tasks = counted(shared.loader().tests(paths))
    batch = shared.batch(count)
    with solving.Solver() as solver:
        statuses = batch.run(tasks, partial(run_test, solver))
    if not shared.as_json:
        total = count if count < MOST_COUNTED else statuses.total()
        batch.terminal.result(f"{statuses[Exit.DONE]} of {total} passed")
    return gravest(statuses)


def run_test(solver: solving.Solver, puzzle: Puzzle, **options: Any) -> Verification:
    if not re.search(r"\.lp \(example \d+\)$", puzzle.name):
        return solver.verify(puzzle, **options)

    from snakeasp.api.editing_rules import verify_both_ways

    return verify_both_ways(puzzle, **options)
