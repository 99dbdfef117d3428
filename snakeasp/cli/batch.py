"""Running one question over many puzzles: in parallel, in order, and past the bad ones."""

import json
import os
import signal
import sys
import threading
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice, takewhile
from typing import Any, NamedTuple

import click

from snakeasp.cli.status import Exit, exit_for, gravest
from snakeasp.cli.streams import Terminal, error_json, note_lines
from snakeasp.cli.tasks import Loader, Task
from snakeasp.formats.results.results_data import to_json
from snakeasp.model.errors import Problem, PuzzleError
from snakeasp.model.geometry import Cell
from snakeasp.model.messages import printable, shortened
from snakeasp.model.puzzle import Puzzle
from snakeasp.solver.engine.session import SearchOptions, cores

# How far the workers may run ahead of the puzzle that is to be printed next.
_LOOKAHEAD_PER_JOB = 16

Ask = Callable[..., Any]
"""It takes a puzzle and the options of a search, and returns a result."""

Output = Callable[[Puzzle, Any], str | None]


class Report(NamedTuple):
    status: Exit
    output: str | None
    remarks: list[str]


@dataclass
class Batch:
    """Its fields are the options that all searching commands share, and `solve`'s `codes`."""

    as_json: bool
    timeout: float | None
    memory: int
    threads: int | None
    jobs: int | None
    encodings: tuple[str, ...]
    given: tuple[tuple[Cell, int], ...]
    color: bool | None
    plain: bool
    codes: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        self.terminal = Terminal(self.color)
        self.loader = Loader(self.encodings, self.given, self.codes)
        self.statuses: Counter[Exit] = Counter()

    def options(self, jobs: int = 1) -> SearchOptions:
        threads = self.threads or (1 if 2 * jobs > cores() else None)
        return SearchOptions(
            timeout=self.timeout, memory=self.memory, threads=threads, plain=self.plain
        )

    def described(self, puzzle: Puzzle, result: Any) -> str:
        """The usual output for a result."""
        if self.as_json:
            return json.dumps(to_json(puzzle, result, codes=self.codes))

        from snakeasp.render.reports.results_text import to_text

        return to_text(puzzle, result, codes=self.codes, **self.terminal.console._asdict())

    def run(
        self,
        tasks: Iterable[Task],
        ask: Ask,
        output_of: Output | None = None,
        *,
        status_of: Callable[[Any], Exit] = exit_for,
        most_jobs: int = 1,
        spaced: bool = False,
    ) -> Exit:
        """Print each task's report. If they are `spaced`, a blank line parts the long ones."""
        jobs = min(most_jobs, self.jobs or max(cores() // (self.threads or 1), 1))
        cancel = threading.Event()

        def report_on(task: Task) -> Report | None:
            if cancel.is_set():
                return None
            try:
                puzzle = task.load()
                progress = partial(self.terminal.progress, task.name)
                result = ask(puzzle, **self.options(jobs), progress=progress, cancel=cancel)
                output = (output_of or self.described)(puzzle, result)
            except Exception as error:
                if self.terminal.is_unwritable:
                    raise
                status, errors = _failure(task.name, error)
                output = error_json(errors, puzzle=task.name) if self.as_json else None
                return Report(status, output, errors)
            return Report(status_of(result), output, note_lines(result.notes, task.name))

        was_long = None
        with _set_by_ctrl_c(cancel):
            try:
                for report in filter(None, _in_order(report_on, tasks, jobs, cancel)):
                    self.statuses[report.status] += 1
                    self.terminal.remark(*report.remarks)
                    if report.output is not None:
                        is_long = spaced and "\n" in report.output
                        has_gap = was_long is not None and (was_long or is_long)
                        self.terminal.result("\n" * has_gap + report.output)
                        was_long = is_long
                return Exit.INTERRUPTED if cancel.is_set() else gravest(self.statuses)
            except BrokenPipeError:  # the reader has seen enough, as `head` does
                # Python would complain on exit about what is still buffered for the pipe.
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
                raise click.exceptions.Exit(gravest(self.statuses)) from None
            finally:
                cancel.set()
                self.terminal.close()


def _failure(name: str, error: Exception) -> tuple[Exit, list[str]]:
    if isinstance(error, PuzzleError):
        return Exit.BAD_INPUT, list(map(str, error.problems))
    if isinstance(error, RecursionError):
        problem = Problem(name, None, "a rule derives a term that nests too deeply")
        return Exit.BAD_INPUT, [str(problem)]
    fault = f"{shortened(name)}: a fault in snakeasp, please report it: {error!r}"
    return Exit.FAULT, [printable(fault)]


def _in_order(
    work: Callable[[Task], Report | None], tasks: Iterable[Task], jobs: int, cancel: threading.Event
) -> Iterator[Report | None]:
    tasks = takewhile(lambda _: not cancel.is_set(), tasks)
    if jobs == 1:
        yield from map(work, tasks)
        return

    from concurrent.futures import ThreadPoolExecutor, wait

    with ThreadPoolExecutor(jobs) as pool:
        futures = (pool.submit(work, task) for task in tasks)
        try:
            pending = deque(islice(futures, jobs * _LOOKAHEAD_PER_JOB))
            while pending:
                if wait([pending[0]], 0.1).done:  # on Windows, a wait without end hides Ctrl-C
                    yield pending.popleft().result()
                    pending.extend(islice(futures, 1))
        except BaseException:
            cancel.set()
            raise


@contextmanager
def _set_by_ctrl_c(cancel: threading.Event) -> Iterator[None]:
    """The first Ctrl-C lets each search report what it knows. A second one ends the program."""

    def handle(*_: Any) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        cancel.set()

    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, handle)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
