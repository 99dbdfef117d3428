"""Running one question over many puzzles: in parallel, in order, and past the bad ones."""

import json
import signal
import threading
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple

from snakeasp.cli.status import Exit, exit_for, gravest
from snakeasp.cli.streams import Terminal, note_lines
from snakeasp.formats.results.results_data import to_json
from snakeasp.model.errors import Problem, PuzzleError
from snakeasp.model.messages import printable, shortened
from snakeasp.model.puzzle import Puzzle
from snakeasp.solver.engine.session import SearchOptions

# How far the workers may run ahead of the puzzle that is to be printed next.
_LOOKAHEAD_PER_JOB = 16


class Task(NamedTuple):
    name: str
    load: Callable[[], Puzzle]


class Report(NamedTuple):
    status: Exit
    output: str | None
    remarks: list[str]


@dataclass
class Batch:
    terminal: Terminal
    options: SearchOptions
    as_json: bool
    jobs: int
    codes: tuple[str, ...] = ()
    spaced: bool = False
    status_of: Callable[[Any], Exit] = exit_for
    output_of: Callable[[Puzzle, Any], str | None] | None = None

    def described(self, puzzle: Puzzle, result: Any) -> str:
        """The usual output for a result, which `output_of` replaces."""
        if self.as_json:
            return json.dumps(to_json(puzzle, result, codes=self.codes))

        from snakeasp.render.reports.results_text import to_text

        return to_text(puzzle, result, codes=self.codes, **self.terminal.console._asdict())

    def run(self, tasks: Iterable[Task], ask: Callable[..., Any]) -> Counter[Exit]:
        """Print each task's report. Returns how often each status occurred."""
        statuses: Counter[Exit] = Counter()
        cancel = threading.Event()
        was_block = None
        with set_by_ctrl_c(cancel):
            work = partial(self._report, ask=ask, cancel=cancel)
            try:
                for report in _in_order(work, tasks, self.jobs, cancel):
                    statuses[report.status] += 1
                    self.terminal.remark(*report.remarks)
                    if report.output is not None:
                        is_block = self.spaced and "\n" in report.output
                        has_gap = was_block is not None and (was_block or is_block)
                        self.terminal.result("\n" * has_gap + report.output)
                        was_block = is_block
                statuses[Exit.INTERRUPTED] += cancel.is_set() and not statuses[Exit.INTERRUPTED]
            except BrokenPipeError:
                raise ClosedPipe(gravest(statuses)) from None
            finally:
                cancel.set()
                self.terminal.close()
        return +statuses

    def _report(self, task: Task, ask: Callable[..., Any], cancel: threading.Event) -> Report:
        try:
            puzzle = task.load()
            progress = partial(self.terminal.progress, task.name)
            result = ask(puzzle, **self.options, progress=progress, cancel=cancel)
            output = (self.output_of or self.described)(puzzle, result)
        except PuzzleError as error:
            return self._failure(task, Exit.BAD_INPUT, map(str, error.problems))
        except RecursionError:
            problem = Problem(task.name, None, "a rule derives a term that nests too deeply")
            return self._failure(task, Exit.BAD_INPUT, [str(problem)])
        except Exception as error:
            if self.terminal.is_unwritable:
                raise
            fault = f"{shortened(task.name)}: a fault in snakeasp, please report it: {error!r}"
            return self._failure(task, Exit.FAULT, [printable(fault)])
        return Report(self.status_of(result), output, note_lines(result.notes, task.name))

    def _failure(self, task: Task, status: Exit, messages: Iterable[str]) -> Report:
        errors = list(messages)
        data = {"puzzle": task.name, "status": "error", "errors": errors}
        return Report(status, json.dumps(data) if self.as_json else None, errors)


class ClosedPipe(Exception):
    """The reader of standard output has closed it, as `head` does."""

    def __init__(self, status: Exit) -> None:
        super().__init__(status)
        self.status = status


def _in_order(
    work: Callable[[Task], Report], tasks: Iterable[Task], jobs: int, cancel: threading.Event
) -> Iterator[Report]:
    """The tasks' reports. After a cancel, those that had not started are left out."""

    def unless_cancelled(task: Task) -> Report | None:
        return None if cancel.is_set() else work(task)

    tasks = takewhile(lambda _: not cancel.is_set(), tasks)
    if jobs == 1:
        yield from filter(None, map(unless_cancelled, tasks))
        return

    from concurrent.futures import Future, ThreadPoolExecutor, wait

    def oldest() -> Iterator[Report]:
        future = pending.popleft()
        while not wait([future], 0.1).done:  # on Windows, a wait without end hides Ctrl-C
            pass
        yield from filter(None, [future.result()])

    pending: deque[Future[Report | None]] = deque()
    with ThreadPoolExecutor(jobs) as pool:
        try:
            for task in tasks:
                pending.append(pool.submit(unless_cancelled, task))
                if len(pending) > jobs * _LOOKAHEAD_PER_JOB:
                    yield from oldest()
            while pending:
                yield from oldest()
        except BaseException:
            cancel.set()
            raise


@contextmanager
def set_by_ctrl_c(cancel: threading.Event) -> Iterator[None]:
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
