"""A puzzle or a link, written in another format."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from textwrap import wrap
from typing import TYPE_CHECKING, Literal

from snakeasp.api import loading, solving
from snakeasp.api.options import SearchOptions
from snakeasp.errors import Mistake, Problem, Problems, PuzzleError
from snakeasp.links.reading import NoDraft, Reading, draft_link
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import StopReason
from snakeasp.puzzle_files.puzzle_writer import rule_lines, to_yaml
from snakeasp.puzzle_files.sources import Source, is_link, open_source, text_of
from snakeasp.puzzle_files.yaml_text import WIDTH, indented, prose
from snakeasp.rulebook.lookup import Folders, Rulebook
from snakeasp.text import printable

if TYPE_CHECKING:
    from typing_extensions import Unpack

Format = Literal["yaml", "fpuzzles", "sudokupad", "sudokumaker"]
FORMATS: tuple[Format, ...] = ("yaml", "fpuzzles", "sudokupad", "sudokumaker")

_DRAFT = """\
# DRAFT. These rules are read from the link's drawing and text. Check them against the description,
# add what is listed under notes, and then delete the caveats.
"""
GUESSED = "what this draft misreads, as its clues are guessed from a drawing"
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


class Undraftable(PuzzleError):
    """A drawing of no sudoku. `text` has its title, rules text and marks, as YAML."""

    def __init__(self, name: str, refusal: NoDraft) -> None:
        super().__init__([Problem(name, None, refusal.message)])
        texts = (prose(f"{key}:", text) for key, text in refusal.texts.items() if text)
        marks = [line for mark in refusal.marks for line in prose("-", mark)]
        lines = [
            *(line for text in texts for line in text),
            *indented("notes:", marks) * any(marks),
        ]
        self.text = "".join(f"{line}\n" for line in ["# No sudoku; this is what it holds.", *lines])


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
    reading = _read(source, encodings)
    puzzle = replace(reading.puzzle, is_draft=False)
    if reading.puzzle.is_draft and GUESSED not in puzzle.caveats:
        puzzle = replace(puzzle, caveats=(GUESSED, *puzzle.caveats))
    try:
        for cell, digit in givens:
            puzzle = puzzle.with_given(cell, digit)
        written = to_yaml(puzzle, notes=reading.unread) if to == "yaml" else ""
    except ValueError as error:
        raise PuzzleError([Problem(puzzle.name, None, str(error))]) from None
    if written:
        head = _DRAFT * reading.is_draft + "".join(map(_comment, reading.reasons))
        return Conversion(head + _with_struck(written, reading), puzzle.notes, reading.is_draft)
    if to == "sudokupad":
        return replace(_to_sudokupad(puzzle, options), is_draft=reading.is_draft)
    return replace(_with_rules_declared(puzzle, to), is_draft=reading.is_draft)


def _with_struck(written: str, reading: Reading) -> str:
    """The clues that were struck out stand where they would, as comments."""
    if not reading.struck:
        return written
    lines = (line for rule in rule_lines(reading.struck).values() for line in rule)
    comments = "".join(f"#   {line}\n" for line in lines)
    before, key, after = written.partition("\nrules:\n")
    return before + (key or "# rules:\n") + comments + after


def _comment(text: str) -> str:
    lines = wrap(printable(text), WIDTH, initial_indent="# - ", subsequent_indent="#   ")
    return "".join(f"{line}\n" for line in lines)


def _read(source: str | os.PathLike[str] | Source | Puzzle, encodings: Folders) -> Reading:
    if isinstance(source, Puzzle):
        return Reading(source, is_draft=source.is_draft)
    problems = Problems(source.name if isinstance(source, Source) else os.fspath(source))
    try:
        source = source if isinstance(source, Source) else open_source(source)
        text = text_of(source)
        if not is_link(text):
            return Reading(loading.load(source, encodings=encodings))
        reading = draft_link(text, Rulebook(source.folder, encodings), problems)
    except NoDraft as refusal:
        raise Undraftable(problems.file, refusal) from None
    except Mistake as mistake:
        problems.add(mistake.line, mistake.message)
    problems.raise_any()
    return reading


def _with_rules_declared(puzzle: Puzzle, to: Format) -> Conversion:
    from snakeasp.figures.words import rules_text
    from snakeasp.links.fpuzzles_export import fpuzzles_link
    from snakeasp.links.sudokumaker_export import sudokumaker_link

    write = fpuzzles_link if to == "fpuzzles" else sudokumaker_link
    link, left_out = write(puzzle, rules_text(puzzle))
    return Conversion(link, (*_export_notes(puzzle), *left_out))


def _to_sudokupad(puzzle: Puzzle, options: SearchOptions) -> Conversion:
    from snakeasp.figures.words import rules_text
    from snakeasp.links.sudokupad_export import check_board, sudokupad_link

    check_board(puzzle)
    known = puzzle.solution.known(puzzle.board) if puzzle.solution else {}
    stored = puzzle.solution if len(known) == len(puzzle.board.places) else None
    notes, searched = _export_notes(puzzle), puzzle
    for cell, digits in known.items() if stored else ():
        for digit in digits:
            searched = searched.with_given(cell, digit)
    result = solving.solve(searched, **options)
    if stored and result.status == "none" and not puzzle.caveats:
        message = "the stored solution breaks the rules; mend it, or delete it to have it found"
        raise PuzzleError([Problem(puzzle.name, None, message)])
    solution = stored or (result.solutions[0] if result.digits_unique else None)
    if solution is None:
        notes += (f"the link has no solution to check against: {_WHY_NO_SOLUTION[result.status]}",)
    elif result.status == "multiple":
        notes += ("the digits fit more than one hidden structure, so the puzzle is not unique",)
    link = sudokupad_link(puzzle, rules_text(puzzle), solution)
    return Conversion(link, notes, stopped=result.stopped)


def _export_notes(puzzle: Puzzle) -> tuple[str, ...]:
    from snakeasp.figures.words import notes_on_words

    uncovered = (f"the link's clues do not cover {each}" for each in puzzle.caveats)
    return (*puzzle.notes, *uncovered, *notes_on_words(puzzle))
