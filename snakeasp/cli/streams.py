"""Standard output and standard error: what they can show, and the progress line."""

import io
import os
import shutil
import sys
import threading
import time
from contextlib import suppress
from typing import TextIO

import click

from snakeasp.model.messages import plural, printable
from snakeasp.model.results import Progress
from snakeasp.render.terminal.sheet import Console

_QUIET_SECONDS = 1.0


def prepare_streams() -> None:
    """A title that the console cannot show must not cost the answer."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def detect_console(colour: bool | None) -> Console:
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


class Terminal:
    """Prints results and remarks, keeping the progress line out of their way."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self.is_unwritable = False
        self._shows_progress = sys.stderr is not None and sys.stderr.isatty()
        self._progress_length = 0
        self._last_output = time.monotonic()
        self._lock = threading.Lock()

    def result(self, text: str, *, ends_line: bool = True) -> None:
        with self._lock:
            self._clear_progress()
            try:
                click.echo(text, sys.stdout, ends_line, color=self.console.colour)
            except OSError:
                self.is_unwritable = True
                raise

    def remark(self, text: str) -> None:
        """A remark that nobody can read must not cost the answer."""
        with self._lock, suppress(OSError):
            self._clear_progress()
            click.echo(text, sys.stderr)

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
