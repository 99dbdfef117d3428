"""The setter's commands: candidates, check, explain, redundant, suggest and generate."""

import re
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import randrange
from typing import Any

import click

from snakeasp.api import workbench
from snakeasp.cli.batch import Batch, Task
from snakeasp.cli.options import Shared, list_option, number_option, parse_givens, shared_options
from snakeasp.cli.picture_output import drawing_into, output_option
from snakeasp.cli.status import Exit, gravest, outcome
from snakeasp.formats.yaml.puzzle_writer import to_yaml
from snakeasp.model.errors import Problem, PuzzleError
from snakeasp.model.findings import (
    Candidates,
    Check,
    Explanation,
    Finding,
    Generated,
    Redundancy,
    Suggestions,
)
from snakeasp.model.puzzle import Puzzle, Template
from snakeasp.model.results import Progress
from snakeasp.model.steps import HARDEST_DEDUCTION
from snakeasp.text.files import check_puzzle_target, write_whole
from snakeasp.workbench.explaining import supposition

_picture_option = output_option("Draw the answer, as a .svg, .png or .html file.")
_puzzle_option = output_option("Write the puzzle here.")
_force_option = click.option("--force", is_flag=True, help="Allow FILE to be the input.")

_SECONDS_BETWEEN_GRIDS = 2.0
_SECONDS_BETWEEN_LINES = 0.2


@click.command()
@click.argument("puzzle")
@click.option("--stream", is_flag=True, help="Print what is proved so far, as it grows.")
@_picture_option
@shared_options
def candidates(shared: Shared, puzzle: str, stream: bool, file: str | None) -> int:
    """Show the digits and open numbers that are possible, and those that would decide it."""
    batch = shared.batch(status_of=_status)

    def streaming(
        loaded: Puzzle, progress: Callable[[Progress], object], **options: Any
    ) -> Candidates:
        printer = _Streamer(batch, loaded, progress)
        return workbench.candidates(
            loaded, on_update=printer.update, progress=printer.tick, **options
        )

    ask = drawing_into(file, [puzzle], streaming if stream else workbench.candidates)
    return gravest(batch.run([shared.loader().puzzle(puzzle)], ask))


class _Streamer:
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


@click.command()
@click.argument("puzzle")
@click.argument("solution", required=False)
@_picture_option
@shared_options
def check(shared: Shared, puzzle: str, solution: str | None, file: str | None) -> int:
    """Name the clues that a full or partial solution breaks.

    SOLUTION is a grid, in which blanks are allowed, or a file shaped like a puzzle's `solution:`.
    Without it, the puzzle's own is checked.
    """
    return _answer(shared, puzzle, partial(workbench.check, attempt=solution), file)


@click.command()
@click.argument("puzzle")
@click.argument("claims", metavar="[CLAIM]...", nargs=-1)
@_picture_option
@shared_options
def explain(shared: Shared, puzzle: str, claims: tuple[str, ...], file: str | None) -> int:
    """Name a minimal set of clues that clash, or that rule out a claim.

    A CLAIM is a digit (r4c5=7, r4c5!=7), a border (border:r1c1,r1c2 or joined:r1c1,r1c2), a cell of
    a route or a shade (loop:r5c5), or a move (red:r2c2,r2c3). `not:` before it denies it.
    """
    supposed = [claim for claim in claims if supposition(claim)]
    trial = parse_givens(None, None, tuple(claim for claim in claims if claim not in supposed))
    if len(dict(trial)) < len(set(trial)):
        raise click.UsageError("one cell cannot be tried with two digits at once")

    def ask(loaded: Puzzle, **options: Any) -> Explanation:
        try:
            for cell, digit in trial:
                loaded.with_given(cell, digit)
        except ValueError as error:
            raise PuzzleError([Problem(loaded.name, None, str(error))]) from None
        return workbench.explain(loaded, dict(trial), suppose=supposed, **options)

    return _answer(shared, puzzle, ask, file)


