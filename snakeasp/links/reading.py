"""A link, to a Puzzle or to a draft of one."""

from typing import NamedTuple

from snakeasp.errors import Mistake, Problems
from snakeasp.links.sketch import Sketch
from snakeasp.links.unpacking import Content, unpack
from snakeasp.model.puzzle import Puzzle
from snakeasp.puzzle_files.puzzle_file import read_puzzle
from snakeasp.rulebook.lookup import Rulebook
from snakeasp.syntax.yaml_tree import parse_yaml

_DRAWINGS = {"sudokupad": "SudokuPad", "penpa": "Penpa+"}


class Reading(NamedTuple):
    """`marks` says in words what is drawn and was not read as a clue."""

    puzzle: Puzzle
    marks: tuple[str, ...] = ()
    is_draft: bool = False


def read_link(text: str, rulebook: Rulebook, problems: Problems) -> Puzzle:
    content = unpack(text)
    if content.format in _DRAWINGS:
        raise Mistake(
            None,
            f"this {_DRAWINGS[content.format]} link holds a drawing, not rules, so it gets no "
            "verdict; 'snakeasp convert LINK -o puzzle.yaml' drafts a file for you to finish",
        )
    return _read(content, rulebook, problems).puzzle


def read_or_draft_link(text: str, rulebook: Rulebook, problems: Problems) -> Reading:
    content = unpack(text)
    if content.format in _DRAWINGS:
        return _drafted(content, rulebook, problems)
    return _read(content, rulebook, problems)


def _read(content: Content, rulebook: Rulebook, problems: Problems) -> Reading:
    if content.format == "digits":
        return Reading(read_puzzle(parse_yaml(f"grid: '{content.data}'"), rulebook, problems))
    if content.format == "iss":
        from snakeasp.links import iss

        sketch = iss.sketch_of(content.data, problems)
    else:
        from snakeasp.links import fpuzzles

        sketch = fpuzzles.sketch_of(content.data, problems)
    return Reading(sketch.puzzle(rulebook, problems), tuple(sketch.marks))


def _drafted(content: Content, rulebook: Rulebook, problems: Problems) -> Reading:
    from snakeasp.links.drawn import drafting, penpa, sudokupad

    if content.format == "penpa":
        sketch = drafting.draft(penpa.picture_of(*content.data))
    else:
        sketch = drafting.draft(sudokupad.picture_of(content.data))
    _demote_misfits(sketch, rulebook)
    sketch.caveats.insert(0, "what this draft misreads, as its clues are guessed from a drawing")
    if sketch.texts.get("description"):
        sketch.caveats.append("any rule that is only in the description")
    if sketch.marks:
        sketch.caveats.append("the marks listed under notes")
    return Reading(sketch.puzzle(rulebook, problems), tuple(sketch.marks), is_draft=True)


def _demote_misfits(sketch: Sketch, rulebook: Rulebook) -> None:
    """What looked like a clue and cannot be one is only a mark."""
    for entry in list(sketch.entries):
        if Sketch(sketch.size, sketch.regions, entries=[entry]).checked(rulebook, "")[1]:
            sketch.entries.remove(entry)
            sketch.marks.append(entry.origin)
