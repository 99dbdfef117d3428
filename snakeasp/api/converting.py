"""A puzzle or a link, written in another format."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from textwrap import wrap
from typing import TYPE_CHECKING, Literal

from snakeasp.api import loading, solving
from snakeasp.formats.drawings.choosing import Chooser
from snakeasp.formats.links.reading import NoDraft, Reading, draft_link
from snakeasp.formats.sources import Source, is_link, open_source, text_of
from snakeasp.formats.yaml.puzzle_writer import rule_lines, to_yaml
from snakeasp.model.errors import Mistake, Problem, Problems, PuzzleError, refusal
from snakeasp.model.messages import printable
from snakeasp.model.puzzle import Puzzle
from snakeasp.model.results import StopReason
from snakeasp.model.solution import Solution
from snakeasp.rules.loading.lookup import Folders, Rulebook
from snakeasp.solver.engine.session import SearchOptions
from snakeasp.text.yaml_writer import WIDTH, indented, prose

if TYPE_CHECKING:
    from typing_extensions import Unpack

Format = Literal["yaml", "fpuzzles", "sudokupad", "sudokumaker"]
FORMATS: tuple[Format, ...] = ("yaml", "fpuzzles", "sudokupad", "sudokumaker")

_Answer = tuple[Solution | None, tuple[str, ...], StopReason | None]

DRAFT = """\
# DRAFT. These rules are read from the link's drawing and text. Check them against the description,
# add what is listed under notes, and then delete the caveats.
"""
GUESSED = "what this draft misreads, as its clues are guessed from a drawing"
_NO_SOLUTION = "the link has no solution to check against"
_BROKEN = "the stored solution breaks the rules"
_WHY_NO_SOLUTION = {
    "multiple": "the puzzle has more than one",
    "none": "the puzzle has none",
    "found": "the search was stopped before its proof",
    "unknown": "the search was stopped",
}


@dataclass(frozen=True)
class Conversion:
    """`text` is a file's text or a link, and `notes` are remarks for the user.

    `stopped` says what ended the search for the solution that a link carries.
    """

    text: str
    notes: tuple[str, ...] = ()
    is_draft: bool = False
    stopped: StopReason | None = None


class Undraftable(PuzzleError):
    """A drawing of no sudoku. `text` has its title, rules text and marks, as YAML."""

    def __init__(self, name: str, reason: NoDraft) -> None:
        super().__init__([Problem(name, None, reason.message)])
        lines = [x for key, text in reason.texts.items() if text for x in prose(f"{key}:", text)]
        marks = [line for mark in reason.marks for line in prose("-", mark)]
        lines += indented("notes:", marks) * any(marks)
        self.text = "".join(f"{line}\n" for line in ["# No sudoku; this is what it holds.", *lines])


def convert(
    source: str | os.PathLike[str] | Source | Puzzle,
    to: Format = "yaml",
    *,
    encodings: Folders = (),
    givens: Iterable[tuple[tuple[int, int], int]] = (),
    read: Sequence[str] = (),
    **options: Unpack[SearchOptions],
) -> Conversion:
    """Write a puzzle, or whatever `load` reads, as a puzzle file or as a link.

    A link that holds a drawing gives a draft of a file. `givens` are cells with further digits.
    Each of `read` gives some of its marks a meaning, as in "blue lines=renbans".
    """
    if to not in FORMATS:
        raise ValueError(f"cannot convert to {to!r}; choose from: {', '.join(FORMATS)}")
    reading = read_source(source, encodings)
    if read:
        reading, chooser = after_choices(reading, tuple(read))
        if chooser.refusal:
            raise refusal(reading.puzzle.name, None, chooser.refusal)
    try:
        for cell, digit in givens:
            reading = reading._replace(puzzle=reading.puzzle.with_given(cell, digit))
        if to == "yaml":
            return Conversion(draft_text(reading), reading.puzzle.notes, reading.is_draft)
    except ValueError as error:
        raise refusal(reading.puzzle.name, None, str(error)) from None
    return replace(_to_link(as_a_file(reading), to, options), is_draft=reading.is_draft)


def after_choices(reading: Reading, choices: tuple[str, ...]) -> tuple[Reading, Chooser]:
    """Once they have settled every caveat, it is no longer a draft."""
    try:
        if not (reading.choose and reading.finish):
            raise Mistake(None, "only a link with a drawing or a rules text has marks to read")
        chooser = reading.choose(choices)
    except Mistake as mistake:
        raise refusal(reading.puzzle.name, None, mistake.message) from None
    if choices:
        reading = reading.finish(chooser.sketch, chooser.found)
        choices = tuple(f"{topic.name}={meaning}" for topic, meaning in chooser.choices)
        reading = reading._replace(choices=choices, is_draft=bool(reading.puzzle.caveats))
    return reading, chooser


def as_a_file(reading: Reading) -> Puzzle:
    """A file is a draft for as long as it has this caveat."""
    puzzle = reading.puzzle
    first = [GUESSED] * (puzzle.is_draft and GUESSED not in puzzle.caveats)
    return replace(puzzle, caveats=(*first, *puzzle.caveats), is_draft=False)


def draft_text(reading: Reading) -> str:
    reasons = (*reading.reasons, *(f"only guessed, so check {each}" for each in reading.guessed))
    head = DRAFT * reading.is_draft + "".join(map(_comment, reasons))
    head += "".join(f"# --read '{printable(each)}'\n" for each in reading.choices)
    return head + _with_struck(to_yaml(as_a_file(reading), notes=reading.unread), reading)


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


def read_source(source: str | os.PathLike[str] | Source | Puzzle, encodings: Folders) -> Reading:
    if isinstance(source, Puzzle):
        return Reading(source, is_draft=source.is_draft)
    problems = Problems(source.name if isinstance(source, Source) else os.fspath(source))
    try:
        source = source if isinstance(source, Source) else open_source(source)
        text = text_of(source)
        if not is_link(text):
            return Reading(loading.load(source, encodings=encodings))
        reading = draft_link(text, Rulebook(source.folder, encodings), problems)
    except NoDraft as reason:
        raise Undraftable(problems.file, reason) from None
    except Mistake as mistake:
        problems.add(mistake.line, mistake.message)
    problems.raise_any()
    return reading


def _to_link(puzzle: Puzzle, to: Format, options: SearchOptions) -> Conversion:
    from snakeasp.formats.links.exporting import as_declared
    from snakeasp.formats.links.fpuzzles_export import fpuzzles_link
    from snakeasp.formats.links.sudokumaker_export import sudokumaker_link
    from snakeasp.formats.links.sudokupad_export import sudokupad_link
    from snakeasp.render.words.rules_text import notes_on_words, rules_text

    write = {"fpuzzles": fpuzzles_link, "sudokumaker": sudokumaker_link}.get(to, sudokupad_link)
    shown = replace(puzzle if to == "sudokupad" else as_declared(puzzle), solution=None)
    # Written once without a solution, so that a refusal does not wait for the search.
    link, left_out = write(shown, text := rules_text(shown))
    wants_answer = puzzle.solution or to == "sudokupad"
    solution, remarks, stopped = _answer(puzzle, options) if wants_answer else (None, (), None)
    if solution:
        link, _ = write(replace(shown, solution=solution), text)
    uncovered = (f"the link's clues do not cover {each}" for each in puzzle.caveats)
    notes = (*puzzle.notes, *uncovered, *notes_on_words(puzzle), *remarks, *left_out)
    return Conversion(link, notes, stopped=stopped)


def _answer(puzzle: Puzzle, options: SearchOptions) -> _Answer:
    """The solution for a link: it fits the clues, and no other grid of digits is known to."""
    known = puzzle.solution.known(puzzle.board) if puzzle.solution else {}
    puzzle, stored = replace(puzzle, solution=None), None
    if len(known) == len(puzzle.board.places):
        filled_in = puzzle
        for cell, digits in known.items():
            for digit in digits:
                filled_in = filled_in.with_given(cell, digit)
        check = solving.solve(filled_in, first=True, **options)
        if check.status == "none" and not puzzle.caveats:
            raise refusal(puzzle.name, None, f"{_BROKEN}; mend it, or delete it to have it found")
        if not check.solutions:
            why = _WHY_NO_SOLUTION["unknown"] if check.stopped else f"{_BROKEN} as they were read"
            return None, (f"{_NO_SOLUTION}: {why}",), check.stopped
        stored = check.solutions[0]
    result = solving.solve(puzzle, **options)
    if result.digits_unique:
        note = "the digits fit more than one hidden structure, so the puzzle is not unique"
        return result.solutions[0], (note,) * (result.status == "multiple"), result.stopped
    grids = {each.grid for each in result.solutions}
    if stored and result.stopped and grids <= {stored.grid}:
        note = "the stored solution fits, but the search was stopped before it was proved unique"
        return stored, (note,), result.stopped
    return None, (f"{_NO_SOLUTION}: {_WHY_NO_SOLUTION[result.status]}",), result.stopped
