"""The searches behind the page: the verdict that follows each edit, and questions on request."""

import logging
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Literal, TypeVar

from snakeasp.api import converting, solving, workbench
from snakeasp.api.converting import Conversion
from snakeasp.model.errors import EngineError, Problem, PuzzleError
from snakeasp.model.findings import Candidates, Explanation, Redundancy, Suggestions
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import CountResult, Progress, SolveResult, StopReason
from snakeasp.model.steps import Steps
from snakeasp.model.unknowns import open_clues
from snakeasp.render.pictures.output import picture_file
from snakeasp.render.words.rules_text import notes_on_words
from snakeasp.solver.decoding import Decoder
from snakeasp.solver.engine import process
from snakeasp.solver.engine.session import Answer, SearchOptions, Session
from snakeasp.solver.search import confirmed_program, finished
from snakeasp.workbench.candidates import Survey
from snakeasp.workbench.generator.suggesting import suggest, template_for

_MOST_KNOWN = 400

_Update = TypeVar("_Update")
Search = Callable[[Callable[[_Update], object], SearchOptions], object]
"""It is given where to report, and options with the event that cancels it."""


class LatestSearch(Generic[_Update]):
    """Runs one search at a time. Once it is replaced, nothing more of it reaches the listener."""

    def __init__(self) -> None:
        self.latest: _Update | None = None
        self._lock = threading.Lock()
        self._cancel = threading.Event()
        self._thread: threading.Thread | None = None

    def start(
        self, search: Search[_Update], options: SearchOptions, listener: Callable[[_Update], object]
    ) -> None:
        cancel = self.clear()

        def report(update: _Update) -> None:
            with self._lock:
                if self._cancel is cancel:
                    self.latest = update
                    listener(update)

        def run(former: threading.Thread | None) -> None:
            if former:
                former.join()  # so that a burst of edits does not start a solver for each
            if self._cancel is cancel:
                search(report, options | {"cancel": cancel})

        self._thread = threading.Thread(target=run, args=(self._thread,), daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """The search still reports what it has proved."""
        self._cancel.set()

    def clear(self) -> threading.Event:
        with self._lock:
            self._cancel.set()
            self._cancel, self.latest = threading.Event(), None
            return self._cancel

    def close(self) -> None:
        self.clear()
        if self._thread:
            self._thread.join()


@dataclass(frozen=True)
class LiveVerdict:
    """All that is proved about a puzzle so far. `problems` are those that only a search finds."""

    verdict: SolveResult | None = None
    candidates: Candidates | None = None
    conflict: Explanation | None = None
    problems: tuple[Problem, ...] = ()
    progress: Progress | None = None
    is_running: bool = True

    @property
    def stopped(self) -> StopReason | None:
        latest = self.conflict or self.candidates or self.verdict
        return latest.stopped if latest else None


def follow(
    puzzle: Puzzle,
    known: list[Answer],
    on_update: Callable[[LiveVerdict], object],
    options: SearchOptions,
) -> None:
    """Find the verdict, then the candidates or the conflict. Each search has the whole timeout.

    The `known` solutions, from before the edit, are tried first. The new ones are added to them.
    """
    live = LiveVerdict()

    def report(**changes: Any) -> None:
        nonlocal live
        live = replace(live, **changes)
        on_update(live)

    def show_progress(progress: Progress) -> None:
        process.warm_up()  # cancelling kills this search's solver, so the next needs another
        report(progress=progress)

    options["progress"] = show_progress
    try:
        survey, verdict = None, SolveResult("unknown", notes=puzzle.notes)
        with Session(options) as session:
            program = confirmed_program(puzzle, session, numbers=True)
            decoder = Decoder(puzzle, program)
            survey = Survey(session, puzzle, program, lambda part: report(candidates=part), decoder)
            try:
                survey.find_verdict(known)
            finally:
                solutions = map(decoder.solution, survey.verdict.answers)
                verdict = survey.verdict.result(solutions, survey.notes)
            live = LiveVerdict(solving.audited(puzzle, verdict, options))
            if verdict.status == "multiple" or (verdict.solutions and open_clues(puzzle)):
                session.renew(options)
                survey.find_candidates()
        if survey:
            known[:] = [*known, *survey.explorer.answers][-_MOST_KNOWN:]
        if survey and live.candidates:
            live = replace(live, candidates=finished(survey.result(), session))
        elif session.stopped:
            live = LiveVerdict(finished(verdict, session))
        elif verdict.status == "none":
            report(progress=None)
            live = replace(live, conflict=workbench.explain(puzzle, **options))
    except Exception as error:
        live = replace(live, problems=_problems_of(error, puzzle))
    report(progress=None, is_running=False)


def _problems_of(error: Exception, puzzle: Puzzle) -> tuple[Problem, ...]:
    """Any error as problems, since the page would otherwise wait for ever."""
    if isinstance(error, PuzzleError):
        return error.problems
    if isinstance(error, EngineError | ValueError):
        return (Problem(puzzle.name, None, str(error)),)
    logging.getLogger(__name__).error("a search failed", exc_info=error)
    return (Problem(puzzle.name, None, f"a fault in snakeasp: {error!r}"),)


Export = Literal["svg", "png", "sudokupad", "fpuzzles"]
Kind = Literal["compare", "count", "spare", "suggest", "why_not", "replay", "steps", Export]

_COUNT_LIMIT = 1_000_000
_SUGGESTIONS = 5


@dataclass(frozen=True)
class Question:
    """`trial` is for "why_not". With `is_patient`, there is no time limit."""

    kind: Kind
    trial: Mapping[tuple[int, int], int] = field(default_factory=dict)
    is_patient: bool = False


@dataclass(frozen=True)
class PictureFile:
    content: bytes
    notes: tuple[str, ...] = ()


Result = (
    SolveResult
    | CountResult
    | Redundancy
    | Suggestions
    | Explanation
    | Steps
    | Conversion
    | PictureFile
)


@dataclass(frozen=True)
class Reply:
    """While it `is_running`, the `answer` is what is proved so far, if anything."""

    question: Question
    answer: Result | None = None
    problems: tuple[Problem, ...] = ()
    progress: Progress | None = None
    is_running: bool = True


def ask(
    puzzle: Puzzle,
    question: Question,
    verdict: SolveResult | None,
    known: list[Answer],
    on_update: Callable[[Reply], object],
    options: SearchOptions,
) -> None:
    """A `verdict` and `known` solutions spare some questions a part of their search."""
    reply = Reply(question)

    def report(**changes: Any) -> None:
        nonlocal reply
        reply = replace(reply, **changes)
        on_update(reply)

    report()
    if question.is_patient:
        options["timeout"] = None
    options["progress"] = lambda progress: report(progress=progress)
    try:
        answer = _answer(puzzle, question, verdict, known, lambda it: report(answer=it), options)
    except Exception as error:
        on_update(Reply(question, problems=_problems_of(error, puzzle), is_running=False))
    else:
        on_update(Reply(question, answer, is_running=False))


def _answer(
    puzzle: Puzzle,
    question: Question,
    verdict: SolveResult | None,
    known: list[Answer],
    on_part: Callable[[Result], object],
    options: SearchOptions,
) -> Result:
    match question.kind:
        case "compare":
            return verdict if verdict and not verdict.stopped else solving.solve(puzzle, **options)
        case "count":
            return solving.count(puzzle, limit=_COUNT_LIMIT, **options)
        case "spare":
            return workbench.redundant(puzzle, **options)
        case "suggest":
            return suggest(template_for(puzzle), _SUGGESTIONS, options, on_part, [*known])
        case "why_not":
            return workbench.explain(puzzle, question.trial, **options)
        case "steps":
            return workbench.steps(puzzle, on_step=on_part, **options)
        case "replay":
            return _traced(puzzle, verdict, options)
        case "sudokupad" | "fpuzzles":
            return converting.convert(puzzle, question.kind, **options)
        case "svg" | "png":
            made = picture_file(puzzle, question.kind)
            content = made.encode() if isinstance(made, str) else made
            return PictureFile(content, tuple(notes_on_words(puzzle)))


def _traced(puzzle: Puzzle, verdict: SolveResult | None, options: SearchOptions) -> SolveResult:
    """One solution with its events. A known one is given as digits, which makes that quick."""
    if not (verdict and verdict.solutions):
        return solving.solve(puzzle, first=True, trace=True, **options)
    for cell, digits in verdict.solutions[0].known(puzzle.board).items():
        puzzle = puzzle.with_given(cell, digits[0]) if digits else puzzle
    traced = solving.solve(puzzle, first=True, trace=True, **options)
    return replace(traced, status=verdict.status) if traced.solutions else traced