@click.command()
@click.argument("puzzle")
@click.option("--minimize", is_flag=True, help="Write a puzzle from which no clue can go.")
@list_option(
    "--keep",
    metavar="CLUES",
    help="Clues that stay: a rule, a tag, a cell, or one clue such as diamonds:2.",
)
@_puzzle_option
@_force_option
@shared_options
def redundant(
    shared: Shared,
    puzzle: str,
    minimize: bool,
    keep: tuple[str, ...],
    file: str | None,
    force: bool,
) -> int:
    """List the clues that could each go, with the solution staying unique."""
    if file and not minimize:
        raise click.UsageError("--output goes with --minimize")
    ask = partial(workbench.redundant, minimize=minimize, keep=keep)
    return _make_puzzle(shared, shared.loader().puzzle(puzzle), ask, file, [puzzle], force)


@click.command()
@click.argument("puzzle")
@list_option(
    "--rule",
    "rules",
    metavar="NAME",
    help="A kind of clue, 'givens' or 'all'.  [default: givens and the puzzle's own kinds]",
)
@number_option("--limit", default=10, help="List so many clues.")
@shared_options
def suggest(shared: Shared, puzzle: str, rules: tuple[str, ...], limit: int) -> int:
    """List further clues that keep the puzzle solvable, those that settle most first."""
    ask = partial(workbench.suggest, rules=rules, limit=limit, encodings=shared.encodings)
    return _answer(shared, puzzle, ask)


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
@number_option(
    "--attempts", default=1, help="Make N puzzles, and keep the one with the fewest givens."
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
@_puzzle_option
@_force_option
@shared_options
def generate(
    shared: Shared, template: str, seed: int | None, file: str | None, force: bool, **aims: Any
) -> int:
    """Make a new puzzle or finish a sketch, proved unique.

    TEMPLATE is a puzzle file that says under `place:` which kinds of clue may be placed, such as
    `place: {diamonds: 5, givens: true}`. The clues that it already has all stay.
    """
    if aims["human"] and aims["rating"] and aims["rating"][0] > HARDEST_DEDUCTION:
        raise click.UsageError(f"--human allows no rating above {HARDEST_DEDUCTION}")
    loaded: list[Template] = []

    def load() -> Puzzle:
        loaded.append(workbench.load_template(template, encodings=shared.encodings))
        return shared.loader().adjusted(loaded[0].puzzle)

    def ask(puzzle: Puzzle, **options: Any) -> Generated:
        chosen = randrange(1_000_000) if seed is None else seed
        return workbench.generate(replace(loaded[0], puzzle=puzzle), seed=chosen, **aims, **options)

    inputs = [template, *filter(None, [aims["solution"]])]
    return _make_puzzle(shared, Task(template, load), ask, file, inputs, force)


def _answer(shared: Shared, puzzle: str, ask: Callable[..., Any], file: str | None = None) -> Exit:
    """Print the answer to one question, and draw it if there is a file."""
    tasks = [shared.loader().puzzle(puzzle)]
    return gravest(shared.batch(status_of=_status).run(tasks, drawing_into(file, [puzzle], ask)))


def _make_puzzle(
    shared: Shared,
    task: Task,
    ask: Callable[..., Any],
    file: str | None,
    inputs: Sequence[str],
    force: bool,
) -> Exit:
    """The puzzle that is made goes to the file, or else alone to standard output."""

    def guarded(puzzle: Puzzle, **options: Any) -> Any:
        if file:  # refuse an unfit file before the search, not after it
            check_puzzle_target(file, inputs=inputs, force=force)
        return ask(puzzle, **options)

    def output(puzzle: Puzzle, result: Generated | Redundancy) -> str:
        report = batch.described(puzzle, result)
        made = result.puzzle if isinstance(result, Generated) else result.minimized
        if made and file:
            write_whole(file, to_yaml(made), inputs=inputs, force=force)
        elif made and not batch.as_json:
            batch.terminal.remark(report)
            return to_yaml(made).rstrip("\n")
        return report

    batch = shared.batch(status_of=_status, output_of=output)
    return gravest(batch.run([task], guarded))


def _status(result: Finding) -> Exit:
    match result:
        case (
            Check(valid=False)
            | Explanation(status="solvable")
            | Suggestions(status="none")
            | Redundancy(status="none" | "multiple")
            | Generated(puzzle=None, stopped=None)
        ):
            return outcome(result.stopped, Exit.FAILED)
        case Generated(puzzle=Puzzle()):
            return outcome(result.stopped, Exit.DONE)
    return outcome(result.stopped)
