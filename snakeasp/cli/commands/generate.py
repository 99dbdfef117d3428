"""snakeasp generate"""

import re
from dataclasses import replace
from random import randrange
from typing import Any

import click

from snakeasp.api import workbench
from snakeasp.cli.batch import Task
from snakeasp.cli.options import Shared, shared_options
from snakeasp.cli.puzzle_output import PuzzleOutput, puzzle_output_options
from snakeasp.cli.status import Exit, gravest, outcome
from snakeasp.model.findings import Generated
from snakeasp.model.puzzle import Puzzle, Template
from snakeasp.model.steps import SHORT


def _range(_context: Any, _option: Any, text: str | None) -> tuple[float, float] | None:
    if text is None:
        return None
    match = re.fullmatch(r"(\d{1,3}(?:\.\d+)?) *(?:-|\.\.|to) *(\d{1,3}(?:\.\d+)?)", text.strip())
    if not match or not max(float(match[1]), 1) <= float(match[2]):
        raise click.BadParameter("give a range such as 2.5-4; the easiest puzzles are rated 1")
    return float(match[1]), float(match[2])


@click.command()
@click.argument("template")
@click.option("--seed", metavar="N", type=click.IntRange(0), help="[default: a random one]")
@click.option(
    "--attempts",
    metavar="N",
    type=click.IntRange(1),
    default=1,
    show_default=True,
    help="Make N puzzles, and keep the one with the fewest givens.",
)
@click.option(
    "--solution",
    metavar="SOLUTION",
    help="Make clues for this: a grid, blanks allowed, or a file with a solution.",
)
@click.option(
    "--rating",
    metavar="LOW-HIGH",
    callback=_range,
    help="Aim for such a rating, as `steps` gives it.",
)
@click.option("--human", is_flag=True, help="Refuse puzzles that short steps do not solve.")
@puzzle_output_options
@shared_options
def generate(
    shared: Shared,
    template: str,
    seed: int | None,
    attempts: int,
    solution: str | None,
    rating: tuple[float, float] | None,
    human: bool,
    output: str | None,
    force: bool,
) -> int:
    """Make a new puzzle or finish a sketch, proved unique.

    TEMPLATE is a puzzle file that says under `place:` which kinds of clue may be placed, such as
    `place: {diamonds: 5, givens: true}`. The clues that it already has all stay.
    """
    if human and rating and rating[0] > SHORT:
        raise click.UsageError(f"--human allows no rating above {SHORT}")
    loaded: list[Template] = []

    def load() -> Puzzle:
        loaded.append(workbench.load_template(template, encodings=shared.encodings))
        return shared.loader().adjusted(loaded[0].puzzle)

    def ask(puzzle: Puzzle, **options: Any) -> Generated:
        chosen = randrange(1_000_000) if seed is None else seed
        adjusted = replace(loaded[0], puzzle=puzzle)
        return workbench.generate(
            adjusted,
            seed=chosen,
            attempts=attempts,
            solution=solution,
            rating=rating,
            human=human,
            **options,
        )

    batch = shared.batch(1)
    batch.status_of = _status
    writer = PuzzleOutput(
        batch, output, [template, *filter(None, [solution])], force, lambda result: result.puzzle
    )
    return gravest(batch.run([Task(template, load)], writer.guarding(ask)))


def _status(result: Generated) -> Exit:
    if result.puzzle:
        return outcome(result.stopped, Exit.DONE)
    return outcome(result.stopped, None if result.stopped else Exit.FAILED)
