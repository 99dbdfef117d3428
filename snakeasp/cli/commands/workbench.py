"""The setter's commands: candidates, check, explain, steps, hint, redundant, suggest, generate."""

import re
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from random import randrange
from typing import Any

import click

from snakeasp.api import workbench
from snakeasp.cli.batch import Ask, Batch, Output
from snakeasp.cli.options import (
    list_option,
    number_option,
    output_option,
    parse_givens,
    shared_options,
)
from snakeasp.cli.status import Exit, outcome
from snakeasp.cli.tasks import Task
from snakeasp.cli.writing import drawing_into
from snakeasp.formats.yaml.puzzle_writer import to_yaml
from snakeasp.model import findings
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import Progress
from snakeasp.model.steps import HARDEST_DEDUCTION, Steps
from snakeasp.render.reports.findings_text import step_lines, steps_lines
from snakeasp.text.files import check_puzzle_target, write_whole
from snakeasp.workbench.explaining import supposition

_picture_option = output_option(help="Draw the answer, as a .svg, .png or .html file.")
_puzzle_option = output_option(help="Write the puzzle here.")
_force_option = click.option("--force", is_flag=True, help="Allow FILE to be the input.")

_SECONDS_BETWEEN_GRIDS = 2.0
_SECONDS_BETWEEN_LINES = 0.2


@click.command()
@click.argument("puzzle")
@click.option("--stream", is_flag=True, help="Print what is proved so far, as it grows.")
@_picture_option
@shared_options
def candidates(batch: Batch, puzzle: str, stream: bool, file: str | None) -> int:
    """Show the digits and open numbers that are possible, and those that would decide it."""
    ask = partial(_streaming, batch) if stream else workbench.candidates
    return _answer(batch, puzzle, ask, file)


def _streaming(
    batch: Batch, puzzle: Puzzle, progress: Callable[[Progress], object], **options: Any
) -> findings.Candidates:
    """Print the first update at once, and then the latest one at a pace that can be read."""
    waiting: findings.Candidates | None = None
    due = 0.0

    def tell(found: findings.Candidates | None) -> None:
        nonlocal waiting, due
        waiting = found
        # The last update is printed as the result.
        if found and not found.deciders_complete and time.monotonic() >= due:
            batch.terminal.result(batch.described(puzzle, found) + "\n" * (not batch.as_json))
            pause = _SECONDS_BETWEEN_LINES if batch.as_json else _SECONDS_BETWEEN_GRIDS
            waiting, due = None, time.monotonic() + pause

    def tick(now: Progress) -> None:
        tell(waiting)
        progress(now)

    return workbench.candidates(puzzle, on_update=tell, progress=tick, **options)


@click.command()
@click.argument("puzzle")
@click.argument("solution", required=False)
@_picture_option
@shared_options
def check(batch: Batch, puzzle: str, solution: str | None, file: str | None) -> int:
    """Name the clues that a full or partial solution breaks.

    SOLUTION is a grid, in which blanks are allowed, or a file shaped like a puzzle's `solution:`.
    Without it, the puzzle's own is checked.
    """
    return _answer(batch, puzzle, partial(workbench.check, attempt=solution), file)


@click.command()
@click.argument("puzzle")
@click.argument("claims", metavar="[CLAIM]...", nargs=-1)
@_picture_option
@shared_options
def explain(batch: Batch, puzzle: str, claims: tuple[str, ...], file: str | None) -> int:
    """Name a minimal set of clues that clash, or that rule out a claim.

    A CLAIM is a digit (r4c5=7, r4c5!=7), a border (border:r1c1,r1c2 or joined:r1c1,r1c2), a cell of
    a route or a shade (loop:r5c5), or a move (red:r2c2,r2c3). `not:` before it denies it.
    """
    supposed = [claim for claim in claims if supposition(claim)]
    trial = parse_givens(None, None, tuple(claim for claim in claims if claim not in supposed))
    if len(dict(trial)) < len(set(trial)):
        raise click.UsageError("one cell cannot be tried with two digits at once")
    ask = partial(workbench.explain, trial=dict(trial), suppose=supposed)
    return _answer(batch, puzzle, ask, file)


def _page_file(_context: Any, _option: Any, file: str | None) -> str | None:
    if file is not None and not file.lower().endswith(".html"):
        raise click.BadParameter("steps are a page to click through; name a .html file")
    return file


_page_option = output_option(help="Write the steps as a .html page.", callback=_page_file)


