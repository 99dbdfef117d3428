"""One search: a worker, under a time limit and a memory cap that hold from the first request."""

import json
import os
import signal
import threading
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import lru_cache, partial
from typing import Any, Literal, NamedTuple, TypedDict, cast

from snakeasp.model.errors import EngineError, PuzzleError
from snakeasp.model.results import Progress, StopReason
from snakeasp.model.terms import Function, Signature, Term
from snakeasp.rules.linking.program import Listing
from snakeasp.solver.engine import process
from snakeasp.solver.engine.clingo_errors import problems_from

DEFAULT_MEMORY = 4096
MAX_THREADS = 64

_MEGABYTE = 2**20
_POLL_SECONDS = 0.02
_REPORT_SECONDS = 0.1
# A second thread joins once a search has had so many conflicts. Easier work stays repeatable.
_CONFLICTS_ALONE = 500
# To start a search, and to pass on an answer, take about as long as so many conflicts.
_SEARCH_EFFORT = 100
_ANSWER_EFFORT = 20
# clingo never frees a symbol, so a worker that has grown is replaced rather than reused.
_REUSE_BELOW = 150 * _MEGABYTE
# clingo 5.8 can lose answers when it merges equivalent atoms within a sum, and so give a false
# "none" or "unique". Doing without costs a few percent.
NO_EQUIVALENCES = "--eq=0"
# With these, proofs about snakes take a third less time, and other searches about the same.
_TUNING = "--restarts=L,256", "--score-res=multiset"


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class SearchOptions(TypedDict, total=False):
    """The keywords that every search takes. Setting `cancel` stops it.

    `timeout` is in seconds and `memory` in megabytes. Without a number of `threads`, a second one
    joins a search that proves hard. `plain` leaves out the speed sections of the rules.
    """

    timeout: float | None
    memory: int | None
    threads: int | None
    progress: Callable[[Progress], object] | None
    cancel: threading.Event | None
    plain: bool


def time_left(options: SearchOptions, started: float) -> SearchOptions:
    """The options for a further search, which shares one timeout with those since `started`."""
    timeout = _checked(options).get("timeout")
    return options | {"timeout": timeout and max(timeout - (time.monotonic() - started), 0.001)}


def _checked(options: SearchOptions) -> SearchOptions:
    if unknown := options.keys() - SearchOptions.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    if (timeout := options.get("timeout")) is not None and not timeout > 0:
        raise ValueError("timeout must be a positive number of seconds")
    if (memory := options.get("memory")) is not None and memory <= 0:
        raise ValueError("memory must be a positive number of megabytes")
    if (threads := options.get("threads")) is not None and not 1 <= threads <= MAX_THREADS:
        raise ValueError(f"threads must be from 1 to {MAX_THREADS}")
    return {"memory": DEFAULT_MEMORY, **options}


class Answer(NamedTuple):
    """The atoms that make a solution, and the further ones that were asked for."""

    atoms: tuple[Function, ...]
    read: tuple[Function, ...]


class _Stop(Exception):
    def __init__(self, reason: StopReason) -> None:
        self.reason = reason


