"""A link, to a Puzzle: by the rules that it declares, and by what its text says of its marks."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from snakeasp.formats.drawings.cosmetics import cosmetics_of
from snakeasp.formats.drawings.marks import Mark, listed, told_apart
from snakeasp.formats.links import account, own_links
from snakeasp.formats.links.sketch import Sketch
from snakeasp.formats.links.unpacking import Content, unpack
from snakeasp.formats.yaml.puzzle_file import read_puzzle
from snakeasp.model.errors import Mistake, Problems
from snakeasp.model.publishing import Publishing
from snakeasp.model.puzzle import Puzzle
from snakeasp.rules.loading.lookup import Rulebook

if TYPE_CHECKING:
    from snakeasp.formats.drawings.interpreting import Interpretation

_NO_FURTHER_RULE = r"(?i)((normal|standard|classic|usual) (\d+x\d+ )?sudoku rules( apply)?\.?)?"


class Reading(NamedTuple):
    """`unread` says in words what was not understood, and `reasons` why the rest is read so.

    `struck` has the clues that were left out because they cannot hold, and `guessed` what no
    wording of a rule bears out.
    """

    puzzle: Puzzle
    unread: tuple[str, ...] = ()
    is_draft: bool = False
    reasons: tuple[str, ...] = ()
    struck: Puzzle | None = None
    guessed: tuple[str, ...] = ()


class NoDraft(Mistake):
    """A drawing of something else than a sudoku, with what it holds."""

    def __init__(self, message: str, texts: dict[str, str], marks: list[str]) -> None:
        super().__init__(None, message)
        self.texts, self.marks = texts, marks


def read_link(text: str, rulebook: Rulebook, problems: Problems) -> Puzzle:
    """A drawing that was not wholly understood `is_draft`. A verdict states what was read."""
    reading = _read(unpack(text), rulebook, problems, may_strike=False)
    return replace(reading.puzzle, notes=reading.puzzle.notes + reading.reasons)


def draft_link(text: str, rulebook: Rulebook, problems: Problems) -> Reading:
    """For a file, which must not contradict the link's solution in silence."""
    reading = _read(unpack(text), rulebook, problems, may_strike=True)
    to_check = (f"only guessed, so check {each}" for each in reading.guessed)
    return reading._replace(reasons=(*reading.reasons, *to_check))


def _read(content: Content, rulebook: Rulebook, problems: Problems, may_strike: bool) -> Reading:
    match content.format:
        case "digits":
            from snakeasp.text.yaml_tree import parse_yaml

            return Reading(read_puzzle(parse_yaml(f"grid: '{content.data}'"), rulebook, problems))
        case "sudokupad" if own_links.has_file(content.data):
            reason = "read the clues from the puzzle file that snakeasp put into this link"
            puzzle = own_links.puzzle_in(content.data, rulebook, problems)
            return Reading(puzzle, is_draft=puzzle.is_draft, reasons=(reason,))
        case "sudokupad" | "penpa":
            return _of_a_drawing(content, rulebook, problems)
        case "iss":
            from snakeasp.formats.links.iss import sketch_of
        case "fpuzzles":
            from snakeasp.formats.links.fpuzzles import sketch_of  # type: ignore[assignment]
        case "sudokumaker":
            from snakeasp.formats.links.sudokumaker import sketch_of  # type: ignore[assignment]
    return _of_declared(sketch_of(content.data, problems), rulebook, problems, may_strike)


def _of_a_drawing(content: Content, rulebook: Rulebook, problems: Problems) -> Reading:
    from snakeasp.formats.drawings import outlining, penpa, sudokupad
    from snakeasp.formats.drawings.interpreting import interpret
    from snakeasp.formats.drawings.meanings import Text
    from snakeasp.formats.drawings.trial import Trial

    is_penpa = content.format == "penpa"
    picture = penpa.picture_of(*content.data) if is_penpa else sudokupad.picture_of(content.data)
    text = Text(picture.texts["description"], rulebook.readable)
    try:
        sketch = outlining.outline(picture, text)
        is_partial = 0 < len(sketch.solution) < len(sketch.board.cells)
        if is_partial and Trial(sketch, rulebook).fault([]):
            raise outlining.NoGrid("the blanks of its solution cannot be filled")
    except outlining.NoGrid as refusal:
        marks = [*listed(told_apart(picture.marks)), *picture.remarks]
        raise NoDraft(refusal.message, picture.texts | {"grid": picture.grid}, marks) from None
    sketch.drawn = told_apart(sketch.drawn)
    found = interpret(sketch, text, rulebook)
    if not is_penpa and own_links.is_misleading(content.data, found):
        found = interpret(sketch, Text(text.words, ()), rulebook)
    _exempt_dots(found)
    is_whole = not (sketch.caveats or sketch.marks or account.gaps(found) or found.guessed)
    caveats = [*sketch.caveats, *account.guesses(found), *sketch.marks, *account.gaps(found)]
    reading = _finished(replace(sketch, caveats=caveats), found, rulebook, problems)
    return reading._replace(puzzle=replace(reading.puzzle, is_draft=not is_whole), is_draft=True)


