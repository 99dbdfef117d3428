"""The answers that are one click away."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal

from snakeasp.api import converting, solving, workbench
from snakeasp.api.converting import Conversion
from snakeasp.model.errors import Problem
from snakeasp.model.findings import Explanation, Redundancy, Suggestions
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import CountResult, Progress, SolveResult
from snakeasp.model.steps import Steps
from snakeasp.render.pictures import png
from snakeasp.render.pictures.composition import scene_of
from snakeasp.render.pictures.svg import to_svg
from snakeasp.render.words.rules_text import notes_on_words
from snakeasp.web.live.live_verdict import problems_of

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from snakeasp.solver.engine.session import SearchOptions

Export = Literal["svg", "png", "sudokupad", "fpuzzles"]
Kind = Literal["compare", "count", "spare", "suggest", "why_not", "replay", "steps", Export]

COUNT_LIMIT = 1_000_000
_SUGGESTIONS = 5


@dataclass(frozen=True)
class Question:
    """`trial` is for "why_not". One that `is_patient` has no time limit."""

    kind: Kind
    trial: Mapping[tuple[int, int], int] = field(default_factory=dict)
    is_patient: bool = False


@dataclass(frozen=True)
class PictureFile:
    content: bytes
    notes: tuple[str, ...] = ()


Answer = (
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
    answer: Answer | None = None
    problems: tuple[Problem, ...] = ()
    progress: Progress | None = None
    is_running: bool = True


def ask(
    puzzle: Puzzle,
    question: Question,
    verdict: SolveResult | None,
    on_update: Callable[[Reply], object],
    **options: Unpack[SearchOptions],
) -> None:
    """A `verdict` that is known already spares some questions their search."""
    reply = Reply(question)

    def report(latest: Reply) -> None:
        nonlocal reply
        reply = latest
        on_update(latest)

    def report_part(answer: Answer) -> None:
        report(replace(reply, answer=answer))

    report(reply)
    if question.is_patient:
        options["timeout"] = None
    options["progress"] = lambda progress: report(replace(reply, progress=progress))
    try:
        reply = Reply(question, _answer(puzzle, question, verdict, report_part, options))
    except Exception as error:
        reply = Reply(question, problems=problems_of(error, puzzle))
    report(replace(reply, is_running=False))


def _answer(
    puzzle: Puzzle,
    question: Question,
    verdict: SolveResult | None,
    on_part: Callable[[Answer], object],
    options: SearchOptions,
) -> Answer:
    match question.kind:
        case "compare":
            return verdict if verdict and not verdict.stopped else solving.solve(puzzle, **options)
        case "count":
            return solving.count(puzzle, limit=COUNT_LIMIT, **options)
        case "spare":
            return workbench.redundant(puzzle, **options)
        case "suggest":
            return workbench.suggest(puzzle, limit=_SUGGESTIONS, on_update=on_part, **options)
        case "why_not":
            return workbench.explain(puzzle, question.trial, **options)
        case "steps":
            return workbench.steps(puzzle, on_step=on_part, **options)
        case "replay":
            return _traced(puzzle, verdict, options)
        case "sudokupad" | "fpuzzles":
            return converting.convert(puzzle, question.kind, **options)
        case "svg" | "png":
            return _picture(puzzle, question.kind)


def _traced(puzzle: Puzzle, verdict: SolveResult | None, options: SearchOptions) -> SolveResult:
    """One solution with its story. With its digits given, it is found again at once."""
    if not (verdict and verdict.solutions):
        return solving.solve(puzzle, first=True, trace=True, **options)
    for cell, digits in verdict.solutions[0].known(puzzle.board).items():
        puzzle = puzzle.with_given(cell, digits[0]) if digits else puzzle
    traced = solving.solve(puzzle, first=True, trace=True, **options)
    return replace(traced, status=verdict.status) if traced.solutions else traced


def _picture(puzzle: Puzzle, ending: str) -> PictureFile:
    if ending == "png" and not png.is_available():
        raise ValueError(png.MISSING)
    svg = to_svg([scene_of(puzzle)], puzzle.title, puzzle.author and f"by {puzzle.author}")
    content = png.to_png(svg) if ending == "png" else svg.encode()
    return PictureFile(content, tuple(notes_on_words(puzzle)))
