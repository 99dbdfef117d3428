"""snakeasp count"""

import json
from functools import partial
from typing import Any

import click

from snakeasp.api import solving
from snakeasp.cli.batch import Batch
from snakeasp.cli.options import Shared, shared_options
from snakeasp.cli.status import gravest
from snakeasp.cli.tasks import counted
from snakeasp.formats.results.results_data import solution_data
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import CountResult
from snakeasp.model.solution import Solution
from snakeasp.render.reports.results_text import solution_text


@click.command()
@click.argument("puzzles", metavar="PUZZLE...", nargs=-1, required=True)
@click.option("--limit", metavar="N", type=click.IntRange(1), help="Stop after N solutions.")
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
            terminal.result(solution_text(puzzle, solution, terminal.console) + "\n")
        self._listed += 1

    def _ending(self, puzzle: Puzzle, result: CountResult) -> str:
        text = self._batch.described(puzzle, result)
        if not self._batch.as_json:
            return text
        return ("" if self._listed else '{"solutions": [') + "], " + text.removeprefix("{")