@click.command()
@click.argument("puzzle")
@_page_option
@shared_options
def steps(batch: Batch, puzzle: str, file: str | None) -> int:
    """Solve it as a person would, a deduction at a time, and rate it."""
    if batch.as_json:
        return _answer(batch, puzzle, workbench.steps, file)
    console, told = batch.terminal.console, 0

    def tell(path: Steps) -> None:
        nonlocal told
        told = len(path.steps)
        batch.terminal.result("\n".join(step_lines(path, told, console)))

    def rest(loaded: Puzzle, path: Steps) -> str:
        return "\n".join(steps_lines(loaded, path, console, told=told))

    return _answer(batch, puzzle, partial(workbench.steps, on_step=tell), file, rest)


@click.command()
@click.argument("puzzle")
@click.argument("attempt", required=False)
@click.option("--to-digit", is_flag=True, help="Give all steps up to the next digit.")
@_page_option
@shared_options
def hint(batch: Batch, puzzle: str, attempt: str | None, to_digit: bool, file: str | None) -> int:
    """Give the next step, or the mistake in an attempt.

    ATTEMPT is a grid with blanks, or a file shaped like a puzzle's `solution:`.
    """
    return _answer(batch, puzzle, partial(workbench.hint, attempt=attempt, to_digit=to_digit), file)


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
def redundant(batch: Batch, puzzle: str, file: str | None, force: bool, **aims: Any) -> int:
    """List the clues that could each go, with the solution staying unique."""
    if file and not aims["minimize"]:
        raise click.UsageError("--output goes with --minimize")
    ask = partial(workbench.redundant, **aims)
    return _make_puzzle(batch, batch.loader.puzzle(puzzle), ask, file, [puzzle], force)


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
def suggest(batch: Batch, puzzle: str, rules: tuple[str, ...], limit: int) -> int:
    """List further clues that keep the puzzle solvable, those that settle most first."""
    ask = partial(workbench.suggest, rules=rules, limit=limit, encodings=batch.encodings)
    return _answer(batch, puzzle, ask)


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
    batch: Batch, template: str, seed: int | None, file: str | None, force: bool, **aims: Any
) -> int:
    """Make a new puzzle or finish a sketch, proved unique.

    TEMPLATE is a puzzle file that says under `place:` which kinds of clue may be placed, such as
    `place: {diamonds: 5, givens: true}`. The clues that it already has all stay.
    """
    if aims["human"] and aims["rating"] and aims["rating"][0] > HARDEST_DEDUCTION:
        raise click.UsageError(f"--human allows no rating above {HARDEST_DEDUCTION}")
    loaded = cache(partial(workbench.load_template, template, encodings=batch.encodings))
    task = Task(template, lambda: batch.loader.adjusted(loaded().puzzle))

    def ask(puzzle: Puzzle, **options: Any) -> findings.Generated:
        chosen = randrange(1_000_000) if seed is None else seed
        return workbench.generate(replace(loaded(), puzzle=puzzle), seed=chosen, **aims, **options)

    inputs = [template, *filter(None, [aims["solution"]])]
    return _make_puzzle(batch, task, ask, file, inputs, force)


def _answer(
    batch: Batch, puzzle: str, ask: Ask, file: str | None = None, output_of: Output | None = None
) -> Exit:
    """Print the answer to one question, and draw it if there is a file."""
    ask = ask if file is None else drawing_into(file, puzzle, ask)
    return batch.run([batch.loader.puzzle(puzzle)], ask, output_of, status_of=_status)


def _make_puzzle(
    batch: Batch, task: Task, ask: Ask, file: str | None, inputs: Sequence[str], force: bool
) -> Exit:
    """The puzzle that is made goes to the file, or else alone to standard output."""

    def guarded(puzzle: Puzzle, **options: Any) -> Any:
        if file:  # refuse an unfit file before the search, not after it
            check_puzzle_target(file, inputs=inputs, force=force)
        return ask(puzzle, **options)

    def output(puzzle: Puzzle, result: findings.Generated | findings.Redundancy) -> str:
        report = batch.described(puzzle, result)
        made = result.puzzle if isinstance(result, findings.Generated) else result.minimized
        if made and file:
            write_whole(file, to_yaml(made), inputs=inputs, force=force)
        elif made and not batch.as_json:
            batch.terminal.remark(report)
            return to_yaml(made).rstrip("\n")
        return report

    return batch.run([task], guarded, output, status_of=_status)


def _status(result: findings.Finding | Steps) -> Exit:
    match result:
        case (
            findings.Check(valid=False)
            | findings.Explanation(status="solvable")
            | findings.Suggestions(status="none")
            | findings.Redundancy(status="none" | "multiple")
            | Steps(status="none" | "mistake")
            | findings.Generated(puzzle=None, stopped=None)
        ):
            return outcome(result.stopped, Exit.FAILED)
        case findings.Generated(puzzle=Puzzle()):
            return outcome(result.stopped, Exit.DONE)
    return outcome(result.stopped)
