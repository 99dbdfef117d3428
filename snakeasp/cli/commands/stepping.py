"""The commands that solve as a person would: steps and hint."""

from functools import partial
from typing import Any

import click

from snakeasp.api import workbench
from snakeasp.cli.options import Shared, shared_options
from snakeasp.cli.picture_output import drawing_into, output_option
from snakeasp.cli.status import Exit, gravest, outcome
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.steps import Steps
from snakeasp.render.reports.findings_text import step_lines, steps_lines


def _page_file(_context: Any, _option: Any, file: str | None) -> str | None:
    if file is not None and not file.lower().endswith(".html"):
        raise click.BadParameter("steps are a page to click through; name a .html file")
    return file


_page_option = output_option("Write the steps as a .html page.", callback=_page_file)


@click.command()
@click.argument("puzzle")
@_page_option
@shared_options
def steps(shared: Shared, puzzle: str, file: str | None) -> int:
    """Solve it as a person would, a deduction at a time, and rate it."""
    batch = shared.batch(status_of=_status)
    console, told = batch.terminal.console, 0

    def tell(path: Steps) -> None:
        nonlocal told
        told = len(path.steps)
        batch.terminal.result("\n".join(step_lines(path, told, console)))

    def ask(loaded: Puzzle, **options: Any) -> Steps:
        return workbench.steps(loaded, on_step=None if shared.as_json else tell, **options)

    if not shared.as_json:
        batch.output_of = lambda p, path: "\n".join(steps_lines(p, path, console, told=told))
    return gravest(batch.run([shared.loader().puzzle(puzzle)], drawing_into(file, [puzzle], ask)))


@click.command()
@click.argument("puzzle")
@click.argument("attempt", required=False)
@click.option("--to-digit", is_flag=True, help="Give all steps up to the next digit.")
@_page_option
@shared_options
def hint(shared: Shared, puzzle: str, attempt: str | None, to_digit: bool, file: str | None) -> int:
    """Give the next step, or the mistake in an attempt.

    ATTEMPT is a grid with blanks, or a file shaped like a puzzle's `solution:`.
    """
    batch = shared.batch(status_of=_status)
    ask = partial(workbench.hint, attempt=attempt, to_digit=to_digit)
    return gravest(batch.run([shared.loader().puzzle(puzzle)], drawing_into(file, [puzzle], ask)))


def _status(path: Steps) -> Exit:
    return outcome(path.stopped, Exit.FAILED if path.status in ("none", "mistake") else None)
