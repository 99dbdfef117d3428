"""snakeasp steps"""

from typing import Any

import click

from snakeasp.api import workbench
from snakeasp.cli.options import Shared, shared_options
from snakeasp.cli.picture_output import drawing_into, page_option
from snakeasp.cli.status import exit_for_steps, gravest
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.steps import Steps
from snakeasp.render.reports.steps_text import step_lines, steps_lines


@click.command()
@click.argument("puzzle")
@page_option
@shared_options
def steps(shared: Shared, puzzle: str, file: str | None) -> int:
    """Solve it as a person would, a deduction at a time, and rate it."""
    batch = shared.batch(1)
    console, told = batch.terminal.console, 0

    def tell(path: Steps) -> None:
        nonlocal told
        told = len(path.steps)
        batch.terminal.result("\n".join(step_lines(path, told, console)))

    def ask(loaded: Puzzle, **options: Any) -> Steps:
        return workbench.steps(loaded, on_step=None if shared.as_json else tell, **options)

    batch.status_of = exit_for_steps
    if not shared.as_json:
        batch.output_of = lambda p, path: "\n".join(steps_lines(p, path, console, told=told))
    return gravest(batch.run(shared.loader().puzzles([puzzle]), drawing_into(file, [puzzle], ask)))
