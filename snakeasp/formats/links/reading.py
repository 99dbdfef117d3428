"""A link, to a Puzzle: by the rules that it declares, and by what its text says of its marks."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from snakeasp.formats.documents import parse_puzzle
from snakeasp.formats.drawings.choosing import Chooser
from snakeasp.formats.drawings.guessing import RulesText, says_chaos
from snakeasp.formats.drawings.interpreting import (
    CONTRADICTION,
    DECLARED,
    Checker,
    Interpretation,
    Reason,
    interpret,
)
from snakeasp.formats.drawings.marks import Cage, Mark, cosmetics_of, listed, told_apart
from snakeasp.formats.drawings.sketch import USUAL_DOTS, Sketch, fog_with
from snakeasp.formats.links import fpuzzles, iss, penpa, sudokumaker, sudokupad
from snakeasp.formats.links.canvas import Canvas, NoGrid, outline
from snakeasp.formats.links.loose_json import Json
from snakeasp.formats.links.unpacking import Content, unpack
from snakeasp.formats.yaml.puzzle_file import read_puzzle
from snakeasp.model.errors import Mistake, Problems
from snakeasp.model.geometry import Cell
from snakeasp.model.messages import plural
from snakeasp.model.publishing import Publishing
from snakeasp.model.puzzle import Puzzle
from snakeasp.rules.loading.lookup import Rulebook

_NO_FURTHER_RULE = r"(?i)((normal|standard|classic|usual) (\d+x\d+ )?sudoku rules( apply)?\.?)?"

_FOG = "the fog is left out of verdicts, for which all clues are in sight from the start"


class Reading(NamedTuple):
    """`unread` says in words what was not understood, and `reasons` why the rest is read so.

    `struck` has the clues that were left out because they cannot hold, and `guessed` what no
    wording of a rule bears out. `choose` takes the user's choices, and `finish` their outcome.
    """

    puzzle: Puzzle
    unread: tuple[str, ...] = ()
    is_draft: bool = False
    reasons: tuple[str, ...] = ()
    struck: Puzzle | None = None
    guessed: tuple[str, ...] = ()
    choose: Callable[[Sequence[str]], Chooser] | None = None
    finish: Callable[[Sketch, Interpretation], "Reading"] | None = None
    choices: tuple[str, ...] = ()


class NoDraft(Mistake):
    """A drawing of something else than a sudoku, with what it holds."""

    def __init__(self, message: str, texts: dict[str, str], marks: list[str]) -> None:
        super().__init__(None, message)
        self.texts, self.marks = texts, marks


def read_link(link: Content, rulebook: Rulebook, problems: Problems) -> Puzzle:
    """A drawing that was not wholly understood `is_draft`. A verdict states what was read."""
    reading = _read(link, rulebook, problems, may_strike=False)
    return replace(reading.puzzle, notes=reading.puzzle.notes + reading.reasons)


def draft_link(text: str, rulebook: Rulebook, problems: Problems) -> Reading:
    """For a file, which must not contradict the link's solution in silence."""
    return _read(unpack(text), rulebook, problems, may_strike=True)


def _read(link: Content, rulebook: Rulebook, problems: Problems, may_strike: bool) -> Reading:
    form, content = link
    data = Json(content)
    match form:
        case "digits":
            return Reading(read_puzzle(parse_puzzle(f"grid: '{content}'"), rulebook, problems))
        case "sudokupad" if sudokupad.has_file(data):
            reason = "read the clues from the puzzle file that snakeasp put into this link"
            puzzle = sudokupad.puzzle_in(data, rulebook, problems)
            return Reading(puzzle, is_draft=puzzle.is_draft, reasons=(reason,))
        case "sudokupad":
            return _of_a_drawing(sudokupad.canvas_of(data), data, rulebook, problems)
        case "penpa":
            return _of_a_drawing(penpa.canvas_of(*content), Json(), rulebook, problems)
        case "iss":
            sketch = iss.sketch_of(content, problems)
        case _:
            sketch = (fpuzzles if form == "fpuzzles" else sudokumaker).sketch_of(data, problems)
    return _of_declared(sketch, rulebook, problems, may_strike)


def _of_a_drawing(canvas: Canvas, data: Json, rulebook: Rulebook, problems: Problems) -> Reading:
    """`data` is the JSON of a SudokuPad link."""
    text = RulesText(canvas.texts["description"], rulebook.readable)
    try:
        sketch = outline(canvas, text)
        is_partial = 0 < len(sketch.solution) < len(sketch.board.cells)
        if is_partial and Checker(sketch, rulebook).fault([]):
            raise NoGrid("the blanks of its solution cannot be filled")
    except NoGrid as refusal:
        marks = [*listed(told_apart(canvas.marks)), *canvas.remarks]
        raise NoDraft(refusal.message, canvas.texts | {"grid": canvas.grid}, marks) from None
    sketch.drawn = told_apart(sketch.drawn)
    found = interpret(sketch, text, rulebook)
    if sudokupad.is_misleading(data, found):
        found = interpret(sketch, text := RulesText(text.words, ()), rulebook)

    def finish(sketch: Sketch, found: Interpretation) -> Reading:
        _exempt_dots(found)
        is_whole = not (sketch.caveats or sketch.remarks or _gaps(found) or found.guessed)
        caveats = [*sketch.caveats, *_guesses(found), *sketch.remarks, *_gaps(found)]
        made = _finished(replace(sketch, caveats=caveats), found, rulebook, problems)
        return made._replace(puzzle=replace(made.puzzle, is_draft=not is_whole), is_draft=True)

    choose = partial(Chooser, sketch, rulebook, text, found)
    return finish(sketch, found)._replace(choose=choose, finish=finish)