class Session:
    """A context manager. When a limit or Ctrl-C stops the block, `stopped` says why.

    `answers` and `found` are those of the latest search, and survive a stop. `effort` adds up the
    conflicts of all searches. `activity` goes into the reports of progress. `on_tick` is called
    just before each, about ten times a second, even if nobody asked for them.
    """

    def __init__(self, options: SearchOptions) -> None:
        self.answers: list[Answer] = []
        self.found = self.effort = 0
        self.core: set[Function] = set()
        self.activity = ""
        self.on_tick: Callable[[], object] = lambda: None
        self.stopped: StopReason | None = None
        self.by_keyboard = False
        self.on_exit = ExitStack()
        self.renew(options)
        self._listing = Listing("", ())
        self._enum_mode = "record"
        self._threads = self._most_threads = 1
        self._program: list[dict[str, Any]] = []
        """The requests that made the worker's program."""
        self._twin: Session | None = None
        self._unanswered = 0
        self._worker = process.acquire()
        self._is_reusable = True
        self._resident = 0

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, _: object) -> bool:
        self.on_exit.close()
        for each in filter(None, (self._twin, self)):
            if each._is_reusable and not each._unanswered and each._resident < _REUSE_BELOW:
                process.release(each._worker)
            else:
                each._worker.kill()
        self.by_keyboard = isinstance(error, KeyboardInterrupt)
        if isinstance(error, _Stop | KeyboardInterrupt):
            self.stopped = error.reason if isinstance(error, _Stop) else "interrupt"
        return self.stopped is not None

    def renew(self, options: SearchOptions) -> None:
        """Keep the program for a further question, whose time starts now."""
        self.options = _checked(options)
        self._started = self._reported = time.monotonic()

    @contextmanager
    def beside(self, megabytes: int) -> Iterator["Session"]:
        """A further worker within the same time. If it needs more memory, only its block ends."""
        memory = min(megabytes, self.options["memory"] or megabytes)
        with Session(self.options | {"memory": memory}) as other:
            other._started = self._started
            yield other
        if other.by_keyboard:
            raise KeyboardInterrupt
        if other.stopped and other.stopped != "memory":
            raise _Stop(other.stopped)

    def twin(self) -> "Session | None":
        """A second worker with the same program, if a core is free. It gets half of the memory.

        None while it is still grounding, which goes on in the background.
        """
        memory = self.options["memory"]
        if not self._twin:
            has_room = not memory or 4 * self._resident < memory * _MEGABYTE
            if self.options.get("threads") or cores() == 1 or not has_room:
                return None
            self._twin, self._threads, self._most_threads = Session({}), 1, 1
        twin = self._twin
        twin.options = self.options | {"threads": 1, "memory": memory and memory // 2}
        twin._started, twin._listing = self._started, self._listing
        is_behind = twin._program == self._program[: len(twin._program)]
        for request in self._program[len(twin._program) if is_behind else 0 :]:
            twin._unanswered += 1  # first, or Ctrl-C could leave a busy worker to be reused
            twin._send(request)
        while twin._unanswered and "done" in twin._worker.receive(0):
            twin._unanswered -= 1
        return None if twin._unanswered else twin

    def check_limits(self) -> None:
        """For long work between searches: stop the block if time is up or it was cancelled."""
        self._time_to_wait("solving")

    def ground(
        self,
        listing: Listing,
        *,
        enumerating: bool = False,
        seed: int | None = None,
        randomness: float = 0.0,
        probing: bool = False,
    ) -> None:
        """Replace the worker's program.

        `enumerating` trades speed for constant memory. With a `seed`, the search guesses truth
        values at random, and picks the atom at random in the share `randomness` of its decisions.
        """
        self._enum_mode = "bt" if enumerating else "record"
        flags = ["--project=show", "--warn=no-atom-undefined", NO_EQUIVALENCES, *_TUNING]
        if seed is not None:
            flags += [f"--seed={seed}", "--sign-def=rnd", f"--rand-freq={randomness}"]
            # Begin wholly at random, so that easy searches differ too.
            flags.append("--rand-prob=3,100")
        is_alone = seed is not None or enumerating or self._twin
        self._threads = 1 if is_alone else self.options.get("threads") or 1
        self._most_threads = 1 if is_alone else self.options.get("threads") or min(cores(), 2)
        flags.append(f"--parallel-mode={self._threads}")
        if "#heuristic" in listing.text:
            flags.append("--heuristic=Domain,92")  # the decay that clingo has without it
        self._listing = listing
        self._ask("grounding", do="ground", text=listing.text, flags=flags, probe=probing)

    def solve(
        self,
        limit: int,
        read: Collection[Signature] = (),
        *,
        assume: Mapping[Function, bool] | None = None,
        conflicts: int | None = None,
    ) -> bool:
        """Put up to `limit` answers into `answers`. True if there are surely no others.

        If there is none, `core` has an unsatisfiable subset of the assumptions, not a minimal one.
        On one thread, a budget of `conflicts` gives up at the same point on every machine.
        """
        search = partial(self._search, limit, list(read), assume or {})
        may_be_long = conflicts is None or conflicts > _CONFLICTS_ALONE
        is_first_try = may_be_long and self._threads < self._most_threads
        exhausted = search(conflicts=_CONFLICTS_ALONE if is_first_try else conflicts)
        if is_first_try and not exhausted and not 0 < limit == len(self.answers):
            earlier = self.answers
            try:
                exhausted = search(conflicts=conflicts)
            finally:
                self.answers = self.answers or earlier
        return exhausted

    def cover(
        self,
        goals: Mapping[Function, bool],
        on_answer: Callable[[Answer], object],
        read: Collection[Signature],
        assume: Mapping[Function, bool],
        conflicts: int,
    ) -> bool:
        """Find answers until each goal, an atom's truth value, is met by one.

        True if the search was exhausted. It skips answers that repeat an earlier one's `atoms`.
        """
        return self._search(0, list(read), assume, on_answer, goals, conflicts)

    def count(
        self,
        limit: int | None,
        on_answer: Callable[[Answer], object] | None = None,
        read: Collection[Signature] = (),
        *,
        assume: Mapping[Function, bool] | None = None,
        conflicts: int | None = None,
    ) -> bool:
        """Count answers in `found`, and keep none of them. True if that was all of them."""
        wanted = list(read) if on_answer else None
        return self._search(limit or 0, wanted, assume or {}, on_answer, conflicts=conflicts)

    def grounded(self, signatures: Collection[Signature]) -> tuple[Function, ...]:
        """The atoms of these predicates that the grounder could not rule out."""
        return _atoms(self._ask("grounding", do="grounded", read=list(signatures))["atoms"])

    def forbid(
        self,
        *solutions: Collection[Function],
        only: Collection[Signature] = (),
        switch: Function | None = None,
    ) -> None:
        """Rule out the answers that have the atoms of one of these, and no others of `only`.

        With a `switch`, a new atom, they are ruled out only while that is assumed true.
        """
        cases = [[list(map(_text, atoms))] * 2 for atoms in solutions]
        self._ask("solving", do="forbid", cases=cases, among=[*only], switch=switch and str(switch))

    def require_another(self, atoms: Collection[Function], among: Collection[Signature]) -> None:
        """From now on, an answer needs an atom of the predicates `among` that is none of these."""
        cases = [[[], list(map(_text, atoms))]]
        self._ask("solving", do="forbid", cases=cases, among=list(among), switch=None)

    def define(self, head: Function, bodies: Iterable[Iterable[Function]]) -> None:
        """Add an atom that holds in the answers that have all the atoms of one of these."""
        texts = [list(map(_text, body)) for body in bodies]
        self._ask("solving", do="define", head=str(head), bodies=texts)

    def probe(self, question: str, **arguments: Any) -> dict[str, Any]:
        """Call a method of prober.Prober, on a program that was grounded for `probing` alone."""
        return self._ask("solving", do="probe", question=question, **arguments)

    def measure(self, parts: Sequence[str]) -> None:
        """Ground further `#program` parts in turn. Each adds an answer size(Rules,Literals)."""
        self._ask("grounding", do="measure", parts=list(parts))

    def _search(
        self,
        limit: int,
        read: list[Signature] | None,
        assume: Mapping[Function, bool],
        on_answer: Callable[[Answer], object] | None = None,
        goals: Mapping[Function, bool] | None = None,
        conflicts: int | None = None,
    ) -> bool:
        settings = {"enum_mode": self._enum_mode, "parallel_mode": self._threads}
        reply = self._ask(
            "solving",
            on_answer,
            do="solve",
            limit=limit,
            read=read,
            assume=_by_text(assume),
            goals=None if goals is None else _by_text(goals),
            settings=settings | {"solve_limit": conflicts or "umax"},
        )
        self.effort += reply["conflicts"] + _SEARCH_EFFORT + _ANSWER_EFFORT * self.found
        if reply["conflicts"] >= _CONFLICTS_ALONE:
            self._threads = self._most_threads
        blamed = set(reply["core"])
        self.core = {atom for atom in assume if blamed and _text(atom) in blamed}
        return bool(reply["exhausted"])

    def _ask(
        self,
        phase: Literal["grounding", "solving"],
        on_answer: Callable[[Answer], object] | None = None,
        **request: Any,
    ) -> dict[str, Any]:
        self.answers, self.found, self._is_reusable = [], 0, False
        keep = on_answer or self.answers.append
        self._send(request)
        message: dict[str, Any] = {}
        while "done" not in message:
            message = self._worker.receive(self._time_to_wait(phase))
            if "answer" in message:
                keep(Answer(_atoms(message["answer"]), _atoms(message["read"])))
                self.found += 1
            elif request.get("read") is None:
                self.found = message.get("found", self.found)
            if "stopped" in message:
                raise _Stop(message["stopped"])
            if "exited" in message:
                raise self._exit_error(message["exited"], message["output"])
        self._is_reusable, self._resident = True, message["memory"]
        reply: dict[str, Any] = message["done"]
        if reply.get("faults"):
            raise PuzzleError(problems_from(reply["faults"], self._listing))
        return reply

    def _send(self, request: dict[str, Any]) -> None:
        if request["do"] in ("ground", "forbid", "define"):
            self._program = [request] if request["do"] == "ground" else [*self._program, request]
        cap = (self.options["memory"] or 0) * _MEGABYTE // (2 if self._twin else 1)
        self._worker.send(request | {"cap": cap})

    def _time_to_wait(self, phase: Literal["grounding", "solving"]) -> float:
        options, now = self.options, time.monotonic()
        if (cancel := options.get("cancel")) and cancel.is_set():
            raise _Stop("interrupt")
        timeout = options.get("timeout")
        left = self._started + timeout - now if timeout else _POLL_SECONDS
        if left <= 0:
            raise _Stop("timeout")
        if now - self._reported >= _REPORT_SECONDS:
            self._reported = now
            self.on_tick()
            if progress := options.get("progress"):
                progress(Progress(phase, now - self._started, self.found, self.activity))
        return min(left, _POLL_SECONDS)

    def _exit_error(self, status: int, output: str) -> Exception:
        if status == -signal.SIGINT or output.endswith("KeyboardInterrupt"):
            return _Stop("interrupt")  # Ctrl-C came before the worker could ignore it
        if "bad_alloc" in output or output.endswith("MemoryError"):
            return _Stop("memory")
        if status == -signal.SIGFPE:
            fault = "arithmetic in a rule overflowed clingo's 32-bit integers"
            return PuzzleError(problems_from([fault], self._listing))
        return EngineError(f"the solver process ended with status {status}. {output}".strip())


@lru_cache(maxsize=20_000)
def _text(atom: Function) -> str:
    return str(atom)


def _by_text(truths: Mapping[Function, bool]) -> dict[str, bool]:
    return {_text(atom): truth for atom, truth in truths.items()}


def _atoms(texts: list[str]) -> tuple[Function, ...]:
    return tuple(map(_atom, texts))


@lru_cache(maxsize=20_000)
def _atom(text: str) -> Function:
    return cast(Function, _term(json.loads(text)))


def _term(plain: Any) -> Term:
    if isinstance(plain, dict):
        ((name, arguments),) = plain.items()
        return Function(name, tuple(map(_term, arguments)))
    return tuple(map(_term, plain)) if isinstance(plain, list) else plain