def _exempt_dots(found: Interpretation) -> None:
    """SudokuPad's own setting spares an edge with a dot, as that of f-puzzles does."""
    if any(entry.rule in ("white_dots", "black_dots") for entry in found.entries):
        found.entries[:] = [
            each._replace(rule="negative_white_dots") if each.origin == "non_consecutive" else each
            for each in found.entries
        ]


def _of_declared(
    sketch: Sketch, rulebook: Rulebook, problems: Problems, may_strike: bool
) -> Reading:
    """The declared clues give a verdict by themselves, so a doubtful reading is not added."""
    sketch.drawn = told_apart(sketch.drawn)
    words = sketch.texts.get("description", "")
    has_text = not re.fullmatch(_NO_FURTHER_RULE, words)
    literal = replace(sketch, caveats=[*sketch.caveats, *account.unread(sketch.drawn, has_text)])
    puzzle = _published(literal.puzzle(rulebook, problems), sketch, [*sketch.drawn])
    as_declared = Reading(puzzle, (*listed(sketch.drawn), *sketch.marks))
    if problems.found or not (has_text or sketch.solution):
        return as_declared

    from snakeasp.formats.drawings.trial import Trial

    trial = Trial(sketch, rulebook)
    if fault := sketch.solution and trial.fault(sketch.entries):
        caveats = [*puzzle.caveats, account.CONTRADICTION]
        as_declared = as_declared._replace(puzzle=replace(puzzle, caveats=tuple(caveats)))
        has_text &= not trial.fault([])
    if not (has_text or (sketch.drawn and not fault)):
        return as_declared

    from snakeasp.formats.drawings.basics import says_chaos
    from snakeasp.formats.drawings.interpreting import DECLARED, interpret
    from snakeasp.formats.drawings.meanings import Text

    text = Text(words, rulebook.readable, heeds_looks=bool(sketch.solution))
    if sketch.solution and says_chaos(text, has_regions=sketch.regions != "none"):
        sketch = replace(sketch, regions="chaos")
    found = interpret(sketch, text, rulebook)
    struck = [account.struck(each) for each in found.struck if each.subject == DECLARED]
    is_doubtful = account.gaps(found) or (found.guessed and not may_strike)
    if (is_doubtful and not sketch.solution) or (struck and not may_strike):
        return as_declared
    caveats = [*sketch.caveats, *account.unread(found.unread_marks, bool(found.unread_sentences))]
    may_misread = bool(found.guessed or found.unread_sentences) and bool(found.reasons)
    caveats += account.guesses(found) + struck + ["any misreading of the rules text"] * may_misread
    reading = _finished(replace(sketch, caveats=caveats), found, rulebook, problems)
    return reading._replace(is_draft=bool(struck))


def _finished(
    sketch: Sketch, found: Interpretation, rulebook: Rulebook, problems: Problems
) -> Reading:
    puzzle = replace(sketch, entries=found.entries).puzzle(rulebook, problems)
    puzzle = _published(puzzle, sketch, [*found.decoration, *found.unread_marks])
    sentences = (f"the sentence: {each}" for each in found.unread_sentences)
    in_comments = {mark for each in found.struck_clues for mark in each.marks}
    loose = listed(mark for mark in found.unread_marks if mark not in in_comments)
    entries = [each.entry for each in found.struck_clues]
    struck = replace(sketch.bare(), entries=entries).checked(rulebook, "")[0] if entries else None
    unread = (*loose, *sketch.marks, *found.left_out, *sentences)
    reasons = tuple(account.reasons(found))
    return Reading(puzzle, unread, reasons=reasons, struck=struck, guessed=tuple(found.guessed))


def _published(puzzle: Puzzle, sketch: Sketch, marks: list[Mark]) -> Puzzle:
    """What is no clue is kept for pictures and links."""
    cosmetics = cosmetics_of([*sketch.cosmetics, *marks])
    notes = (*puzzle.notes, *[account.FOG] * bool(sketch.fog))
    return replace(
        puzzle, publishing=Publishing(fog=sketch.reachable_fog, cosmetics=cosmetics), notes=notes
    )
