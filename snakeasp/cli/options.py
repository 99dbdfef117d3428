"""The options that commands share."""

import re
from collections.abc import Callable
from dataclasses import fields
from functools import partial, reduce, wraps
from typing import Any

import click

from snakeasp.cli.batch import Batch
from snakeasp.formats.yaml.board_grids import digit_named
from snakeasp.model.geometry import Cell
from snakeasp.solver.engine.session import DEFAULT_MEMORY, MAX_THREADS
from snakeasp.text.values import CELL_PATTERN


def _split_values(_context: Any, _option: Any, texts: tuple[str, ...]) -> tuple[str, ...]:
    """An option may be repeated, or given several values separated by commas or spaces."""
    return tuple(word for text in texts for word in re.split(r"[,\s]+", text.strip()))


def parse_givens(context: Any, option: Any, texts: tuple[str, ...]) -> tuple[tuple[Cell, int], ...]:
    givens = []
    for word in _split_values(context, option, tuple(re.sub(" *= *", "=", text) for text in texts)):
        match = re.fullmatch(CELL_PATTERN.pattern + "=([0-9]{1,9}|[A-Z])", word, re.IGNORECASE)
        if not match:
            raise click.BadParameter(f"{word!r} is not a cell and a digit, such as r4c5=7")
        givens.append((Cell(int(match[1]), int(match[2])), digit_named(match[3])))
    return tuple(givens)


def _seconds(_context: Any, _option: Any, seconds: float | None) -> float | None:
    if seconds is not None and not seconds > 0:
        raise click.BadParameter("give a positive number of seconds")
    return seconds


_option = partial(click.option, show_default=True)
number_option = partial(_option, metavar="N", type=click.IntRange(1))
output_option = partial(click.option, "--output", "-o", "file", metavar="FILE")
list_option = partial(click.option, multiple=True, callback=_split_values)
timeout_option = partial(_option, "--timeout", metavar="SECONDS", type=float, callback=_seconds)
encodings_option = click.option(
    "--encodings",
    metavar="DIR",
    multiple=True,
    type=click.Path(),
    help="Look for rule files here before the built-in ones.",
)
memory_option = number_option(
    "--memory", metavar="MB", default=DEFAULT_MEMORY, help="Stop a puzzle that needs more."
)
threads_option = number_option(
    "--threads",
    type=click.IntRange(1, MAX_THREADS),
    help="Threads for one puzzle.  [default: one, and two once it proves hard]",
)
plain_option = click.option(
    "--plain", is_flag=True, help="Leave out the rule files' speed sections."
)

_OPTIONS = [
    click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each puzzle."),
    click.option(
        "--given",
        metavar="CELL=DIGIT",
        multiple=True,
        callback=parse_givens,
        help="Add a given, such as r4c5=7.",
    ),
    encodings_option,
    timeout_option(help="Stop each puzzle after this long."),
    memory_option,
    threads_option,
    number_option("--jobs", "-j", help="Puzzles at a time.  [default: as many as the cores allow]"),
    plain_option,
    click.option("--color/--no-color", default=None, help="[default: on a terminal]"),
]


def shared_options(command: Callable[..., int]) -> Callable[..., int]:
    """Add the shared options to a command, which gets them as its first argument."""

    @wraps(command)
    def gathered(**arguments: Any) -> int:
        shared = (field.name for field in fields(Batch) if field.name in arguments)
        return command(Batch(**{name: arguments.pop(name) for name in shared}), **arguments)

    return reduce(lambda decorated, option: option(decorated), reversed(_OPTIONS), gathered)
