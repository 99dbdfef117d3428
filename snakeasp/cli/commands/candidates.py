"""snakeasp candidates"""

import time
from collections.abc import Callable
from typing import Any

import click

from snakeasp.api import workbench
from snakeasp.cli.batch import Batch
from snakeasp.cli.options import Shared, shared_options
from snakeasp.cli.picture_output import drawing_into, output_option
from snakeasp.cli.status import gravest, outcome
from snakeasp.model.findings import Candidates
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import Progress

_SECONDS_BETWEEN_GRIDS = 2.0
_SECONDS_BETWEEN_LINES = 0.2


@click.command()
@click.argument("puzzle")
@click.option("--stream", is_flag=True, help="Print what is proved so far, as it grows.")
@output_option("Draw the answer, as a .svg, .png or .html file.")
@shared_options
def candidates(shared: Shared, puzzle: str, stream: bool, file: str | None) -> int:
    """Show the digits and open numbers that are possible, and those that would decide it."""
    batch = shared.batch(1)
    batch.status_of = lambda result: outcome(result.stopped)

    def streaming(
        loaded: Puzzle, progress: Callable[[Progress], object], **options: Any
    ) -> Candidates:
        printer = _Printer(batch, loaded, progress)
        return workbench.candidates(
            loaded, on_update=printer.update, progress=printer.tick, **options
        )

    ask = drawing_into(file, [puzzle], streaming if stream else workbench.candidates)
    return gravest(batch.run(shared.loader().puzzles([puzzle]), ask))


class _Printer:
    """Prints the first update at once, and then the latest one at a pace that can be read."""

    def __init__(
        self, batch: Batch, puzzle: Puzzle, progress: Callable[[Progress], object]
    ) -> None:
        self._batch = batch
        self._puzzle = puzzle
        self._progress = progress
        self._waiting: Candidates | None = None
        self._due = 0.0

    def update(self, found: Candidates) -> None:
        self._waiting = None if found.deciders_complete else found  # the last is printed anyway
        self._print_if_due()

    def tick(self, progress: Progress) -> None:
        self._print_if_due()
        self._progress(progress)

    def _print_if_due(self) -> None:
        batch = self._batch
        if self._waiting and time.monotonic() >= self._due:
            text = batch.described(self._puzzle, self._waiting)
            batch.terminal.result(text if batch.as_json else f"{text}\n")
            pause = _SECONDS_BETWEEN_LINES if batch.as_json else _SECONDS_BETWEEN_GRIDS
            self._waiting, self._due = None, time.monotonic() + pause
