"""One search: a worker, under a time limit and a memory cap that hold from the first request."""

import signal
import threading
import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from types import TracebackType
from typing import Any, Literal, NamedTuple

from snakeasp.asp.program import Listing
from snakeasp.engine import process
from snakeasp.engine.messages import problems_from
from snakeasp.errors import EngineError, PuzzleError
from snakeasp.model.results import Progress, StopReason
from snakeasp.model.terms import Function, Signature, Term

DEFAULT_MEMORY = 4096
MAX_THREADS = 64

_MEGABYTE = 2**20
_POLL_SECONDS = 0.1
# clingo never frees a symbol, so a worker that has grown is replaced rather than reused.
_REUSE_BELOW = 150 * _MEGABYTE


@dataclass(frozen=True)
class Limits:
    """`timeout` is in seconds and `memory` in megabytes. Setting `cancel` stops the search."""

    timeout: float | None = None
    memory: int | None = DEFAULT_MEMORY
    threads: int = 1
    progress: Callable[[Progress], object] | None = None
    cancel: threading.Event | None = None

    def __post_init__(self) -> None:
        if self.timeout is not None and not self.timeout > 0:
            raise ValueError("timeout must be a positive number of seconds")
        if self.memory is not None and self.memory <= 0:
            raise ValueError("memory must be a positive number of megabytes")
        if not 1 <= self.threads <= MAX_THREADS:
            raise ValueError(f"threads must be from 1 to {MAX_THREADS}")


class Answer(NamedTuple):
    """The atoms that make a solution, and the further ones that were asked for."""

    atoms: tuple[Function, ...]
    read: tuple[Function, ...]


class _Stop(Exception):
    def __init__(self, reason: StopReason) -> None:
        self.reason = reason


class Session:
    """A context manager. When a limit or Ctrl-C stops the block, `stopped` says why.

    `answers` and `found` are those of the latest search, and survive a stop.
    """

    def __init__(self, limits: Limits) -> None:
        self.answers: list[Answer] = []
        self.found = 0
        self.stopped: StopReason | None = None
        self.by_keyboard = False
        self._limits = limits
        self._started = self._reported = time.monotonic()
        self._listing = Listing("", ())
        self._worker = process.acquire()
        self._is_reusable = True

    def __enter__(self) -> "Session":
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, traceback: TracebackType | None
    ) -> bool:
        if self._is_reusable:
            process.release(self._worker)
        else:
            self._worker.kill()
        self.by_keyboard = isinstance(error, KeyboardInterrupt)
        if isinstance(error, _Stop | KeyboardInterrupt):
            self.stopped = error.reason if isinstance(error, _Stop) else "interrupt"
        return self.stopped is not None

    def ground(self, listing: Listing, *, enumerating: bool = False) -> None:
        """Replace the worker's program. `enumerating` trades speed for constant memory."""
        options = ["--project=show", "--warn=no-atom-undefined"]
        if not enumerating:
            options += ["--enum-mode=record", f"--parallel-mode={self._limits.threads}"]
        if "#heuristic" in listing.text:
            options.append("--heuristic=Domain")
        self._listing = listing
        cap = (self._limits.memory or 0) * _MEGABYTE
        self._ask("grounding", do="ground", text=listing.text, options=options, memory_cap=cap)

    def solve(self, limit: int, read: Collection[Signature] = ()) -> bool:
        """Put up to `limit` answers into `answers`. True if there are surely no others."""
        return bool(self._ask("solving", do="solve", limit=limit, read=list(read))["exhausted"])

    def count(self, limit: int | None) -> bool:
        """Count answers in `found`, without fetching them. True if that was all of them."""
        return bool(self._ask("solving", do="solve", limit=limit or 0, read=None)["exhausted"])

    def forbid(self, atoms: Collection[Function]) -> None:
        """Rule out the answers in which all of these atoms hold."""
        self._ask("solving", do="forbid", atoms=[str(atom) for atom in atoms])

    def measure(self, parts: Sequence[str]) -> None:
        """Ground further `#program` parts in turn. Each adds an answer size(Rules,Literals)."""
        self._ask("grounding", do="measure", parts=list(parts))

    def _ask(self, phase: Literal["grounding", "solving"], **request: Any) -> dict[str, Any]:
        self.answers, self.found, self._is_reusable = [], 0, False
        self._worker.send(request)
        message: dict[str, Any] = {}
        while "done" not in message:
            message = self._worker.receive(self._time_to_wait(phase))
            if "answer" in message:
                self.answers.append(Answer(_atoms(message["answer"]), _atoms(message["read"])))
            self.found = max(self.found, message.get("found", 0), len(self.answers))
            if "stopped" in message:
                raise _Stop(message["stopped"])
            if "exited" in message:
                raise self._death(message["exited"], message["words"])
        self._is_reusable = message["memory"] < _REUSE_BELOW
        reply: dict[str, Any] = message["done"]
        if reply.get("faults"):
            raise PuzzleError(problems_from(reply["faults"], self._listing))
        return reply

    def _time_to_wait(self, phase: Literal["grounding", "solving"]) -> float:
        limits, now = self._limits, time.monotonic()
        if limits.cancel and limits.cancel.is_set():
            raise _Stop("interrupt")
        left = self._started + limits.timeout - now if limits.timeout else _POLL_SECONDS
        if left <= 0:
            raise _Stop("timeout")
        if limits.progress and now - self._reported >= _POLL_SECONDS:
            self._reported = now
            limits.progress(Progress(phase, now - self._started, self.found))
        return min(left, _POLL_SECONDS)

    def _death(self, status: int, words: str) -> Exception:
        if status == -signal.SIGINT or words.endswith("KeyboardInterrupt"):
            return _Stop("interrupt")  # Ctrl-C came before the worker could ignore it
        if "bad_alloc" in words or words.endswith("MemoryError"):
            return _Stop("memory")
        if status == -signal.SIGFPE:
            fault = "arithmetic in a rule overflowed clingo's 32-bit integers"
            return PuzzleError(problems_from([fault], self._listing))
        return EngineError(f"the solver process ended with status {status}. {words}".strip())


def _atoms(plain: list[Any]) -> tuple[Function, ...]:
    return tuple(
        Function(name, tuple(map(_term, rest))) for each in plain for name, rest in each.items()
    )


def _term(plain: Any) -> Term:
    if isinstance(plain, dict):
        return _atoms([plain])[0]
    return tuple(map(_term, plain)) if isinstance(plain, list) else plain
