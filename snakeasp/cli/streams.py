"""Standard output and standard error: what they can show, and the progress line."""

import io
import json
import os
import shutil
import sys
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import TextIO

import click

from snakeasp.cli.status import Exit
from snakeasp.model.errors import PuzzleError
from snakeasp.model.messages import plural, printable, shortened
from snakeasp.model.results import Progress
from snakeasp.render.terminal.sheet import Console

_QUIET_SECONDS = 1.0


def prepare_streams() -> None:
    """A title that the console cannot show must not cost the answer."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _detect_console(colour: bool | None) -> Console:
    if colour is None:
        forced = bool(os.environ.get("FORCE_COLOR"))
        colour = not os.environ.get("NO_COLOR") and (forced or _is_terminal(sys.stdout))
    encoding = (getattr(sys.stdout, "encoding", None) or "ascii").lower()
    # Python writes UTF-8 in the C locale too, but a console in that locale may not show it.
    is_plain_locale = os.environ.get("LC_ALL") in ("C", "POSIX")
    unicode = encoding.startswith("utf") and not is_plain_locale
    return Console(colour, unicode, shutil.get_terminal_size().columns)


def _is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty() and os.environ.get("TERM") != "dumb"


def note_lines(notes: Iterable[str], puzzle: str = "") -> list[str]:
    lead = f"{shortened(puzzle)}: " if puzzle else ""
    return [printable(f"{lead}note: {note}") for note in notes]


def error_json(errors: Iterable[str], **fields: str) -> str:
    return json.dumps({**fields, "status": "error", "errors": list(errors)})


class Terminal:
    """Prints results and remarks, keeping the progress line out of their way."""

    def __init__(self, colour: bool | None = None) -> None:
        self.console = _detect_console(colour)
        self.is_unwritable = False
        self._shows_progress = sys.stderr is not None and sys.stderr.isatty()
        self._progress_length = 0
        self._last_output = time.monotonic()
        self._lock = threading.Lock()

    def result(self, text: str | bytes, *, ends_line: bool = True) -> None:
        with self._lock:
            self._clear_progress()
            try:
                click.echo(text, sys.stdout, ends_line, color=self.console.colour)
            except OSError:
                self.is_unwritable = True
                raise

    def remark(self, *texts: str) -> None:
        """A remark that nobody can read must not cost the answer."""
        for text in texts:
            with self._lock, suppress(OSError):
                self._clear_progress()
                click.echo(text, sys.stderr)

    def failure(self, error: PuzzleError, as_json: bool = False, **fields: str) -> Exit:
        """Report the error that ends a command. `fields` go into its JSON."""
        self.remark(str(error))
        if as_json:
            self.result(error_json(map(str, error.problems), **fields))
        return Exit.BAD_INPUT

    def progress(self, name: str, progress: Progress) -> None:
        if not self._shows_progress or time.monotonic() - self._last_output < _QUIET_SECONDS:
            return
        state = f"{progress.activity or progress.phase}, {progress.seconds:.0f} s"
        if progress.solutions and not progress.activity:
            state += f", {plural(progress.solutions, 'solution')} so far"
        room = max(self.console.width - len(state) - 4, 0)
        text = f"{printable(os.path.basename(name))[: room // 2]}: {state}"
        with self._lock:
            click.echo(f"\r{text:{self._progress_length}}", sys.stderr, nl=False)
            self._progress_length = max(len(text), self._progress_length)

    def close(self) -> None:
        with self._lock:
            self._clear_progress()

    def _clear_progress(self) -> None:
        if self._progress_length:
            click.echo(f"\r{'':{self._progress_length}}\r", sys.stderr, nl=False)
        self._progress_length, self._last_output = 0, time.monotonic()
