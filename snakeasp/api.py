"""The Python API: everything that the command line does."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, TypedDict

from snakeasp.engine.session import Limits, Session
from snakeasp.errors import Problem, Problems, PuzzleError
from snakeasp.formats.puzzle_file import read_puzzle
from snakeasp.formats.sources import Source, open_source, read_source
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import CountResult, Progress, SolveResult, Verification
from snakeasp.model.rule import CORE
from snakeasp.model.solution import Solution
from snakeasp.rulebook.lookup import Folders, Rulebook, load_rule
from snakeasp.solving import search
from snakeasp.solving.search import Searched
from snakeasp.solving.validation import checked_program

if TYPE_CHECKING:
    from typing_extensions import Unpack

_SECONDS_FOR_FURTHER_PROBLEMS = 1.0


class SearchOptions(TypedDict, total=False):
    """The keywords that every search takes."""

    timeout: float | None
    memory: int | None
    threads: int | None
    progress: Callable[[Progress], object] | None
    cancel: Event | None


def load(source: str | os.PathLike[str] | Source, *, encodings: Folders = ()) -> Puzzle:
    """Read a puzzle from a path, from "-" (standard input) or from a line of digits."""
    problems = Problems(source.name if isinstance(source, Source) else os.fspath(source))
    return _read_whole(
        lambda: read_source(
            source if isinstance(source, Source) else open_source(source), encodings, problems
        ),
        problems,
    )


def loads(text: str, *, name: str = "<text>", encodings: Folders = ()) -> Puzzle:
    """Read a puzzle from its text. `name` stands for the file in messages."""
    return load(Source(name, text), encodings=encodings)


def load_example(
    rule_file: str | os.PathLike[str], number: int = 1, *, encodings: Folders = ()
) -> Puzzle:
    """Read one of the example puzzles in a rule's header, counted from 1."""
    file = Path(rule_file)
    examples = load_rule(file).examples
    if not 1 <= number <= len(examples):
        raise IndexError(f"{file} has no example {number}")
    problems = Problems(str(file))
    rulebook = Rulebook(file.parent, encodings)
    puzzle = _read_whole(lambda: read_puzzle(examples[number - 1], rulebook, problems), problems)
    return replace(puzzle, name=f"{file} (example {number})")


def solve(
    puzzle: Puzzle,
    *,
    first: bool = False,
    trace: bool = False,
    show: Collection[str] = (),
    **options: Unpack[SearchOptions],
) -> SolveResult:
    """Find a solution and prove that it is the only one, or find a second.

    `first` skips the proof. `trace` fills each solution's `events`, and `show` its `shown`.
    """
    show = [show] if isinstance(show, str) else show
    limits = Limits(**options)
    result = search.solve(puzzle, limits, first=first, trace=trace, show=show)
    is_confirmed = puzzle.solution and puzzle.solution.grid in (s.grid for s in result.solutions)
    return result if is_confirmed else _with_link_audited(puzzle, result, limits)


def count(
    puzzle: Puzzle,
    *,
    limit: int | None = None,
    digits: bool = False,
    on_solution: Callable[[Solution], object] | None = None,
    **options: Unpack[SearchOptions],
) -> CountResult:
    """Count the solutions, up to `limit`; with `digits`, the different grids of digits.

    `on_solution` is given each one as it is found.
    """
    limits = Limits(**options)
    result = search.count(puzzle, limits, limit=limit, digits=digits, on_solution=on_solution)
    return _with_link_audited(puzzle, result, limits)


def verify(puzzle: Puzzle, **options: Unpack[SearchOptions]) -> Verification:
    """Hold a puzzle to its stored `solution` and `solution_count`."""
    from snakeasp.solving import verification

    return verification.verify(puzzle, Limits(**options))


def _with_link_audited(puzzle: Puzzle, result: Searched, limits: Limits) -> Searched:
    """A link whose own solution breaks its clues probably means something else by them."""
    if not ((puzzle.is_imported or puzzle.caveats) and puzzle.solution) or result.stopped:
        return result

    from snakeasp.workbench.auditing import audit

    return replace(result, notes=result.notes + audit(puzzle, limits))


def _read_whole(read: Callable[[], Puzzle], problems: Problems) -> Puzzle:
    puzzle = None
    with problems.caught():
        puzzle = read()
    if puzzle and not problems.found:
        return puzzle
    raise PuzzleError([*problems.found, *(_further_problems(puzzle) if puzzle else ())])


def _further_problems(partial: Puzzle) -> tuple[Problem, ...]:
    """What a search would go on to report, so that a user need not mend the file twice."""
    # Without a file that it builds on, a rule's every line would be a complaint.
    has_regions = any(rule.kind == "provider" for rule in partial.rules)
    loaded = {rule.name for rule in partial.rules}
    if CORE not in loaded or any(
        not loaded.issuperset(rule.needs + rule.uses) or (rule.regions and not has_regions)
        for rule in partial.rules
    ):
        return ()
    try:
        with Session(Limits(timeout=_SECONDS_FOR_FURTHER_PROBLEMS)) as session:
            session.ground(checked_program(partial, session).for_deriving(()))
    except PuzzleError as error:
        return error.problems
    if session.by_keyboard:
        raise KeyboardInterrupt
    return ()