def _exempt_dots(found: Interpretation) -> None:
    """SudokuPad's own setting spares an edge with a dot, as that of f-puzzles does."""
    if any(entry.rule in USUAL_DOTS for entry in found.entries):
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
    literal = replace(sketch, caveats=[*sketch.caveats, *_unread_caveats(sketch.drawn, has_text)])
    puzzle = _published(literal.puzzle(rulebook, problems), sketch, [*sketch.drawn])
    finish = partial(_beside_declared, rulebook, problems)
    choose = partial(Chooser, sketch, rulebook, None, None)
    unread = (*listed(sketch.drawn), *sketch.remarks)
    as_declared = Reading(puzzle, unread, choose=choose, finish=finish)
    if problems.found or not (has_text or sketch.solution):
        return as_declared

    checker = Checker(sketch, rulebook)
    if fault := sketch.solution and checker.fault(sketch.entries):
        caveats = [*puzzle.caveats, CONTRADICTION]
        as_declared = as_declared._replace(puzzle=replace(puzzle, caveats=tuple(caveats)))
        has_text &= not checker.fault([])
    if not (has_text or (sketch.drawn and not fault)):
        return as_declared

    text = RulesText(words, rulebook.readable, heeds_looks=bool(sketch.solution))
    if sketch.solution and says_chaos(text, has_regions=sketch.regions != "none"):
        sketch = replace(sketch, regions="chaos")
    found = interpret(sketch, text, rulebook)
    is_doubtful = _gaps(found) or (found.guessed and not may_strike)
    if (is_doubtful and not sketch.solution) or (found.left_out and not may_strike):
        return as_declared
    choose = partial(Chooser, sketch, rulebook, text, found)
    return finish(sketch, found)._replace(choose=choose, finish=finish)


def _beside_declared(
    rulebook: Rulebook, problems: Problems, sketch: Sketch, found: Interpretation
) -> Reading:
    struck = [_why_struck(each) for each in found.struck if each.subject == DECLARED]
    caveats = [*sketch.caveats, *_unread_caveats(found.unread_marks, bool(found.unread_sentences))]
    may_misread = bool(found.guessed or found.unread_sentences) and bool(found.reasons)
    caveats += _guesses(found) + struck + ["any misreading of the rules text"] * may_misread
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
    entries = found.struck_clues
    struck = replace(sketch.bare(), entries=entries).checked(rulebook, "")[0] if entries else None
    unread = (*loose, *sketch.remarks, *found.left_out, *sentences)
    reasons = tuple(_reasons(found))
    return Reading(puzzle, unread, reasons=reasons, struck=struck, guessed=tuple(found.guessed))


def _published(puzzle: Puzzle, sketch: Sketch, marks: list[Mark]) -> Puzzle:
    """What is no clue is kept for pictures and links."""

    def within_the_rim(cells: Iterable[Cell]) -> Iterator[Cell]:
        return (cell for cell in cells if 0 <= min(cell) <= max(cell) <= sketch.board.size + 1)

    fog = sketch.fog and fog_with(sketch.fog, within_the_rim)
    publishing = Publishing(fog=fog, cosmetics=cosmetics_of([*sketch.cosmetics, *marks]))
    return replace(puzzle, publishing=publishing, notes=(*puzzle.notes, *[_FOG] * bool(fog)))


def _reasons(found: Interpretation) -> Iterator[str]:
    lines = (
        f"read {each.subject} as {each.rule}, "
        + (f"from '{each.sentence}'" if each.sentence else "by their usual look")
        for each in found.reasons
    )
    yield from dict.fromkeys([*lines, *map(_why_struck, found.struck)])
    for tally in _tallies(found.ornaments):
        yield f"left out {tally}, as mere trim or out of sight"
    for tally in _tallies(found.decoration):
        yield f"left out {tally}, as decoration"


def _why_struck(reason: Reason) -> str:
    return f"{reason.subject} as {reason.rule}: left out, as {reason.fault}"


def _guesses(found: Interpretation) -> list[str]:
    by_look = (f"whether {each.subject} are {each.rule}" for each in found.by_look)
    return [*(f"{doubt}, which only their look says" for doubt in by_look), *found.doubts]


def _gaps(found: Interpretation) -> list[str]:
    """A caveat for each look of mark, and each sentence, that was left out."""
    return [
        *(f"{tally}, not read" for tally in _tallies(found.unread_marks)),
        *found.left_out,
        *(f"the sentence '{each}'" for each in found.unread_sentences),
    ]


def _unread_caveats(marks: Sequence[Mark], has_text: bool) -> list[str]:
    """The caveats of a link that declares its clues."""
    kinds = ("cage" if isinstance(mark, Cage) else mark.kind for mark in marks)
    nouns = Counter("coloured cell" if kind == "shading" else kind for kind in kinds)
    tally = ", ".join(plural(count, noun) for noun, count in nouns.items())
    drawings = [f"drawings that may carry a rule ({tally})"] * bool(marks)
    return drawings + ["any rule that is only in the rules text"] * has_text


def _tallies(marks: Iterable[Mark]) -> list[str]:
    looks = Counter(mark.look.split(" outlined")[0].removesuffix("s") for mark in marks)
    return [plural(count, look) for look, count in looks.items()]
