"""The options that commands share."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple, TypeVar

import click

from snakeasp.cli.batch import Batch
from snakeasp.cli.streams import Terminal
from snakeasp.cli.tasks import Loader
from snakeasp.formats.yaml.board_grids import digit_named
from snakeasp.model.geometry import Cell
from snakeasp.solver.engine.session import DEFAULT_MEMORY, MAX_THREADS, SearchOptions, cores
from snakeasp.text.values import CELL_PATTERN

Command = TypeVar("Command", bound=Callable[..., Any])


class Shared(NamedTuple):
    """The options of every command that searches."""

    as_json: bool
    timeout: float | None
    memory: int
    threads: int | None
    jobs: int | None
    encodings: tuple[str, ...]
    given: tuple[tuple[Cell, int], ...]
    color: bool | None
    plain: bool

    def loader(self, codes: tuple[str, ...] = ()) -> Loader:
        return Loader(self.encodings, self.given, codes)

    def batch(self, tasks: int = 1, **settings: Any) -> Batch:
        """`settings` are further fields of the Batch."""
        jobs = min(tasks, self.jobs or max(cores() // (self.threads or 1), 1))
        threads = self.threads or (1 if 2 * jobs > cores() else None)
        options = SearchOptions(
            timeout=self.timeout, memory=self.memory, threads=threads, plain=self.plain
        )
        return Batch(Terminal(self.color), options, self.as_json, jobs, **settings)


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


def number_option(
    *names: str, help: str, default: int | None = None, most: int | None = None, metavar: str = "N"
) -> Callable[[Command], Command]:
    """An option that takes a positive integer."""
    return click.option(
        *names,
        metavar=metavar,
        type=click.IntRange(1, most),
        default=default,
        show_default=True,
        help=help,
    )


def list_option(*names: str, metavar: str, help: str) -> Callable[[Command], Command]:
    return click.option(*names, metavar=metavar, multiple=True, callback=_split_values, help=help)


def timeout_option(help: str, default: int | None = None) -> Callable[[Command], Command]:
    return click.option(
        "--timeout",
        metavar="SECONDS",
        type=float,
        default=default,
        show_default=True,
        callback=_seconds,
        help=help,
    )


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
    most=MAX_THREADS,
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
    timeout_option("Stop each puzzle after this long."),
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
        shared = Shared(**{name: arguments.pop(name) for name in Shared._fields})
        return command(shared, **arguments)

    decorated: Callable[..., int] = gathered
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated
