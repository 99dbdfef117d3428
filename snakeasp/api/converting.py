"""A puzzle or a link, written in another format."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from snakeasp.api import loading, solving
from snakeasp.api.options import SearchOptions
from snakeasp.errors import Mistake, Problem, Problems, PuzzleError
from snakeasp.links.reading import Reading, read_or_draft_link
from snakeasp.model.geometry import all_cells
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import StopReason
from snakeasp.puzzle_files.puzzle_writer import to_yaml
from snakeasp.puzzle_files.sources import Source, is_link, open_source, text_of
from snakeasp.rulebook.lookup import Folders, Rulebook

if TYPE_CHECKING:
    from typing_extensions import Unpack

Format = Literal["yaml", "fpuzzles", "sudokupad"]
FORMATS: tuple[Format, ...] = ("yaml", "fpuzzles", "sudokupad")

_DRAFT = """\
# DRAFT, to be finished. The link holds a drawing, so these rules are guessed from how it looks.
# Check them against the description, add the rules that it gives and the marks listed under
# notes, and then delete the caveats.
"""
_WHY_NO_SOLUTION = {
    "multiple": "the puzzle has more than one",
    "none": "the puzzle has none",
    "found": "the search was stopped before its proof",
    "unknown": "the search was stopped",
}


@dataclass(frozen=True)
class Conversion:
    """`text` is a file's text or a link, and `notes` are remarks for the user.

    `stopped` says what ended the search for the solution that a SudokuPad link carries.
    """

    text: str
    notes: tuple[str, ...] = ()
    is_draft: bool = False
    stopped: StopReason | None = None


def convert(
    source: str | os.PathLike[str] | Source | Puzzle,
    to: Format = "yaml",
    *,
    encodings: Folders = (),
    givens: Iterable[tuple[tuple[int, int], int]] = (),
    **options: Unpack[SearchOptions],
) -> Conversion:
    """Write a puzzle, or whatever `load` reads, as a puzzle file or as a link.

    A link that holds a drawing gives a draft of a file. `givens` are cells with further digits.
    """
    if to not in FORMATS:
        raise ValueError(f"cannot convert to {to!r}; choose from: {', '.join(FORMATS)}")
    puzzle, marks, is_draft = _read(source, encodings, may_draft=to == "yaml")
    try:
        for cell, digit in givens:
            puzzle = puzzle.with_given(cell, digit)
        written = to_yaml(puzzle, notes=marks) if to == "yaml" else ""
    except ValueError as error:
        raise PuzzleError([Problem(puzzle.name, None, str(error))]) from None
    if written:
        return Conversion(_DRAFT * is_draft + written, puzzle.notes, is_draft)
    return _to_fpuzzles(puzzle) if to == "fpuzzles" else _to_sudokupad(puzzle, options)


def _read(
    source: str | os.PathLike[str] | Source | Puzzle, encodings: Folders, may_draft: bool
) -> Reading:
    if isinstance(source, Puzzle):
        return Reading(source)
    problems = Problems(source.name if isinstance(source, Source) else os.fspath(source))
    try:
        source = source if isinstance(source, Source) else open_source(source)
        text = text_of(source)
        if not (is_link(text) and may_draft):
            return Reading(loading.load(source, encodings=encodings))
        reading = read_or_draft_link(text, Rulebook(source.folder, encodings), problems)
    except Mistake as mistake:
        problems.add(mistake.line, mistake.message)
    problems.raise_any()
    return reading


def _to_fpuzzles(puzzle: Puzzle) -> Conversion:
    from snakeasp.links.fpuzzles_export import fpuzzles_link

    return Conversion(fpuzzles_link(puzzle, _rules_text(puzzle)), _export_notes(puzzle))


def _to_sudokupad(puzzle: Puzzle, options: SearchOptions) -> Conversion:
    from snakeasp.links.sudokupad_export import sudokupad_link

    stored = puzzle.solution if puzzle.solution and all(map(all, puzzle.solution.grid)) else None
    notes, searched = _export_notes(puzzle), puzzle
    if stored:
        for cell in all_cells(puzzle.size):
            searched = searched.with_given(cell, stored.digit(cell))
    result = solving.solve(searched, **options)
    if stored and result.status == "none" and not puzzle.caveats:
        message = "the stored solution breaks the rules; mend it, or delete it to have it found"
        raise PuzzleError([Problem(puzzle.name, None, message)])
    solution = stored or (result.solutions[0] if result.digits_unique else None)
    if solution is None:
        notes += (f"the link has no solution to check against: {_WHY_NO_SOLUTION[result.status]}",)
    elif result.status == "multiple":
        notes += ("the digits fit more than one hidden structure, so the puzzle is not unique",)
    link = sudokupad_link(puzzle, _rules_text(puzzle), solution.grid if solution else None)
    return Conversion(link, notes, stopped=result.stopped)


def _rules_text(puzzle: Puzzle) -> str:
    """A description may hold further rules, so it goes along."""
    from snakeasp.figures.words import rules_in_words

    unsaid = [words for words in rules_in_words(puzzle) if words not in puzzle.description]
    return "\n\n".join(filter(None, [puzzle.description, *unsaid]))


def _export_notes(puzzle: Puzzle) -> tuple[str, ...]:
    from snakeasp.figures.words import notes_on_words

    uncovered = (f"the link's clues do not cover {each}" for each in puzzle.caveats)
    return (*puzzle.notes, *uncovered, *notes_on_words(puzzle))
